#pragma once

#include "core/utility/utility.h"
#include "ui/compare/compare_view.h"

#include <array>

class QCheckBox;

// The views that show measures of utility, over all implicates together.

namespace semblance {

class BarPlot;
class HeatMap;
class IntervalPlot;
class ResultsTable;

class TotalsView : public CompareView {
    Q_OBJECT

public:
    TotalsView();

private:
    void refresh() override;
    void showMoments();

    QComboBox* m_figures;
    ResultsTable* m_table;
    BarPlot* m_plot;
    std::vector<ItemMoments> m_moments;
};

class CorrelationView : public CompareView {
    Q_OBJECT

public:
    CorrelationView();

private:
    void refresh() override;

    QComboBox* m_kind;
    std::array<HeatMap*, 3> m_maps{};
    QStringList m_items;
};

/// Ranks items and pairs by how badly their tables are kept.
class FitView : public CompareView {
    Q_OBJECT

public:
    FitView();

private:
    void refresh() override;
    void showTables();

    QComboBox* m_kind;
    ResultsTable* m_table;
    ResultsTable* m_propensity;
    BarPlot* m_plot;
    std::vector<TableFit> m_all;
    std::vector<TableFit> m_shown;
};

/// A table of estimates beside a plot of their intervals.
class EstimatesPanel : public QWidget {
    Q_OBJECT

public:
    EstimatesPanel();

    /// Returns the reason for gaps, if every row has the same.
    QString setEstimates(const std::vector<ComparedEstimate>& estimates, Baseline baseline);

private:
    ResultsTable* m_table;
    IntervalPlot* m_plot;
};

class EstimatesView : public CompareView {
    Q_OBJECT

public:
    EstimatesView();

private:
    void fillControls() override;
    void refresh() override;

    QComboBox* m_kind;
    EstimatesPanel* m_panel;
};

class ModelView : public CompareView {
    Q_OBJECT

public:
    ModelView();

private:
    void fillControls() override;
    void refresh() override;

    QComboBox* m_response;
    QComboBox* m_outcome;
    QCheckBox* m_logs;
    QListWidget* m_predictors;
    QLabel* m_fit;
    EstimatesPanel* m_panel;
};

} // namespace semblance
