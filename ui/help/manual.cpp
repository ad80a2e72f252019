#include "ui/help/manual.h"

#include "ui/widgets/theme.h"

#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

// Resources of a static library must be named, outside any namespace, or the linker drops them.
static void keepManual() {
    Q_INIT_RESOURCE(manual);
}

namespace semblance {
namespace {

/// Other pages follow in the order of their names.
const QStringList leadingPages{"for-trainees.md", "for-methodologists.md",
                               "for-officers.md", "workbench.md",
                               "lessons.md",      "edits.md",
                               "compare.md",      "review.md"};

QString pathOf(const QUrl& address) {
    return ':' + address.path();
}

bool readPage(const QUrl& address, QTextDocument& document) {
    QFile file(pathOf(address));
    if (address.scheme() != "qrc" || !address.path().endsWith(".md") || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    document.setMarkdown(QString::fromUtf8(file.readAll()),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    return true;
}

/// As Markdown sites name them: "The two-file release" is "the-two-file-release", and a repeat gains "-1".
QString anchorOf(const QString& heading, QStringList& earlier) {
    static const QRegularExpression others("[^\\w\\- ]", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = heading.toLower().remove(others).replace(' ', '-');
    const qsizetype repeats = earlier.count(name);
    earlier.append(name);
    return repeats == 0 ? name : name + '-' + QString::number(repeats);
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(toneColor(Tone::Border));
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(12);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextCharFormat head = table.cellAt(0, column).format();
        head.setBackground(toneColor(Tone::Grid));
        table.cellAt(0, column).setFormat(head);
    }
}

void styleBlock(const QTextBlock& block, QStringList& anchors) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.blockNumber() == 0 ? 0 : 20);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text(), anchors)});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(toneColor(Tone::Grid));
        format.setNonBreakableLines(false);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(block.textList() != nullptr ? 2 : 8);
        format.setBottomMargin(block.textList() != nullptr ? 2 : 8);
    }
    cursor.setBlockFormat(format);
}

void styleSpan(const QTextLayout::FormatRange& span, const QUrl& page, int width, QTextCursor cursor) {
    QTextDocument& document = *cursor.document();
    cursor.setPosition(cursor.position() + span.start);
    cursor.setPosition(cursor.position() + span.length, QTextCursor::KeepAnchor);
    QTextCharFormat format = span.format;
    if (format.isImageFormat()) {
        const QUrl address = page.resolved(QUrl(format.toImageFormat().name()));
        QImage image(pathOf(address));
        const double ratio = qGuiApp->devicePixelRatio();
        if (image.width() > width) {
            image = image.scaledToWidth(qRound(width * ratio), Qt::SmoothTransformation);
            format.setProperty(QTextFormat::ImageWidth, double(width));
        }
        document.addResource(QTextDocument::ImageResource, address, image);
        format.setProperty(QTextFormat::ImageName, address.toString());
    } else if (!format.anchorHref().isEmpty()) {
        format.setForeground(toneColor(Tone::Accent));
        format.setFontUnderline(true);
    }
    cursor.setCharFormat(format);
}

} // namespace

QUrl manualAddress(const QString& place) {
    keepManual();
    return {"qrc:/docs/" + place};
}

std::vector<ManualSection> manualSections() {
    QStringList pages =
        leadingPages + QDir(pathOf(manualAddress({}))).entryList({"*.md"}, QDir::Files, QDir::Name);
    pages.removeDuplicates();
    std::vector<ManualSection> sections;
    for (const QString& page : pages) {
        QTextDocument document;
        readPage(manualAddress(page), document);
        QStringList anchors;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0) {
                const QString anchor = anchorOf(block.text(), anchors);
                sections.push_back(
                    {manualAddress(anchors.size() == 1 ? page : page + '#' + anchor), block.text()});
            }
            if (!anchors.isEmpty()) {
                sections.back().text += block.text() + ' ';
            }
        }
    }
    return sections;
}

bool loadManualPage(const QUrl& address, int width, QTextDocument& document) {
    if (!readPage(address, document)) {
        return false;
    }
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table);
        }
    }
    QStringList anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& span : block.textFormats()) {
            styleSpan(span, address, width, QTextCursor(block));
        }
        styleBlock(block, anchors);
    }
    edit.endEditBlock();
    return true;
}

} // namespace semblance
