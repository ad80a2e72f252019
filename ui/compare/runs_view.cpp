#include "ui/compare/runs_view.h"

#include "core/base/failure.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QPainter>

namespace semblance {

RiskUtilityPlot::RiskUtilityPlot() : CanvasPlot(nullptr) {
    setTitle(tr("Risk against utility: the lower left is best"));
    setAxisTitles(tr("Misfit: mean S_pMSE of all one- and two-way tables"), tr("Likeness to a copy (%)"));
    setLegend({{tr("Passes the policy"), Tone::Synthetic}, {tr("Fails it"), Tone::Failing, Mark::Cross}});
}

void RiskUtilityPlot::setPoints(std::vector<Point> points) {
    std::erase_if(points, [](const Point& point) { return isGap(point.misfit) || isGap(point.riskPercent); });
    m_points = std::move(points);
    invalidate();
}

void RiskUtilityPlot::arrange() {
    double misfit = 2;
    double risk = 10;
    for (const Point& point : m_points) {
        misfit = std::max(misfit, point.misfit);
        risk = std::max(risk, point.riskPercent);
    }
    m_x = AxisScale::linear(-0.02 * misfit, 1.15 * misfit);
    m_y = AxisScale::linear(-0.08 * risk, 1.15 * risk);
    setAxis(0, Qt::Horizontal, axisTitle(Qt::Horizontal), m_x.ticks(tickRoom(Qt::Horizontal)));
    setAxis(0, Qt::Vertical, axisTitle(Qt::Vertical), m_y.ticks(tickRoom(Qt::Vertical)));
}

void RiskUtilityPlot::paintData(QPainter& painter) {
    constexpr double radius = 4.5;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    const QFontMetricsF metrics(smallFont());
    std::vector<QRectF> taken;
    for (const Point& point : m_points) {
        const QPointF at =
            panelTransform().map(QPointF(m_x.position(point.misfit), m_y.position(point.riskPercent)));
        if (point.refused) {
            painter.setPen(QPen(toneColor(Tone::Failing), 2));
            painter.drawLine(at + QPointF(-radius, -radius), at + QPointF(radius, radius));
            painter.drawLine(at + QPointF(-radius, radius), at + QPointF(radius, -radius));
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(toneColor(Tone::Synthetic));
            painter.drawEllipse(at, radius, radius);
        }
        // Labels of runs that lie together are stacked, each with a line to its point.
        QRectF label(at.x() + 2 * radius, at.y() - metrics.height(),
                     metrics.horizontalAdvance(point.label) + 2, metrics.height());
        label.moveRight(std::min(label.right(), panelArea().right()));
        const double step = (at.y() > panelArea().center().y() ? -1 : 1) * (label.height() + 1);
        while (
            std::ranges::any_of(taken, [&label](const QRectF& other) { return other.intersects(label); })) {
            label.translate(0, step);
        }
        taken.push_back(label);
        painter.setPen(QPen(toneColor(Tone::Border), 1));
        painter.drawLine(at, QPointF(label.left() - 1, label.center().y()));
        painter.setPen(toneColor(Tone::Text));
        painter.drawText(label, Qt::AlignVCenter, point.label);
    }
}

RunsView::RunsView(Workspace& workspace)
    : CompareView(tr("Runs"), {.scope = false}), m_workspace(workspace),
      m_table(new ResultsTable(tr("Runs"))), m_plot(new RiskUtilityPlot) {
    setExplanation(
        tr("Each run against the data that it was made from. Lower is better, except for the overlap. The "
           "likeness is 0% for an independent sample and 100% for a copy."));
    body()->addWidget(m_table, 2);
    body()->addWidget(m_plot, 3);
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        m_known.clear();
        m_measuring.reset();
        showNothing({});
    });
    connect(&workspace, &Workspace::runsChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void RunsView::showEvent(QShowEvent*) {
    refresh();
}

void RunsView::refresh() {
    std::vector<Entry> entries;
    std::optional<Key> next;
    for (const RunSummary& run : m_workspace.runs()) {
        const Key key(run.id, choice().baseline, m_workspace.review(run.id));
        const bool known = m_known.contains(key);
        entries.push_back(known ? m_known[key] : Entry{.reason = tr("Measuring…")});
        entries.back().title = run.title;
        next = next || known ? next : key;
    }
    showEntries(entries);
    if (std::exchange(m_measuring, next) == next || !next) {
        return;
    }
    m_workspace.loadRun(
        std::get<RunId>(*next), this, [this, key = *next](const std::shared_ptr<const Run>& run) {
            if (m_measuring != key) {
                return;
            }
            const auto measure = [run, key](const Choice&, const Task& task) {
                Entry entry;
                entry.reason = failureOf([&] {
                    const Review review = parseReview(std::get<QByteArray>(key), tr("The review"));
                    entry.standing = standingOf(*run, review, std::get<Baseline>(key), task);
                });
                return entry;
            };
            compute(measure, [this, key](const Entry& entry) {
                m_known[key] = entry;
                refresh();
            });
        });
}

void RunsView::showEntries(const std::vector<Entry>& entries) {
    const auto figure = [](double UtilitySummary::* member) {
        return [member](const Entry& entry) { return entry.standing.utility.*member; };
    };
    Tabulation table(entries, *m_table);
    table.text(tr("Run"), &Entry::title);
    table.text(tr("Method"), [](const Entry& entry) { return entry.standing.method; });
    table.text(tr("Policy"), [](const Entry& entry) {
        const std::optional<bool> passes = entry.standing.passesRules;
        return !passes ? QString() : *passes ? tr("✓ Passes") : tr("✕ Fails");
    });
    table.percent(tr("Likeness\nto a copy"),
                  tr("How far the run lies on the way from an independent sample (0%) to a copy (100%)."),
                  [](const Entry& entry) { return entry.standing.likeness; });
    table.number(tr("Files"), tr("How many synthetic files the run has."), [](const Entry& entry) {
        return entry.standing.files > 0 ? double(entry.standing.files) : gap;
    });
    table.percent(tr("Largest gap\nin a total"),
                  tr("The widest gap between a synthetic and an original total, over all items."),
                  figure(&UtilitySummary::largestTotalGap));
    table.number(tr("Mean KS\ndistance"),
                 tr("The widest gap between the two cumulative distributions, averaged over the items."),
                 figure(&UtilitySummary::meanKs));
    table.number(tr("Correlation\ndifference"),
                 tr("The mean difference between original and synthetic correlations of logarithms."),
                 figure(&UtilitySummary::correlationDifference));
    table.percent(tr("Overlap\nof slopes"),
                  tr("The mean overlap of the 95% intervals for the ratios of the edits. Higher is better."),
                  figure(&UtilitySummary::slopeOverlap));
    table.number(tr("Mean\nS_pMSE"),
                 tr("The mean misfit of all one- and two-way tables. About 1 or 2 is good."),
                 figure(&UtilitySummary::meanSPMse));
    table.number(tr("Worst\nS_pMSE"), tr("The misfit of the worst table. Above 10 is poor."),
                 figure(&UtilitySummary::largestSPMse));
    table.number(
        tr("Logistic\npMSE ratio"),
        tr("How much better than chance a logistic model tells the files apart. About 1 or 2 is good."),
        figure(&UtilitySummary::logisticRatio));
    table.number(tr("Tree\npMSE ratio"),
                 tr("How much better than chance a tree tells the files apart. About 1 or 2 is good."),
                 figure(&UtilitySummary::cartRatio));
    setNotice(table.show());

    std::vector<RiskUtilityPlot::Point> points;
    for (const auto& [title, standing, reason] : entries) {
        points.push_back(
            {title, standing.utility.meanSPMse, 100 * standing.likeness, standing.passesRules == false});
    }
    m_plot->setPoints(std::move(points));
}

} // namespace semblance
