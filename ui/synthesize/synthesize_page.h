#pragma once

#include <QStackedWidget>

class QPushButton;

namespace semblance {

struct Plan;
class Banner;
class ProgressView;
class ResultView;
class RunQueue;
class SettingsForm;
class Workspace;

/// The method and its settings on the left, and the chosen run on the right.
class SynthesizePage : public QStackedWidget {
    Q_OBJECT

public:
    SynthesizePage(Workspace& workspace, RunQueue& queue, QWidget* parent = nullptr);

    /// Queues a run of the study, with whatever is being typed into the form.
    void startRun();
    /// Adds a panel for the plans that it suits. A button above Run shows it in place of the chosen run.
    void setMethodPanel(QWidget* panel, const QString& title, bool (*suits)(const Plan&));

Q_SIGNALS:
    void dataWanted();
    void comparisonWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeLeft();
    void showReadiness();
    void buildProgressView();
    void buildResultView();
    void showChosenRun();

    Workspace& m_workspace;
    RunQueue& m_queue;
    SettingsForm* m_form;
    Banner* m_problem;
    QPushButton* m_run;
    QStackedWidget* m_right;
    QPushButton* m_showPanel;
    QWidget* m_panel = nullptr;
    bool (*m_panelSuits)(const Plan&) = nullptr;
    ProgressView* m_progress = nullptr;
    ResultView* m_result = nullptr;
};

} // namespace semblance
