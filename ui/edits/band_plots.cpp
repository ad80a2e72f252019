#include "ui/edits/band_plots.h"

#include "ui/plots/scatter_plot.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"

#include <QHBoxLayout>

namespace semblance {

BandPlots::BandPlots(QWidget* parent)
    : QWidget(parent), m_scatter(named(new ScatterPlot, "ratioScatter", tr("Numerator against denominator"))),
      m_histogram(named(new HistogramPlot, "bandHistogram", tr("Histogram with the limits"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scatter, 3);
    layout->addWidget(m_histogram, 2);
    m_scatter->setBandEditable(true);
    m_histogram->setLimitsEditable(true);
    const auto finish = [this](Band limits) {
        follow(limits);
        Q_EMIT changed(limits);
    };
    connect(m_scatter, &ScatterPlot::bandMoved, this, &BandPlots::follow);
    connect(m_histogram, &HistogramPlot::limitsMoved, this, &BandPlots::follow);
    connect(m_scatter, &ScatterPlot::bandChanged, this, finish);
    connect(m_histogram, &HistogramPlot::limitsChanged, this, finish);
}

void BandPlots::follow(const Band& limits) {
    if (!m_picture) {
        return;
    }
    m_scatter->setBand(limits);
    if (m_histogram->limits() != limits) {
        m_histogram->setLimits(limits);
    }
    Q_EMIT moved(limits);
}

void BandPlots::setPicture(std::shared_ptr<const BandPicture> picture, const BandForm& form) {
    m_picture = std::move(picture);
    m_preview.reset();
    m_limits.reset();
    m_marked.clear();
    m_isRatio = form.isRatio();
    const QString factor = commonFactor(form).replace('*', u'×');
    const QString below = factor.isEmpty() ? form.denominator
                          : m_isRatio      ? form.denominator + factor
                                           : '1' + factor;
    m_scatter->setVisible(m_isRatio);
    m_scatter->setAxisTitles(below, form.numerator);
    m_histogram->setAxisTitles(below.isEmpty()
                                   ? form.numerator
                                   : form.numerator + " / " + (factor.isEmpty() ? below : '(' + below + ')'),
                               tr("Share of records"));
    m_scatter->setData(m_picture ? m_picture->xScale : AxisScale(),
                       m_picture ? m_picture->yScale : AxisScale(), {});
    m_scatter->setBand({});
    m_scatter->setLine({});
    m_histogram->setLimits({});
    setImplied({});
    showLayers();
    showDistributions();
}

void BandPlots::setLimits(const std::optional<Band>& limits, const std::vector<Row>& failing) {
    // Limits that have not changed leave a drag that is under way alone.
    if (!m_picture || (limits && limits == m_limits)) {
        return;
    }
    m_limits = limits;
    m_marked = limits ? std::vector<Row>() : pointsOf(failing);
    m_scatter->setBand(limits);
    m_histogram->setLimits(limits);
    const std::optional<double> slope = limits && m_isRatio ? m_picture->slope(*limits) : std::nullopt;
    m_scatter->setLine(slope, tr("WLS %1").arg(formatNumber(slope.value_or(0), 3)));
    showLayers();
}

void BandPlots::setImplied(const Band& limits) {
    m_scatter->setImpliedBounds(limits);
    m_histogram->setImpliedBounds(limits);
}

void BandPlots::setPreview(std::shared_ptr<const BandPoints> preview) {
    if (std::exchange(m_preview, preview) != preview) {
        showLayers();
        showDistributions();
    }
}

void BandPlots::highlight(const std::vector<Row>& dataRows) {
    m_scatter->setHighlight(pointsOf(dataRows));
}

std::vector<Row> BandPlots::pointsOf(const std::vector<Row>& dataRows) const {
    std::vector<Row> points;
    if (!m_picture) {
        return points;
    }
    std::vector<Row> wanted = dataRows;
    if (!std::ranges::is_sorted(wanted)) {
        std::ranges::sort(wanted);
    }
    const std::vector<Row>& rows = m_picture->points.rows;
    auto next = rows.begin();
    for (const Row row : wanted) {
        next = std::find_if(next, rows.end(), [row](Row each) { return each >= row; });
        if (next != rows.end() && *next == row) {
            points.push_back(static_cast<Row>(next - rows.begin()));
        }
    }
    return points;
}

void BandPlots::showLayers() {
    std::vector<PointLayer> layers;
    if (m_picture && m_isRatio) {
        const BandPoints& points = m_picture->points;
        layers.push_back({tr("Reported"),
                          Tone::Reported,
                          points.x,
                          points.y,
                          {m_picture, &m_picture->outside},
                          m_marked,
                          m_picture->cloud});
        if (m_preview) {
            layers.push_back({tr("Synthetic"), Tone::Synthetic, m_preview->x, m_preview->y});
        }
    }
    m_scatter->setLayers(std::move(layers));
}

void BandPlots::showDistributions() {
    const AxisScale scale = m_picture ? m_picture->valueScale : AxisScale();
    std::vector<Distribution> distributions;
    if (m_picture) {
        distributions.push_back(*m_picture->distribution);
    }
    if (m_picture && m_preview) {
        distributions.emplace_back(tr("Synthetic"), Tone::Synthetic, scale, m_preview->values.numbers());
    }
    m_histogram->setData(scale, std::move(distributions));
}

} // namespace semblance
