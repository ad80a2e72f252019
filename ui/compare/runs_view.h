#pragma once

#include "core/release/standing.h"
#include "ui/compare/compare_view.h"
#include "ui/plots/canvas_plot.h"
#include "ui/state/workspace.h"

namespace semblance {

class ResultsTable;

/// Runs by their misfit and their risk. The lower left is best.
class RiskUtilityPlot : public CanvasPlot {
    Q_OBJECT

public:
    struct Point {
        QString label;
        double misfit = gap;
        double riskPercent = gap;
        bool refused = false;
    };

    RiskUtilityPlot();

    /// Points with a gap are left out.
    void setPoints(std::vector<Point> points);
    const std::vector<Point>& points() const { return m_points; }

private:
    void arrange() override;
    void paintData(QPainter& painter) override;

    std::vector<Point> m_points;
    AxisScale m_x;
    AxisScale m_y;
};

/// All runs in one table and one plot.
class RunsView : public CompareView {
    Q_OBJECT

public:
    explicit RunsView(Workspace& workspace);

private:
    struct Entry {
        QString title;
        Standing standing;
        QString reason;
    };
    /// With the text of the run's review, which a verdict depends on.
    using Key = std::tuple<RunId, Baseline, QByteArray>;

    /// Shows what is known, and measures the next run that is not.
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void showEntries(const std::vector<Entry>& entries);

    Workspace& m_workspace;
    ResultsTable* m_table;
    RiskUtilityPlot* m_plot;
    std::map<Key, Entry> m_known;
    std::optional<Key> m_measuring;
};

} // namespace semblance
