#include "ui/help/help_window.h"

#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBrowser>
#include <QTreeWidget>

namespace semblance {
namespace {

constexpr int addressRole = Qt::UserRole;
constexpr int pageMargin = 18;

} // namespace

void HelpWindow::open(QWidget* window, const QString& place) {
    auto* help = window->findChild<HelpWindow*>();
    help = help != nullptr ? help : new HelpWindow(window);
    help->showNormal();
    help->m_search->clear();
    help->visit(manualAddress(place));
    help->raise();
    help->activateWindow();
    help->m_page->setFocus();
}

HelpWindow::HelpWindow(QWidget* window)
    : QWidget(window, Qt::Window), m_sections(manualSections()), m_search(new QLineEdit),
      m_contents(new QTreeWidget), m_back(new QPushButton(tr("Back"))), m_page(new QTextBrowser) {
    setWindowTitle(tr("Semblance Manual"));
    resize(QSize(1080, 720).boundedTo(screen()->availableSize() - QSize(40, 60)));
    m_search->setObjectName("helpSearch");
    m_search->setPlaceholderText(tr("Search the manual, in English"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_contents->setObjectName("helpContents");
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setIndentation(14);
    m_back->setObjectName("helpBack");
    m_back->setShortcut(QKeySequence::Back);
    m_page->setObjectName("helpPage");
    m_page->setAccessibleName(tr("Page of the manual"));
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(pageMargin);
    m_page->document()->setUndoRedoEnabled(false);

    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().horizontalAdvance('0') * 34);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_search);
    column->addWidget(m_contents, 1);
    column->addWidget(m_back);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(side);
    layout->addWidget(m_page, 1);

    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::listSections);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const QTreeWidgetItem* page = m_contents->topLevelItem(0); page != nullptr) {
            visit((page->childCount() > 0 ? page->child(0) : page)->data(0, addressRole).toUrl());
        }
    });
    connect(m_contents, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) {
            visit(item->data(0, addressRole).toUrl());
        }
    });
    connect(m_page, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { visit(address().resolved(link)); });
    connect(m_back, &QPushButton::clicked, this, &HelpWindow::goBack);
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    listSections();
}

bool HelpWindow::load(const QUrl& address) {
    const int width = m_page->width() - 2 * pageMargin - m_page->verticalScrollBar()->sizeHint().width() - 8;
    if (!loadManualPage(address, width, *m_page->document())) {
        return false;
    }
    m_page->moveCursor(QTextCursor::Start);
    markMatches();
    return true;
}

void HelpWindow::visit(const QUrl& address) {
    const int scrolled = m_page->verticalScrollBar()->value();
    if (!load(address)) {
        return;
    }
    if (!m_history.empty()) {
        m_history.back().scrolled = scrolled;
    }
    if (m_history.empty() || m_history.back().address != address) {
        m_history.push_back({address});
    }
    m_page->scrollToAnchor(address.fragment());
    showPlace();
}

void HelpWindow::goBack() {
    m_history.pop_back();
    load(address());
    m_page->document()->pageCount(); // lays out all of the page, so that it can be scrolled
    m_page->verticalScrollBar()->setValue(m_history.back().scrolled);
    showPlace();
}

void HelpWindow::showPlace() {
    m_back->setEnabled(m_history.size() > 1);
    const QSignalBlocker quiet(m_contents);
    for (QTreeWidgetItemIterator item(m_contents); *item != nullptr; ++item) {
        if ((*item)->data(0, addressRole) == address()) {
            m_contents->setCurrentItem(*item);
            (*item)->setExpanded(true);
        }
    }
}

void HelpWindow::listSections() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    const QSignalBlocker quiet(m_contents);
    m_contents->clear();
    const auto itemOf = [](const ManualSection& section) {
        auto* item = new QTreeWidgetItem({section.title});
        item->setData(0, addressRole, section.address);
        item->setToolTip(0, plainToolTip(section.title));
        return item;
    };
    const ManualSection* page = nullptr;
    QTreeWidgetItem* pageItem = nullptr;
    for (const ManualSection& section : m_sections) {
        if (!section.address.hasFragment()) {
            page = &section;
            pageItem = nullptr;
        }
        if (!std::ranges::all_of(words, [&](const QString& word) {
                return section.text.contains(word, Qt::CaseInsensitive);
            })) {
            continue;
        }
        if (pageItem == nullptr) {
            m_contents->addTopLevelItem(pageItem = itemOf(*page));
            pageItem->setExpanded(!words.isEmpty());
        }
        if (&section != page) {
            pageItem->addChild(itemOf(section));
        }
    }
    markMatches();
}

void HelpWindow::markMatches() {
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(blend(toneColor(Tone::Surface), toneColor(Tone::Synthetic), 0.4));
    const QTextDocument& document = *m_page->document();
    for (const QString& word : m_search->text().split(' ', Qt::SkipEmptyParts)) {
        for (QTextCursor at = document.find(word); !at.isNull(); at = document.find(word, at)) {
            marks.append({at, marked});
        }
    }
    m_page->setExtraSelections(marks);
}

void HelpWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && !m_history.empty()) {
        visit(address());
    }
    QWidget::changeEvent(event);
}

} // namespace semblance
