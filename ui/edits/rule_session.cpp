#include "ui/edits/rule_session.h"

#include "core/base/failure.h"
#include "core/base/parallel.h"
#include "core/edits/implied.h"
#include "core/model/rule_probes.h"

#include <algorithm>

namespace semblance {

RuleSession::RuleSession(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::studyChanged, this, &RuleSession::readRules);
    connect(&workspace, &Workspace::analysisChanged, this, &RuleSession::review);
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        m_changing.drop();
        m_current = -1;
        m_rules = {};
    });
}

void RuleSession::setActive(bool active) {
    if (std::exchange(m_active, active) != active) {
        readRules();
        review();
    }
}

void RuleSession::readRules() {
    if (!m_active) {
        return;
    }
    const std::optional<Rule> chosen = current() ? std::optional(*current()) : std::nullopt;
    const bool hadRules = !m_rules.rules.empty();
    m_rules = rulesOf(study());
    const auto& rules = m_rules.rules;
    const auto choose = [&](const auto& matches) {
        const auto found = std::ranges::find_if(rules, matches);
        m_current = found == rules.end() ? m_current : static_cast<int>(found - rules.begin());
        return found != rules.end();
    };
    if (chosen) {
        const auto sameName = [&](const Rule& rule) { return rule.label() == chosen->label(); };
        const auto sameLine = [&](const Rule& rule) { return rule.line == chosen->line; };
        if (!choose([&](const Rule& rule) { return sameName(rule) && sameLine(rule); }) &&
            !choose(sameName)) {
            choose(sameLine);
        }
    }
    m_current = std::min(hadRules ? m_current : 0, static_cast<int>(rules.size()) - 1);
    if (m_analysis && m_analysis->study.data != study().data) {
        m_analysis.reset();
    }
    Q_EMIT changed();
}

void RuleSession::review() {
    const std::shared_ptr<const Analysis> analysis = m_workspace.analysis();
    if (!m_active || analysis == m_analysis || analysis->study.data != study().data) {
        return;
    }
    if (analysis->problem || analysis->error.isEmpty()) {
        m_reviewing.drop();
        adopt(analysis, {});
        return;
    }
    m_reviewing.start(
        [study = analysis->study](const Task& task) {
            auto lenient = std::make_shared<Analysis>(Analysis{.study = study});
            std::vector<RuleProblem> faults;
            lenient->error = failureOf([&] {
                lenient->problem = prepareWithoutFaults(study, faults, task);
                lenient->check = checkReported(*lenient->problem, task);
            });
            return std::pair(lenient, faults);
        },
        [this](auto result) {
            if (result.first->study.data == study().data) {
                adopt(result.first, std::move(result.second));
            }
        });
}

void RuleSession::adopt(std::shared_ptr<const Analysis> analysis, std::vector<RuleProblem> faults) {
    m_analysis = std::move(analysis);
    m_faults = std::move(faults);
    m_error = m_analysis->error;
    m_checkedIndex.clear();
    const std::shared_ptr<const Problem> prepared = problem();
    if (!prepared) {
        m_examining.drop();
        m_conflicts.clear();
        m_conflicting.clear();
        m_redundant.clear();
        Q_EMIT changed();
        return;
    }
    for (int index = 0; index < std::ssize(prepared->rules.rules); ++index) {
        m_checkedIndex[keyOf(prepared->rules.rules[index])] = index;
    }
    m_examining.start(
        [prepared](const Task& task) {
            std::vector<Conflict> conflicts;
            // The other cores are for the picture and the preview, which the user is waiting for.
            withThreads(1, [&] {
                conflicts = findConflicts(prepared->rules, prepared->edits, prepared->data(), prepared->items,
                                          prepared->study.bounds, task);
            });
            // Anything follows from a contradiction.
            auto redundant = conflicts.empty() ? redundantRules(prepared->rules, prepared->edits, task)
                                               : std::vector<bool>();
            return std::pair(std::move(conflicts), std::move(redundant));
        },
        [this, prepared](auto found) {
            m_conflicts = std::move(found.first);
            m_conflicting.clear();
            m_redundant.clear();
            for (const Conflict& conflict : m_conflicts) {
                for (const int index : conflict.rules) {
                    m_conflicting.insert(keyOf(prepared->rules.rules[index]));
                }
            }
            for (std::size_t index = 0; index < found.second.size(); ++index) {
                if (found.second[index]) {
                    m_redundant.insert(keyOf(prepared->rules.rules[index]));
                }
            }
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

void RuleSession::select(int index) {
    if (std::exchange(m_current, index) != index) {
        Q_EMIT changed();
    }
}

void RuleSession::showCell(std::shared_ptr<const std::vector<Row>> rows) {
    if (rows != m_shownCell) {
        m_shownCell = std::move(rows);
        Q_EMIT shownCellChanged();
    }
}

void RuleSession::selectLastLine() {
    const auto& rules = m_rules.rules;
    select(static_cast<int>(rules.rend() - std::find_if(rules.rbegin(), rules.rend(),
                                                        [](const Rule& rule) { return !rule.derived; })) -
           1);
}

std::shared_ptr<const Problem> RuleSession::problem() const {
    return m_analysis && m_analysis->problem
               ? std::shared_ptr<const Problem>(m_analysis, &*m_analysis->problem)
               : nullptr;
}

QStringList RuleSession::items() const {
    return problem() ? problem()->items.names : QStringList();
}

bool RuleSession::isCurrent() const {
    return m_analysis && m_analysis->study.rules == study().rules &&
           m_analysis->study.bounds == study().bounds && m_analysis->study.plan == study().plan;
}

const RuleProblem* RuleSession::faultOf(const Rule& rule) const {
    const auto found =
        std::ranges::find(m_faults, rule.line, [](const RuleProblem& fault) { return fault.position.line; });
    return found == m_faults.end() ? nullptr : &*found;
}

const CheckResult* RuleSession::check() const {
    return problem() ? &m_analysis->check : nullptr;
}

std::optional<int> RuleSession::checkedIndex(const Rule& rule) const {
    const auto found = m_checkedIndex.find(keyOf(rule));
    // Until the next analysis a line may hold another rule.
    if (!problem() || found == m_checkedIndex.end() ||
        problem()->rules.rules[found->second].body.names() != rule.body.names()) {
        return {};
    }
    return found->second;
}

bool RuleSession::isInConflict(const Rule& rule) const {
    return m_conflicting.contains(keyOf(rule));
}

bool RuleSession::isRedundant(const Rule& rule) const {
    return m_redundant.contains(keyOf(rule));
}

void RuleSession::changeRule(const QString& description, int index, const RuleDraft& draft) {
    if (draft != RuleDraft::of(m_rules.rules[index])) {
        m_workspace.change(description, withChangedRule(study(), m_rules, index, draft));
    }
}

void RuleSession::addRule(const QString& description, const RuleDraft& draft) {
    Study next = study();
    next.rules = withNewRule(next.rules, draft);
    m_workspace.change(description, next);
    selectLastLine();
}

void RuleSession::removeRule(int index) {
    Study next = study();
    for (int other = static_cast<int>(m_rules.rules.size()) - 1; other >= 0; --other) {
        if (const Rule& rule = m_rules.rules[other];
            !rule.derived && (other == index || rule.parent == index)) {
            next.rules = withoutLine(next.rules, rule.line);
        }
    }
    m_workspace.change(tr("Delete the rule %1").arg(m_rules.rules[index].label()), next);
}

void RuleSession::changeInBackground(const QString& description, Change change, bool chooseLast) {
    m_changing.start(
        [change = std::move(change), before = study()](const Task& task) {
            QStringList notes;
            Study next = change(before, task, notes);
            return std::pair(next, notes);
        },
        [this, description, chooseLast, before = study()](const std::pair<Study, QStringList>& result) {
            if (study() != before) {
                Q_EMIT reported(
                    tr("“%1” was not done, because the project changed meanwhile.").arg(description), true);
                return;
            }
            m_workspace.change(description, result.first);
            Q_EMIT reported(result.second.join('\n'), false);
            if (chooseLast) {
                selectLastLine();
            }
        },
        {.failed = [this](const QString& message) {
            Q_EMIT changed();
            Q_EMIT reported(message, true);
        }});
}

SessionPanel::SessionPanel(RuleSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    connect(&session, &RuleSession::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void SessionPanel::showEvent(QShowEvent*) {
    // A part is shown before its page is.
    m_session.setActive(true);
    refresh();
}

} // namespace semblance
