#pragma once

#include "ui/state/workspace.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace semblance {

class Banner;
class PageHeading;
class RepairsView;
class TableModel;
class TableView;
class TracePlot;

/// A finished run: its verdict, its repairs, its chains, and what was done to totals and large companies.
class ResultView : public QWidget {
    Q_OBJECT

public:
    explicit ResultView(Workspace& workspace, QWidget* parent = nullptr);

    /// 0 lets go of the run that is shown.
    void setRun(RunId id);

Q_SIGNALS:
    void comparisonWanted();

private:
    void addCommands();
    QWidget* makeConvergenceTab();
    QWidget* makeTotalsTab();
    void showSummary();
    void showRun(std::shared_ptr<const Run> run);
    void showRecords();
    void showTabsThatApply();
    void showTrace();
    void restorePlan();
    void deleteRun();

    Workspace& m_workspace;
    RunSummary m_summary;
    std::shared_ptr<const Run> m_run;
    PageHeading* m_heading;
    QList<QObject*> m_needRun;
    Banner* m_stale;
    Banner* m_verdict;
    Banner* m_saved;
    QTabWidget* m_tabs;
    RepairsView* m_repairs;
    TableModel* m_models;
    TableView* m_modelsView;
    TableModel* m_quantities;
    TracePlot* m_trace;
    QLabel* m_protection;
    TableModel* m_calibration;
    QPlainTextEdit* m_notes;
    TableModel* m_records = nullptr;
};

} // namespace semblance
