#pragma once

#include "ui/compare/compare_view.h"

#include <array>

class QCheckBox;
class QStackedWidget;

// The views that draw one implicate beside its original. In each pair of plots the first shows the
// original, or both when they are overlaid.

namespace semblance {

class BarPlot;
class EcdfPlot;
class HistogramPlot;
class QuantilePlot;
class ScatterMatrix;
class ScatterPlot;
class TableView;

/// The title of one of a pair of plots.
QString sideTitle(const Choice& choice, int side);

class DistributionView : public CompareView {
    Q_OBJECT

public:
    DistributionView();

    void showColumn(const QString& column);

private:
    void fillControls() override;
    void refresh() override;
    void showNumbers(const QString& item);
    void showCategories(const QString& column);
    /// The page of plots of that index, which is made when it is first wanted.
    template <class Kind>
    void turnTo(int page, std::array<Kind*, 2>& plots, bool both);

    QComboBox* m_item;
    QComboBox* m_form;
    QComboBox* m_scale;
    QStackedWidget* m_pages;
    std::array<HistogramPlot*, 2> m_histograms{};
    std::array<EcdfPlot*, 2> m_ecdfs{};
    std::array<QuantilePlot*, 2> m_quantiles{};
    std::array<BarPlot*, 2> m_bars{};
};

class ScatterView : public CompareView {
    Q_OBJECT

public:
    ScatterView();

    void showPair(const QString& y, const QString& x);

private:
    void fillControls() override;
    void refresh() override;
    void showBrushed(const QRectF& brush);

    QComboBox* m_edit;
    QComboBox* m_y;
    QComboBox* m_x;
    QComboBox* m_scale;
    std::array<ScatterPlot*, 2> m_plots{};
    std::array<TableView*, 2> m_tables{};
    std::array<QLabel*, 2> m_counts{};
    QWidget* m_selection;
    Choice m_shown; ///< lags behind `choice` while the plots are being prepared
};

class MatrixView : public CompareView {
    Q_OBJECT

public:
    MatrixView();

private:
    void fillControls() override;
    void refresh() override;

    QListWidget* m_items;
    std::array<ScatterMatrix*, 2> m_plots{};
    QStringList m_shown;
};

} // namespace semblance
