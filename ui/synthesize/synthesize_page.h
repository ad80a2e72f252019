#pragma once

#include <QStackedWidget>

class QPushButton;

namespace semblance {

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

Q_SIGNALS:
    void dataWanted();
    void comparisonWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeLeft();
    void showReadiness();
    void showChosenRun();

    Workspace& m_workspace;
    RunQueue& m_queue;
    SettingsForm* m_form;
    Banner* m_problem;
    QPushButton* m_run;
    QStackedWidget* m_right;
    ProgressView* m_progress = nullptr;
    ResultView* m_result = nullptr;
};

} // namespace semblance
