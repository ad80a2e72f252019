#include "core/engine/document.h"

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

constexpr double width = 680;
constexpr double legendHeight = 28;
constexpr auto grey = "#a3a9b2";
constexpr auto orange = "#e8710a";
constexpr auto ink = "#222222";
constexpr auto faint = "#dddddd";

class Svg {
public:
    void box(double x, double y, double across, double down, const char* colour) {
        m_body += QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)")
                      .arg(x)
                      .arg(y)
                      .arg(across)
                      .arg(down)
                      .arg(colour);
    }

    void line(const QString& points, const char* colour) {
        m_body += QString(R"(<polyline points="%1" fill="none" stroke="%2" stroke-width="1.5"/>)")
                      .arg(points, colour);
    }

    /// Cut to `most` letters.
    void text(double x, double y, const QString& words, const char* anchor = "start", qsizetype most = 34) {
        const QString shown = words.size() > most ? words.first(most - 1) + u'…' : words;
        m_body +=
            QString(R"(<text x="%1" y="%2" text-anchor="%3">%4</text>)")
                .arg(QString::number(x), QString::number(y), anchor, shown.simplified().toHtmlEscaped());
    }

    void legend(const QStringList& names) {
        double x = 2;
        for (qsizetype index = 0; index < names.size(); ++index) {
            box(x + (index == 2 ? 5 : 0), 4, index == 2 ? 2 : 12, 12,
                index == 0   ? grey
                : index == 1 ? orange
                             : ink);
            text(x + 17, 14, names[index]);
            x += 45 + 6.5 * double(names[index].size());
        }
    }

    QString finish(double height) const {
        return QString(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %2" role="img">)"
                       R"(<g font-family="sans-serif" font-size="11" fill="%3">%4</g></svg>)")
            .arg(QString::number(width), QString::number(height), ink, m_body);
    }

private:
    QString m_body;
};

} // namespace

QString svgOf(const Document::Chart& chart) {
    constexpr double left = 220;
    constexpr double across = width - left - 50;
    constexpr double step = 28;
    double most = 0.01;
    for (const Document::Chart::Pair& pair : chart.shares) {
        most = std::max({most, pair.original, pair.synthetic, pair.limit});
    }
    const double power = std::pow(10, std::floor(std::log10(most)));
    const double tick = most / power > 5 ? 2 * power : most / power > 2 ? power : power / 2;
    const double ticks = std::ceil(most / tick - 1e-9);
    const double scale = across / (ticks * tick);
    const double bottom = legendHeight + step * double(chart.shares.size());
    Svg svg;
    svg.legend(chart.legend);
    for (int index = 0; index <= ticks; ++index) {
        svg.box(left + index * tick * scale, legendHeight - 2, 0.7, bottom - legendHeight, faint);
        svg.text(left + index * tick * scale, bottom + 12, percent(index * tick, tick < 0.01 ? 1 : 0),
                 "middle");
    }
    double y = legendHeight;
    for (const Document::Chart::Pair& pair : chart.shares) {
        svg.text(left - 8, y + 14, pair.label, "end");
        svg.box(left, y + 1, pair.original * scale, 9, grey);
        svg.box(left, y + 11, pair.synthetic * scale, 9, orange);
        if (pair.limit > 0) {
            svg.box(left + pair.limit * scale - 1, y - 1, 2, 23, ink);
        }
        y += step;
    }
    return svg.finish(bottom + 18);
}

QString svgOf(const Document::Histograms& histograms) {
    constexpr std::size_t perRow = 3;
    constexpr double step = 128;
    constexpr double across = width / perRow - 22;
    constexpr double tall = 80;
    Svg svg;
    svg.legend(histograms.legend);
    double base = 0;
    for (std::size_t index = 0; index < histograms.panels.size(); ++index) {
        const Document::Histograms::Panel& panel = histograms.panels[index];
        const std::size_t row = index / perRow;
        const double left = 2 + double(index % perRow) * width / perRow;
        base = legendHeight + double(row) * step + 18 + tall;
        const double scale =
            tall / std::max({1e-9, std::ranges::max(panel.original), std::ranges::max(panel.synthetic)});
        const double bar = across / double(panel.original.size());
        QString outline;
        for (std::size_t bin = 0; bin < panel.original.size(); ++bin) {
            const double x = left + double(bin) * bar;
            svg.box(x, base - panel.original[bin] * scale, bar - 0.5, panel.original[bin] * scale, grey);
            outline += QString("%1,%3 %2,%3 ").arg(x).arg(x + bar).arg(base - panel.synthetic[bin] * scale);
        }
        svg.line(outline, orange);
        svg.text(left, base - tall - 7, panel.title, "start", 28);
        svg.text(left, base + 13, panel.least);
        svg.text(left + across, base + 13, panel.most, "end");
    }
    return svg.finish(base + 18);
}

} // namespace semblance
