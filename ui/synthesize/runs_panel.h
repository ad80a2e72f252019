#pragma once

#include "ui/state/run_queue.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace semblance {

/// The runs of the project, newest first, with the progress of those that are under way. It shows on every
/// page.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    RunsPanel(Workspace& workspace, RunQueue& queue, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user wants to see the chosen run.
    void opened();

private:
    class Card;

    void rebuild();
    void addCard(Card* card, RunChoice choice);
    void showProgress();
    void showChoice();
    Card* cardAt(int row) const;

    Workspace& m_workspace;
    RunQueue& m_queue;
    QListWidget* m_list;
    QLabel* m_none;
    std::vector<RunChoice> m_rows;
};

} // namespace semblance
