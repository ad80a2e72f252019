#pragma once

#include "core/edits/consistency.h"
#include "core/model/rule_changes.h"
#include "ui/state/job.h"
#include "ui/state/workspace.h"

#include <QWidget>

#include <set>

namespace semblance {

/// What the parts of the Edits page share: the rules, which one is chosen, what is known of them, and the
/// ways to change them. The rules are always those of the study's text; what is known may lag behind.
class RuleSession : public QObject {
    Q_OBJECT

public:
    using Change = std::function<Study(const Study&, const Task&, QStringList& notes)>;

    explicit RuleSession(Workspace& workspace, QObject* parent = nullptr);

    Workspace& workspace() const { return m_workspace; }
    const Study& study() const { return m_workspace.study(); }
    const RuleSet& ruleSet() const { return m_rules; }
    /// While it is not active, nothing is worked out.
    void setActive(bool active);

    int currentIndex() const { return m_current; } ///< -1 for none
    const Rule* current() const { return m_current < 0 ? nullptr : &m_rules.rules[m_current]; }
    void select(int index);

    /// The records of the one cell that the picture is narrowed to; null if it shows all.
    const std::shared_ptr<const std::vector<Row>>& shownCell() const { return m_shownCell; }
    void showCell(std::shared_ptr<const std::vector<Row>> rows);

    /// The study's data, prepared without the lines that are at fault. Null until there is one.
    std::shared_ptr<const Problem> problem() const;
    QStringList items() const;
    /// Whether `problem`, the counts and the faults are those of the present rules.
    bool isCurrent() const;
    const std::vector<RuleProblem>& faults() const { return m_faults; }
    const RuleProblem* faultOf(const Rule& rule) const;
    /// Why the study cannot be prepared, if no line of the rules is to blame.
    const QString& error() const { return m_error; }
    const CheckResult* check() const;
    /// The index in `problem` and `check` of one of `ruleSet`.
    std::optional<int> checkedIndex(const Rule& rule) const;
    const std::vector<Conflict>& conflicts() const { return m_conflicts; }
    bool isInConflict(const Rule& rule) const;
    bool isRedundant(const Rule& rule) const;

    void changeRule(const QString& description, int index, const RuleDraft& draft);
    /// Adds the rule and chooses it.
    void addRule(const QString& description, const RuleDraft& draft);
    /// Also removes the rules that override its derived edits.
    void removeRule(int index);
    /// For a change that takes a pass over the data. With `chooseLast`, the last line is then chosen.
    void changeInBackground(const QString& description, Change change, bool chooseLast = false);
    bool isChanging() const { return m_changing.isRunning(); }

Q_SIGNALS:
    /// The rules, the choice or what is known has changed.
    void changed();
    void shownCellChanged();
    /// While a limit is dragged, how many more records fail the chosen rule.
    void failingShifted(qint64 more);
    /// A change could not be made, or has something to say.
    void reported(const QString& message, bool failed);

private:
    using Key = std::pair<int, QString>;

    static Key keyOf(const Rule& rule) { return {rule.line, rule.derived ? rule.name : QString()}; }
    void readRules();
    void review();
    void adopt(std::shared_ptr<const Analysis> analysis, std::vector<RuleProblem> faults);
    void selectLastLine();

    Workspace& m_workspace;
    bool m_active = false;
    RuleSet m_rules;
    int m_current = -1;
    std::shared_ptr<const std::vector<Row>> m_shownCell;
    std::shared_ptr<const Analysis> m_analysis;
    std::map<Key, int> m_checkedIndex;
    std::vector<RuleProblem> m_faults;
    QString m_error;
    std::vector<Conflict> m_conflicts;
    std::set<Key> m_conflicting;
    std::set<Key> m_redundant;
    Job m_reviewing;
    Job m_examining;
    Job m_changing;
};

/// The base of the page's parts. It is brought up to date only while it can be seen.
class SessionPanel : public QWidget {
    Q_OBJECT

protected:
    explicit SessionPanel(RuleSession& session, QWidget* parent = nullptr);

    virtual void refresh() = 0;
    RuleSession& session() const { return m_session; }
    void showEvent(QShowEvent* event) override;

private:
    RuleSession& m_session;
};

} // namespace semblance
