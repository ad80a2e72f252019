#pragma once

#include "core/engine/method_comparison.h"
#include "ui/state/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;
class QTabWidget;

namespace semblance {

class IntervalPlot;
class ResultsTable;
class Workspace;

/// Runs the methods for mixed data on a study, one after another, and tabulates them as they finish.
class MethodsDialog : public QDialog {
    Q_OBJECT

public:
    explicit MethodsDialog(Study study, QWidget* parent = nullptr);

    bool isBusy() const { return m_job.isRunning(); }

private:
    void runNext();
    void showState(const QString& text);
    void showScores();
    void showSmallClass();

    Study m_study;
    std::vector<Contender> m_contenders;
    std::vector<MethodScores> m_scores;
    QTabWidget* m_tabs;
    ResultsTable* m_table;
    ResultsTable* m_combinations;
    QLabel* m_meaning;
    QLabel* m_keys;
    QComboBox* m_class;
    IntervalPlot* m_intervals;
    QLabel* m_state;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    Job m_job;
};

/// Opens the dialog on the workspace's study.
QPushButton* makeCompareMethodsButton(Workspace& workspace);

} // namespace semblance
