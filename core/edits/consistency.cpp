#include "core/edits/consistency.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/edits/bounds_table.h"
#include "core/edits/nearest_passing.h"
#include "core/edits/screen.h"
#include "core/table/grouping.h"

#include <algorithm>
#include <map>
#include <set>

namespace semblance {
namespace {

using Rules = std::vector<int>;
using Record = std::vector<double>;

constexpr std::size_t mostConflicts = 5;
constexpr std::size_t witnessesTried = 30;
/// Irreducible sets that are compared in looking for the smallest.
constexpr int mostIrreducibleSets = 16;

/// Something that a record which passes `system` should be able to do.
struct Demand {
    Conflict::Kind kind = Conflict::Kind::NoRecord;
    Guard test{Guard::Kind::All};
    int rule = 0; ///< whose condition it is
};

struct Finding {
    Demand demand;
    EditSystem system;
    bool certain = true; ///< if not, it is a conflict only if no other system meets the demand either
};

Guard anyNonzero(const Constraint& constraint) {
    Guard any{Guard::Kind::Any};
    for (const Term& term : constraint.terms) {
        for (const double sign : {-1.0, 1.0}) {
            any.parts.push_back({Guard::Kind::Test, {{{term.item, sign}}, 0, Relation::Below}});
        }
    }
    return any;
}

template <typename Keep>
EditSystem filtered(const EditSystem& system, Keep keep) {
    EditSystem part;
    std::ranges::copy_if(system.edits, std::back_inserter(part.edits), keep);
    return part;
}

EditSystem onlyRules(const EditSystem& system, const Rules& rules) {
    return filtered(system, [&](const Edit& edit) { return std::ranges::binary_search(rules, edit.rule); });
}

/// `a == 0` and `a <= 0` ask for the zeros that follow from them.
bool asksForZero(const Edit& edit) {
    const Constraint& constraint = edit.constraint;
    return constraint.terms.size() == 1 && constraint.constant == 0 &&
           (constraint.relation == Relation::Equal || constraint.terms.front().coefficient > 0);
}

class Solver {
public:
    Solver(const ItemList& items, const Task& task)
        : m_units(items.units), m_cost(items.units.size(), 1), m_task(task) {
        // Far from zero, the grid does not get in the way of narrow bands.
        std::ranges::transform(m_units, std::back_inserter(m_target),
                               [](const Unit& unit) { return unit.value(1e5); });
    }

    PassingSearch search(const EditSystem& system, const Guard& test) const {
        m_task.throwIfCancelled();
        return searchPassing(system, std::span(&test, 1), m_units, m_target, m_cost);
    }

    bool isImpossible(const EditSystem& system, const Guard& test) const {
        const PassingSearch found = search(system, test);
        return !found.record && found.proven;
    }

    Rules smallestSet(const Finding& finding) const {
        Rules all;
        std::ranges::transform(finding.system.edits, std::back_inserter(all), &Edit::rule);
        all.erase(std::unique(all.begin(), all.end()), all.end());
        // A smaller set lacks some member of an irreducible one, so leave each member out in turn.
        std::vector<Rules> queue{all};
        std::set<Rules> seen;
        Rules best = all;
        int effort = mostIrreducibleSets;
        for (std::size_t next = 0; next < queue.size() && effort > 0 && (next == 0 || best.size() > 1);
             ++next) {
            const Rules available = queue[next];
            if (!seen.insert(available).second || !conflicts(finding, available)) {
                continue;
            }
            --effort;
            const Rules found = irreducible(finding, available);
            best = found.size() < best.size() ? found : best;
            for (const int rule : found) {
                std::erase(queue.emplace_back(available), rule);
            }
        }
        return best;
    }

private:
    bool conflicts(const Finding& finding, const Rules& rules) const {
        return isImpossible(onlyRules(finding.system, rules), finding.demand.test);
    }

    /// Chinneck's deletion filter, on runs of rules that halve in length.
    Rules irreducible(const Finding& finding, Rules rules) const {
        for (auto run = std::max<std::ptrdiff_t>(std::ssize(rules) / 2, 1); run > 0; run /= 2) {
            for (auto end = std::ssize(rules); end > 0; end -= run) {
                Rules rest = rules;
                rest.erase(rest.begin() + std::max<std::ptrdiff_t>(end - run, 0), rest.begin() + end);
                if (conflicts(finding, rest)) {
                    rules = std::move(rest);
                }
            }
        }
        return rules;
    }

    std::span<const Unit> m_units;
    Record m_target;
    Record m_cost;
    const Task& m_task;
};

/// Whether the record shows that no edit needs all its items to be zero.
bool rulesOutZeros(const Record& record, const EditSystem& system, const std::optional<Guard>& guard) {
    const auto isShown = [&](const Edit& edit) {
        const std::vector<Term>& terms = edit.constraint.terms;
        return terms.size() < 2 ||
               std::ranges::any_of(terms, [&](const Term& term) { return std::abs(record[term.item]) > 0; });
    };
    return (!guard || guard->check(record) == Verdict::Pass) && system.passes(record) &&
           std::ranges::all_of(system.edits, isShown);
}

/// Examines one system. A record that is known to pass answers most questions without a search.
class Examiner {
public:
    Examiner(const Solver& solver, const EditSystem& system, std::vector<Record> witnesses)
        : m_solver(solver), m_system(system), m_witnesses(std::move(witnesses)) {}

    std::vector<Finding> findings() {
        if (isImpossible(m_system, Demand().test)) {
            return {{{}, m_system}};
        }
        findZeros(std::nullopt);
        std::vector<Guard> seen;
        for (const Edit& edit : m_system.edits) {
            if (!edit.guard || std::ranges::contains(seen, *edit.guard)) {
                continue;
            }
            seen.push_back(*edit.guard);
            if (isImpossible(m_system, *edit.guard)) {
                // A cell may rule a condition out. It is emptied only if what follows from it does so.
                const EditSystem others =
                    filtered(m_system, [&](const Edit& other) { return other.guard != edit.guard; });
                m_findings.push_back({{Conflict::Kind::NoCondition, *edit.guard, edit.rule},
                                      m_system,
                                      !isImpossible(others, *edit.guard)});
            } else if (m_findings.empty()) {
                findZeros(edit.guard);
            }
        }
        return std::move(m_findings);
    }

private:
    bool isImpossible(const EditSystem& system, const Guard& test) {
        const auto answers = [&](const Record& record) {
            return test.check(record) == Verdict::Pass && system.passes(record);
        };
        if (std::ranges::any_of(m_witnesses, answers)) {
            return false;
        }
        PassingSearch found = m_solver.search(system, test);
        if (found.record) {
            m_witnesses.insert(m_witnesses.begin(), *found.record);
        }
        return !found.record && found.proven;
    }

    /// Among the edits that always apply, and those under `guard`.
    void findZeros(const std::optional<Guard>& guard) {
        if (std::ranges::any_of(
                m_witnesses, [&](const Record& record) { return rulesOutZeros(record, m_system, guard); })) {
            return;
        }
        EditSystem system = filtered(m_system, [&](const Edit& edit) {
            return (!edit.guard || edit.guard == guard) && !asksForZero(edit);
        });
        std::ranges::for_each(system.edits, [](Edit& edit) { edit.guard.reset(); });
        for (const Edit& edit : system.edits) {
            if (edit.constraint.terms.size() < 2) {
                continue;
            }
            if (Guard test = anyNonzero(edit.constraint); isImpossible(system, test)) {
                m_findings.push_back({{Conflict::Kind::OnlyZeros, std::move(test)}, system});
                return;
            }
        }
    }

    const Solver& m_solver;
    const EditSystem& m_system;
    std::vector<Record> m_witnesses;
    std::vector<Finding> m_findings;
};

class Describer {
public:
    Describer(const RuleSet& rules, const Table& data, const ItemList& items, const Table& bounds)
        : m_rules(rules), m_data(data), m_items(items), m_bounds(bounds) {}

    QString message(const Demand& demand, const Rules& set, Row row) const {
        QStringList listed;
        QStringList context;
        for (const int index : set) {
            const Rule& rule = m_rules.rules[index];
            const QString text = rule.name.isEmpty() ? rule.text : rule.name + ": " + rule.text;
            listed.append((rule.derived ? Tr::tr("derived for a reporter type: %1").arg(text)
                                        : Tr::tr("line %1: %2").arg(QString::number(rule.line), text))
                              .prepend("\n  "));
            for (const QString& name :
                 rule.body.names() + (rule.condition ? rule.condition->names() : QStringList())) {
                context += m_data.find(name) ? QStringList{name} : boundKeys(m_bounds, m_data);
            }
        }
        context.removeDuplicates();
        context.removeIf([&](const QString& name) { return m_items.names.contains(name); });
        const QString where =
            context.isEmpty() ? QString() : Tr::tr(" in the cell %1").arg(groupLabel(m_data, context, row));
        const QString opening = set.size() == 1 ? Tr::tr("This rule contradicts itself%1: %2. Change it.")
                                                : Tr::tr("These rules conflict%1: %2. Change one of them.");
        return opening.arg(where, consequence(demand)) + listed.join(QString());
    }

private:
    QString consequence(const Demand& demand) const {
        if (demand.kind == Conflict::Kind::NoRecord) {
            return Tr::tr("no record can pass");
        }
        if (demand.kind == Conflict::Kind::NoCondition) {
            const Rule& rule = m_rules.rules[demand.rule];
            return Tr::tr("no record with %1 can pass").arg(rule.source(*rule.condition));
        }
        QStringList names;
        for (const int item : Edit{.guard = demand.test}.items()) {
            names.append(m_items.names[item]);
        }
        return Tr::tr("a record can pass only with zero for %1").arg(listInWords(names));
    }

    const RuleSet& m_rules;
    const Table& m_data;
    const ItemList& m_items;
    const Table& m_bounds;
};

/// The records at `rows`, up to the first that leaves no question about the system open.
std::vector<Record> witnessesAt(std::span<const Row> rows, std::span<const double* const> columns,
                                const EditSystem& system) {
    const bool hasGuards =
        std::ranges::any_of(system.edits, [](const Edit& edit) { return edit.guard.has_value(); });
    std::vector<Record> records;
    for (const Row row : rows) {
        Record& record = records.emplace_back(columns.size());
        std::ranges::transform(columns, record.begin(), [row](const double* column) { return column[row]; });
        if (!hasGuards && rulesOutZeros(record, system, std::nullopt)) {
            break;
        }
    }
    return records;
}

} // namespace

std::vector<Conflict> findConflicts(const RuleSet& rules, const BoundRules& bound, const Table& data,
                                    const ItemList& items, const Table& bounds, const Task& task) {
    std::vector<std::vector<Row>> rows(bound.systems.size());
    for (Row row = 0; row < bound.systemOf.size(); ++row) {
        if (rows[bound.systemOf[row]].size() < witnessesTried) {
            rows[bound.systemOf[row]].push_back(row);
        }
    }
    const std::vector<const double*> columns = numbersOf(data, items.names);
    const Solver solver(items, task);
    std::vector<std::vector<Finding>> findings(rows.size());
    parallelFor(rows.size(), [&](std::size_t system) {
        if (!rows[system].empty()) {
            findings[system] = Examiner(solver, bound.systems[system],
                                        witnessesAt(rows[system], columns, bound.systems[system]))
                                   .findings();
        }
    });
    const auto isMetNowhere = [&](const Demand& demand) {
        return std::ranges::all_of(bound.systems, [&](const EditSystem& system) {
            const auto edit = std::ranges::find(system.edits, demand.rule, &Edit::rule);
            return edit == system.edits.end() || (edit->guard && solver.isImpossible(system, *edit->guard));
        });
    };

    std::vector<Conflict> conflicts;
    std::map<int, bool> metNowhere;
    for (std::size_t system = 0; system < rows.size() && conflicts.size() < mostConflicts; ++system) {
        for (const Finding& finding : findings[system]) {
            const Demand& demand = finding.demand;
            if (!finding.certain && !metNowhere.contains(demand.rule)) {
                metNowhere[demand.rule] = isMetNowhere(demand);
            }
            const auto explains = [&](const Conflict& known) {
                return solver.isImpossible(onlyRules(finding.system, known.rules), demand.test);
            };
            if ((!finding.certain && !metNowhere[demand.rule]) || std::ranges::any_of(conflicts, explains)) {
                continue;
            }
            Rules set = solver.smallestSet(finding);
            if (demand.kind == Conflict::Kind::NoCondition && !std::ranges::binary_search(set, demand.rule)) {
                set.insert(std::ranges::lower_bound(set, demand.rule), demand.rule);
            }
            const QString message =
                Describer(rules, data, items, bounds).message(demand, set, rows[system][0]);
            conflicts.push_back({demand.kind, std::move(set), message});
        }
    }
    return conflicts;
}

} // namespace semblance
