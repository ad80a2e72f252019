#include "core/model/rule_probes.h"

#include "core/base/stretches.h"
#include "core/edits/bounds_table.h"

#include <algorithm>
#include <numeric>

namespace semblance {

Problem prepareWithoutFaults(Study study, std::vector<RuleProblem>& faults, const Task& task) {
    constexpr std::size_t mostFaults = 100;
    QStringList lines = ruleLines(study.rules);
    const auto leaveOut = [&](const std::vector<RuleProblem>& found) {
        bool any = false;
        for (const RuleProblem& fault : found) {
            if (const int line = fault.position.line; line > 0 && !lines[line - 1].isEmpty()) {
                faults.push_back(fault);
                lines[line - 1].clear();
                any = true;
            }
        }
        std::ranges::sort(faults, {}, [](const RuleProblem& fault) { return fault.position.line; });
        study.rules = lines.join('\n');
        return any;
    };
    // With no items every rule is linear, so this finds all misspellings at once.
    leaveOut(findProblems(rulesOf(study), study.data, {}, study.bounds));
    for (;;) {
        try {
            return prepare(study, task);
        } catch (const RuleError& error) {
            if (faults.size() > mostFaults || !leaveOut({error.problem()})) {
                throw;
            }
        }
    }
}

std::vector<Row> rowsUnder(const Rule& rule, const Problem& problem, const Table& table) {
    if (!rule.condition && !rule.exemption) {
        std::vector<Row> rows(table.rowCount());
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }
    RuleSet probe = parseRules("1 <= 0");
    probe.rules[0].condition = rule.condition;
    probe.rules[0].exemption = rule.exemption;
    const BoundRules bound = bindRules(probe, table, problem.items, problem.study.bounds);
    if (std::ranges::any_of(probe.rules[0].names(),
                            [&](const QString& name) { return problem.items.names.contains(name); })) {
        return std::move(checkRecords(probe, bound, table, problem.items).failingRows[0]);
    }
    // With no item in the condition, all the records of a system share one verdict.
    std::vector<std::uint8_t> applies;
    for (const EditSystem& system : bound.systems) {
        applies.push_back(system.check({}) == Verdict::Fail ? 1 : 0);
    }
    return joinStretches(table.rowCount(), [&](std::size_t first, std::size_t end) {
        std::vector<Row> rows(end - first);
        std::size_t count = 0;
        for (auto row = static_cast<Row>(first); row < end; ++row) {
            rows[count] = row;
            count += applies[bound.systemOf[row]];
        }
        rows.resize(count);
        return rows;
    });
}

std::vector<double> valuesOf(const QString& expression, const Problem& problem, const Table& table,
                             std::span<const Row> rows) {
    const RuleSet probe = rulesOf({.data = table,
                                   .rules = quotedName(problem.items.names.front()) + " <= " + expression,
                                   .bounds = problem.study.bounds});
    QStringList columns = table.names();
    QStringList read = problem.study.bounds.names();
    std::ranges::for_each(probe.rules, [&](const Rule& rule) { read += rule.names(); });
    columns.removeIf([&](const QString& name) { return !read.contains(name); });
    const BoundRules bound =
        bindRules(probe, table.select(columns).take(rows), problem.items, problem.study.bounds);
    std::vector<double> values(rows.size());
    std::ranges::transform(bound.systemOf, values.begin(), [&](std::uint32_t system) {
        const std::vector<Edit>& edits = bound.systems[system].edits;
        return edits.empty() ? gap : -edits.front().constraint.constant;
    });
    return values;
}

QStringList boundsColumns(const Problem& problem) {
    if (problem.study.bounds.columnCount() > 0) {
        return boundKeys(problem.study.bounds, problem.data());
    }
    QStringList columns = problem.roles.cells;
    columns.removeAll(problem.roles.reporter);
    return columns;
}

} // namespace semblance
