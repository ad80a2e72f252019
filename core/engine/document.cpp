#include "core/engine/document.h"

#include "core/base/tr.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace semblance {
namespace {

constexpr auto style = R"(
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.6rem; } h2 { font-size: 1.15rem; margin-top: 2.2rem; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #8884; vertical-align: top; overflow-wrap: break-word; }
td[align=right] { font-variant-numeric: tabular-nums; white-space: nowrap; }
svg { width: 100%; max-width: 46rem; background: white; }
.warning, .good, .bad { border-left: 4px solid #c2410c; background: #c2410c18; padding: .6rem .9rem; }
.good, .bad { font-size: 1.15rem; font-weight: 600; }
.good { border-color: #15803d; background: #15803d18; } .bad { border-color: #b91c1c; background: #b91c1c18; }
.muted { opacity: .75; } .code { font: 13px/1.4 monospace; white-space: pre-wrap; }
)";

constexpr std::array toneClasses{"plain", "muted", "warning", "good", "bad", "code"};

QString rowHtml(const char* tag, const QStringList& cells, int textColumns) {
    QString html = "<tr>";
    for (int index = 0; index < cells.size(); ++index) {
        html += QString("<%1 align=\"%2\">%3</%1>")
                    .arg(tag, index < textColumns ? "left" : "right", cells[index].toHtmlEscaped());
    }
    return html + "</tr>\n";
}

struct HtmlWriter {
    const std::function<QString(const QString&)>& embed;

    QString operator()(const Document::Heading& heading) const {
        return "<h2>" + heading.text.toHtmlEscaped() + "</h2>\n";
    }
    QString operator()(const Document::Paragraph& paragraph) const {
        return QString("<p class=\"%1\">%2</p>\n")
            .arg(toneClasses.at(std::size_t(paragraph.tone)), paragraph.text.toHtmlEscaped());
    }
    QString operator()(const Document::Grid& grid) const {
        QString html = "<table width=\"100%\">\n";
        if (!grid.header.isEmpty()) {
            html += "<thead>" + rowHtml("th", grid.header, grid.textColumns) + "</thead>\n";
        }
        for (const QStringList& row : grid.rows) {
            html += rowHtml("td", row, grid.textColumns);
        }
        return html + "</table>\n";
    }
    QString operator()(const auto& drawing) const { return "<p>" + embed(svgOf(drawing)) + "</p>\n"; }
};

} // namespace

void Document::addTable(const QString& title, const QString& about, const QStringList& header,
                        int textColumns, const std::vector<QStringList>& rows) {
    if (rows.empty()) {
        return;
    }
    add(Heading{title});
    if (!about.isEmpty()) {
        addText(about, Tone::Muted);
    }
    add(Grid{header, textColumns, rows});
}

void Document::append(const Document& other) {
    m_blocks.insert(m_blocks.end(), other.m_blocks.begin(), other.m_blocks.end());
}

QString Document::body(const std::function<QString(const QString&)>& embed) const {
    QString html = "<h1>" + m_title.toHtmlEscaped() + "</h1>\n";
    for (const Block& block : m_blocks) {
        html += std::visit(HtmlWriter{embed}, block);
    }
    return html;
}

QString Document::html() const {
    return QString("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%1</title>\n"
                   "<style>%2</style>\n</head>\n<body>\n%3</body>\n</html>\n")
        .arg(m_title.toHtmlEscaped(), style, body(std::identity()));
}

QString figure(double value, int decimals) {
    // The C locale would not group the digits.
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return std::isfinite(value) ? locale.toString(value, 'f', decimals) : QString();
}

QString percent(double share, int decimals) {
    return std::isfinite(share) ? Tr::tr("%1%").arg(figure(100 * share, decimals)) : QString();
}

QString roundedFigure(double value) {
    if (!std::isfinite(value) || value == std::rint(value)) {
        return figure(value);
    }
    return figure(value, std::clamp(3 - int(std::floor(std::log10(std::abs(value)))), 0, 6));
}

} // namespace semblance
