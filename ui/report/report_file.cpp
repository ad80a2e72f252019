#include "ui/report/report_file.h"

#include "core/base/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QEventLoop>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextDocument>

namespace semblance {
namespace {

/// Lengths in the style sheet are dots at this resolution.
constexpr int dotsPerInch = 96;
constexpr double footer = 26;

constexpr auto style = R"(
h1 { font-size: 16pt; margin-bottom: 8px; }
h2 { font-size: 11pt; margin-top: 18px; margin-bottom: 4px; }
p { margin-top: 4px; margin-bottom: 6px; }
table { border-collapse: collapse; }
th, td { padding: 2px 5px; border-bottom: 1px solid #d4d4d4; font-size: 8pt; }
th { background-color: #eeeeee; }
.good, .bad { font-size: 12pt; font-weight: 600; }
.good { color: #14622f; } .bad { color: #a31515; } .warning { color: #9a3412; }
.muted { color: #505050; } .code { font-family: monospace; font-size: 8pt; white-space: pre-wrap; }
)";

/// Adds a drawing to the document's resources, and gives the tag that shows it.
QString embed(QTextDocument& text, const QString& svg, int number, double width) {
    constexpr double sharpness = 3;
    QSvgRenderer renderer(svg.toUtf8());
    const QSizeF size = renderer.viewBoxF().size() * (width / renderer.viewBoxF().width());
    QImage image((size * sharpness).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    const QString name = QString("drawing%1").arg(number);
    text.addResource(QTextDocument::ImageResource, QUrl(name), image);
    return QString(R"(<img src="%1" width="%2" height="%3">)").arg(name).arg(size.width()).arg(size.height());
}

/// Starts a new page at each heading that would be parted from what it introduces.
void keepHeadingsWithTheirText(QTextDocument& text) {
    constexpr double leastRoom = 125;
    const double height = text.pageSize().height();
    const QAbstractTextDocumentLayout* layout = text.documentLayout();
    for (QTextBlock block = text.begin(); block.next().isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() != 2) {
            continue;
        }
        const double top = layout->blockBoundingRect(block).top();
        const double end = std::max(top + leastRoom, layout->blockBoundingRect(block.next()).bottom());
        if (std::floor(end / height) > std::floor(top / height)) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
            // After a partial layout, Qt 6.4 draws no later paragraph.
            text.markContentsDirty(0, text.characterCount());
        }
    }
}

} // namespace

QByteArray pdfOf(const Document& document) {
    // Text layout starts timers, which a worker thread has only once it has had an event loop.
    const QEventLoop loop;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(document.title());
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({17, 16, 17, 12}, QPageLayout::Millimeter);
    const QSizeF page(writer.width(), writer.height() - footer);

    QFont font("sans-serif", 9);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextDocument text;
    text.documentLayout()->setPaintDevice(&writer);
    QTextOption option;
    option.setWrapMode(QTextOption::WordWrap);
    option.setUseDesignMetrics(true);
    text.setDefaultTextOption(option);
    text.setDefaultFont(font);
    text.setDefaultStyleSheet(style);
    text.setDocumentMargin(0);
    int drawings = 0;
    text.setHtml(
        document.body([&](const QString& svg) { return embed(text, svg, ++drawings, page.width() - 4); }));
    text.setPageSize(page);
    keepHeadingsWithTheirText(text);

    QPainter painter(&writer);
    font.setPointSize(8);
    for (int index = 0; index < text.pageCount(); ++index) {
        if (index > 0) {
            writer.newPage();
        }
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        context.clip = QRectF(QPointF(0, index * page.height()), page);
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        text.documentLayout()->draw(&painter, context);
        painter.restore();
        const QRectF line(0, page.height(), page.width(), footer);
        painter.setFont(font);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignBottom, Tr::tr("CONFIDENTIAL"));
        painter.drawText(line, Qt::AlignRight | Qt::AlignBottom,
                         Tr::tr("Page %1 of %2").arg(index + 1).arg(text.pageCount()));
    }
    painter.end();
    return buffer.data();
}

QByteArray reportBytes(const Document& document, const QString& fileName) {
    return fileName.endsWith(".pdf", Qt::CaseInsensitive) ? pdfOf(document) : document.html().toUtf8();
}

} // namespace semblance
