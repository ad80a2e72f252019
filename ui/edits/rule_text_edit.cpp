#include "ui/edits/rule_text_edit.h"

#include "core/edits/tokens.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStringListModel>
#include <QSyntaxHighlighter>

namespace semblance {
namespace {

class RuleHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        const RuleHead head = readHead(line);
        if (!head.enabled) {
            setFormat(0, static_cast<int>(line.size()), toneColor(Tone::MutedText));
            return;
        }
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        setFormat(0, head.length, bold);
        for (const Token& token : tokenize(line, head.length)) {
            if (token.kind == Token::Kind::Keyword) {
                setFormat(token.start, token.length, bold);
            } else if (token.kind == Token::Kind::Number) {
                setFormat(token.start, token.length, toneColor(Tone::Accent));
            } else if (token.kind == Token::Kind::Text) {
                setFormat(token.start, token.length, toneColor(Tone::Passing));
            } else if (token.kind == Token::Kind::Comment) {
                setFormat(token.start, token.length, toneColor(Tone::MutedText));
            }
        }
    }
};

bool isUndoOrRedo(const QKeyEvent& key) {
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

} // namespace

RuleTextEdit::RuleTextEdit(QWidget* parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)), m_words(new QStringListModel(this)),
      m_completer(new QCompleter(m_words, this)) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setPlaceholderText(tr("One rule a line, such as  wage: 6 <= payroll / employment <= 120"));
    new RuleHighlighter(document());
    setViewportMargins(fontMetrics().horizontalAdvance("00000"), 0, 0, 0);
    m_gutter->installEventFilter(this);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& word) { typedWord().insertText(word); });
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(m_known, rules()) != rules()) {
            Q_EMIT edited();
        }
    });
}

QString RuleTextEdit::rules() const {
    return ruleLines(document()->toRawText()).join('\n');
}

void RuleTextEdit::setRules(const QString& text) {
    const QString wanted = ruleLines(text).join('\n');
    if (wanted == rules()) {
        return;
    }
    const TextPosition place{line(), textCursor().positionInBlock() + 1};
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker blocker(this);
    m_known = wanted;
    setPlainText(wanted);
    setTextCursor(cursorAt(place));
    verticalScrollBar()->setValue(scrolled);
    m_gutter->update();
}

void RuleTextEdit::setCompletions(const QStringList& words) {
    if (words != m_words->stringList()) {
        m_words->setStringList(words);
    }
}

QTextCursor RuleTextEdit::cursorAt(TextPosition position) const {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(position.line, 1, blockCount()) - 1);
    const int end = block.length() - 1;
    // What is missing at the end of a line is marked on its last character.
    const int start = std::clamp(position.column - 1, 0, std::max(end - std::min(position.length, 1), 0));
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + start);
    cursor.setPosition(block.position() + std::min(start + position.length, end), QTextCursor::KeepAnchor);
    return cursor;
}

void RuleTextEdit::setFaults(std::vector<RuleProblem> faults) {
    m_faults = std::move(faults);
    QList<QTextEdit::ExtraSelection> marks;
    for (const RuleProblem& fault : m_faults) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(toneColor(Tone::Failing));
        format.setBackground(toneBackground(Tone::Failing));
        marks.append({cursorAt(fault.position), format});
    }
    setExtraSelections(marks);
    viewport()->update();
}

void RuleTextEdit::goTo(TextPosition position) {
    const QSignalBlocker blocker(this);
    setTextCursor(cursorAt({position.line, position.column}));
    ensureCursorVisible();
}

QTextCursor RuleTextEdit::typedWord() const {
    static const QRegularExpression word(R"(["`]?[\p{L}_.][\p{L}\p{M}\p{N}_.]*$|["`]$)");
    QTextCursor cursor = textCursor();
    const auto length = word.match(cursor.block().text().left(cursor.positionInBlock())).capturedLength();
    cursor.setPosition(cursor.position() - static_cast<int>(length), QTextCursor::KeepAnchor);
    return cursor;
}

bool RuleTextEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isUndoOrRedo(*static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return true;
    }
    if (auto* highlighter =
            event->type() == QEvent::PaletteChange ? document()->findChild<QSyntaxHighlighter*>() : nullptr) {
        highlighter->rehighlight();
        setFaults(m_faults);
    }
    return QPlainTextEdit::event(event);
}

void RuleTextEdit::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView* popup = m_completer->popup();
    const int key = event->key();
    if (popup->isVisible() &&
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // the completer takes it
        return;
    }
    const bool asked = key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier;
    if (!asked) {
        QPlainTextEdit::keyPressEvent(event);
    }
    const QString word = typedWord().selectedText();
    m_completer->setCompletionPrefix(word);
    const bool typing = !event->text().isEmpty() && word.size() >= 2 && word != u"if" &&
                        !m_words->stringList().contains(word) && !textCursor().block().text().contains('#');
    if ((asked || typing) && m_completer->completionCount() > 0) {
        QRect place = cursorRect().translated(viewport()->pos());
        place.setWidth(popup->sizeHintForColumn(0) + 30);
        m_completer->complete(place);
        popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
    } else {
        popup->hide();
    }
}

void RuleTextEdit::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(parentWidget() ? parentWidget()->font() : font());
    painter.setPen(toneColor(Tone::Failing));
    for (const RuleProblem& fault : m_faults) {
        QRect place = cursorRect(cursorAt({fault.position.line, std::numeric_limits<short>::max()}));
        place.setCoords(place.right() + 18, place.top(), viewport()->width() - 4, place.bottom());
        painter.drawText(place, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(fault.message, Qt::ElideRight, place.width()));
    }
}

void RuleTextEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), viewportMargins().left(),
                          viewport()->height());
}

bool RuleTextEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintLineNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void RuleTextEdit::paintLineNumbers() {
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    painter.setPen(toneColor(Tone::MutedText));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height()) {
            break;
        }
        painter.drawText(QRectF(0, top, m_gutter->width() - 6, fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace semblance
