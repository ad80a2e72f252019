#pragma once

#include "ui/compare/compare_view.h"

namespace semblance {

class IntervalPlot;
class ResultsTable;

/// A table under cell suppression beside the same table from formally private microdata.
class SuppressionView : public CompareView {
    Q_OBJECT

public:
    SuppressionView();

protected:
    void fillControls() override;
    void refresh() override;

private:
    QComboBox* m_item;
    QComboBox* m_areas;
    QComboBox* m_industries;
    ResultsTable* m_summary;
    ResultsTable* m_cells;
};

/// A run's Bayesian estimates for small areas, beside the true totals.
class SmallAreaView : public CompareView {
    Q_OBJECT

public:
    SmallAreaView();

protected:
    void fillControls() override;
    void refresh() override;

private:
    void showIntervals();

    QComboBox* m_item;
    ResultsTable* m_summary;
    ResultsTable* m_areas;
    IntervalPlot* m_plot;
};

} // namespace semblance
