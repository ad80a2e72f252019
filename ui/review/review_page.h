#pragma once

#include "core/release/exhibits.h"
#include "core/release/review.h"
#include "ui/state/job.h"
#include "ui/state/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace semblance {

class Banner;
class EmptyState;
class FindingPane;

/// Where an officer decides whether a run may be published, and the only place that releases one.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    /// Under this role the list of rules gives the key of each.
    static constexpr int ruleKeyRole = Qt::UserRole + 1;

    explicit ReviewPage(Workspace& workspace, QWidget* parent = nullptr);

    void showRun(RunId run);
    /// Whether the chosen run is still being read or measured.
    bool isBusy() const { return m_loading || m_measuring.isRunning(); }

Q_SIGNALS:
    void synthesisWanted();
    void runShown(qint64 run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHeading();
    QWidget* makeContent();
    QLayout* makeActions();
    void listRuns();
    void loadRun();
    void measure(std::shared_ptr<const Run> run);
    void showEmpty(const QString& title, const QString& advice);
    /// Judges against the ledger as it is now, which is read in the background.
    void rejudge();
    void showJudgement();
    /// Null if there is none.
    const Finding* chosenFinding() const;
    void showFinding();
    /// Stores the review that `decide` gives, or shows why there is none.
    void record(const QString& action, const std::function<Review()>& decide);

    void askForPolicy();
    void setPolicy(const Policy& policy);
    void savePolicy();
    void overrideRule();
    void withdrawOverride();
    void signOff();
    void saveReport();
    void sendForReview();
    void releaseFiles();
    void releaseTwoFiles();
    /// Logs and shows that something was written.
    std::function<void()> announcement(const QString& action, const QString& message);

    Workspace& m_workspace;
    QComboBox* m_runs;
    QPushButton* m_policy;
    QLabel* m_caveat = nullptr;
    Banner* m_message;
    QStackedWidget* m_states;
    EmptyState* m_empty;
    QPushButton* m_synthesize;
    Banner* m_verdict = nullptr;
    QTreeWidget* m_rules = nullptr;
    QPlainTextEdit* m_notes = nullptr;
    FindingPane* m_pane = nullptr;
    QPushButton* m_signOff = nullptr;
    QPushButton* m_release = nullptr;
    QPushButton* m_twoFiles = nullptr;

    RunId m_run = 0; ///< that is shown or being loaded
    bool m_loading = false;
    bool m_notesLogged = false;
    Review m_review;
    std::shared_ptr<const Assessment> m_assessment;
    std::vector<Exhibit> m_exhibits;
    Judgement m_judgement;
    Job m_measuring;
};

} // namespace semblance
