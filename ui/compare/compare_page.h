#pragma once

#include "ui/compare/compare_view.h"

#include <QStackedWidget>

class QCheckBox;
class QPushButton;
class QTabBar;

namespace semblance {

class EmptyState;
class Workspace;

/// Synthetic files beside their original.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t {
        Distributions,
        Scatterplots,
        Matrix,
        Totals,
        Correlations,
        Estimates,
        Models,
        WorstFit,
        Maps,
        Runs,
    };

    /// A further tab, for the runs that it suits.
    struct RunTab {
        QString title;
        std::function<bool(const Run&)> suits;
        std::function<CompareView*()> make;
        bool opensFirst = false;
    };

    explicit ComparePage(Workspace& workspace, QWidget* parent = nullptr);

    void addRunTab(RunTab tab);
    void showRun(qint64 run);
    /// Turns to a tab, which is made when it is first wanted.
    CompareView* showTab(Tab tab);
    /// Whether anything that is shown is still being read or worked out.
    bool isBusy() const;

Q_SIGNALS:
    void synthesisWanted();
    void runShown(qint64 run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeContent();
    CompareView* makeView(Tab tab);
    void listSources();
    void loadSource();
    void takeFiles(std::shared_ptr<const ComparedFiles> files);
    void narrow();
    void passChoiceOn();
    void showCloseUp(const QStringList& columns);
    void showEmpty(const QString& title, const QString& advice);

    Workspace& m_workspace;
    Banner* m_problem;
    QStackedWidget* m_states;
    EmptyState* m_empty;
    QPushButton* m_synthesize;
    QComboBox* m_source;
    QComboBox* m_baseline = nullptr;
    QComboBox* m_implicate = nullptr;
    QComboBox* m_cell = nullptr;
    QComboBox* m_reporter = nullptr;
    QCheckBox* m_overlay = nullptr;
    QLabel* m_notes = nullptr;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_stack = nullptr;
    std::map<Tab, CompareView*> m_views;
    std::map<Tab, RunTab> m_runTabs;
    std::shared_ptr<const Run> m_run;

    qint64 m_wanted = 0; ///< the source that is shown or being loaded
    bool m_loading = false;
    std::shared_ptr<const ComparedFiles> m_whole;
    std::shared_ptr<const ComparedFiles> m_part; ///< within the chosen cell and reporter type
    std::vector<Scope> m_cells;
    std::vector<Scope> m_reporters;
    Job m_preparing;
};

} // namespace semblance
