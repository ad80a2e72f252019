#include "core/model/problem.h"

#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/edits/rule_columns.h"
#include "core/model/collected.h"
#include "core/model/labelled_rules.h"
#include "core/model/reporters.h"
#include "core/model/roles.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace semblance {
namespace {

QStringList textsAt(const Table& table, const QStringList& columns, Row row) {
    QStringList texts;
    for (const QString& name : columns) {
        texts.append(table.column(name).textAt(row));
    }
    return texts;
}

void respell(Expression& expression, const QStringList& names) {
    if (expression.is(Expression::Kind::Name)) {
        expression.text = names.value(indexOfName(names, expression.text), expression.text);
    }
    for (Expression& part : expression.parts) {
        respell(part, names);
    }
}

/// Gives every name in the plan the data's spelling.
Study withDataSpelling(Study study) {
    const QStringList names = study.data.names();
    study.plan = withRenamedColumns(std::move(study.plan), [&](const QString& name, const QString& key) {
        const qsizetype index = indexOfName(names, name);
        if (index < 0) {
            throw Error(Tr::tr("The plan names \"%1\" under %2, but %3 has no such column.")
                            .arg(name, key, study.dataName) +
                        suggestion(name, names));
        }
        return names[index];
    });
    return study;
}

ItemList numericItems(const Problem& problem, const Task& task) {
    ItemList items;
    std::ranges::copy_if(problem.roles.items, std::back_inserter(items.names),
                         [&](const QString& name) { return problem.data().column(name).isNumber(); });
    items.units.resize(items.names.size());
    const std::map<QString, double>& given = problem.study.plan.units;
    parallelFor(items.units.size(), [&](std::size_t item) {
        task.throwIfCancelled();
        const QString& name = items.names.at(static_cast<qsizetype>(item));
        items.units[item] =
            given.contains(name) ? Unit(given.at(name)) : Unit::infer(problem.data().column(name).numbers());
    });
    return items;
}

void resolveLocks(Problem& problem) {
    constexpr Row nowhere = std::numeric_limits<Row>::max();
    QHash<QStringList, Row> rowOf;
    for (const Lock& lock : problem.study.locks) {
        rowOf.insert(lock.record, nowhere);
    }
    for (Row row = 0; !rowOf.isEmpty() && row < problem.data().rowCount(); ++row) {
        if (const auto found = rowOf.find(problem.recordKey(row)); found != rowOf.end()) {
            *found = row;
        }
    }
    std::set<std::pair<Row, int>> locked;
    for (const Lock& lock : problem.study.locks) {
        const Row row = rowOf.value(lock.record);
        const auto item = static_cast<int>(indexOfName(problem.items.names, lock.item));
        const QString fault = row == nowhere ? Tr::tr("there is no such record")
                              : item < 0     ? Tr::tr("there is no such item")
                              : problem.data().column(problem.items.names[item]).isGapAt(row)
                                  ? Tr::tr("the value is missing")
                                  : QString();
        if (fault.isEmpty()) {
            locked.emplace(row, item);
        } else {
            problem.notes.append(Tr::tr("The lock on \"%1\" of %2 has no effect: %3.")
                                     .arg(lock.item, lock.record.join(' '), fault));
        }
    }
    for (const auto& [row, item] : locked) {
        problem.locks.push_back({row, item});
    }
}

/// The cell of the problem that each record of `table` belongs to.
std::vector<std::uint32_t> cellsOf(const Problem& problem, const Table& table, const QString& name) {
    const QStringList& columns = problem.roles.cells;
    QHash<QStringList, std::uint32_t> known;
    for (std::uint32_t cell = 0; cell < problem.cells.size(); ++cell) {
        known.insert(textsAt(problem.data(), columns, problem.cells.rows[cell].front()), cell);
    }
    auto [cellOf, firstRows] = kindsBy(table, columns);
    std::vector<std::uint32_t> cellOfKind;
    for (const Row row : firstRows) {
        const auto found = known.constFind(textsAt(table, columns, row));
        if (found == known.cend()) {
            throw Error(Tr::tr("%1 has the cell %2, which the data has not.")
                            .arg(name, groupLabel(table, columns, row)));
        }
        cellOfKind.push_back(*found);
    }
    std::ranges::for_each(cellOf, [&](std::uint32_t& kind) { kind = cellOfKind[kind]; });
    return std::move(cellOf);
}

} // namespace

QStringList Problem::recordKey(Row row) const {
    return roles.id.isEmpty() ? QStringList{QString::number(row + 1)} : textsAt(data(), roles.id, row);
}

QString Problem::recordLabel(Row row) const {
    const QString id = textsAt(data(), roles.id, row).join(' ').trimmed();
    return id.isEmpty() ? Tr::tr("record %1").arg(row + 1) : id;
}

QStringList Problem::releasedColumns() const {
    QStringList names = data().names();
    const QStringList released = roles.cells + roles.keep + roles.items;
    names.removeIf([&](const QString& name) { return !released.contains(name); });
    return names;
}

RuleSet rulesOf(const Study& study) {
    QStringList names = study.data.names() + study.bounds.names();
    names.removeDuplicates();
    const auto resolved = [&](RuleSet rules) {
        for (Rule& rule : rules.rules) {
            respell(rule.body, names);
            useLabelsForCodes(rule.body, study.data, study.plan.codebook);
            for (std::optional<Expression>* part : {&rule.condition, &rule.exemption}) {
                if (*part) {
                    respell(**part, names);
                    useLabelsForCodes(**part, study.data, study.plan.codebook);
                }
            }
        }
        return rules;
    };
    // Derived edits are parsed from the text of their parents, and so need it again.
    return resolved(withReporterEdits(resolved(parseRules(study.rules)), reporterScheme(study)));
}

Problem prepare(const Study& study, const Task& task) {
    if (study.data.columnCount() > 0 && study.data.rowCount() == 0) {
        throw Error(Tr::tr("%1 has a header, but no records.").arg(study.dataName));
    }
    Problem problem{.study = withDataSpelling(study)};
    problem.rules = rulesOf(problem.study);
    problem.roles = completeRoles(problem.study.plan.columns, study.data,
                                  ruleColumns(problem.rules, study.data, study.bounds), problem.notes);
    checkReporterTypes(problem.study, problem.notes);
    problem.items = numericItems(problem, task);
    task.throwIfCancelled();
    problem.cells = groupBy(study.data, problem.roles.cells);
    findCollected(problem, task);
    task.throwIfCancelled();
    BoundRules edits = bindRules(problem.rules, study.data, problem.items, study.bounds, task);
    problem.edits = withoutUncollected(std::move(edits), problem.cells.groupOf, problem.collected);
    task.throwIfCancelled();
    resolveLocks(problem);
    return problem;
}

CheckResult checkReported(const Problem& problem, const Task& task) {
    return checkRecords(problem.rules,
                        withBalanceTolerance(problem.edits, problem.study.plan.balanceTolerance),
                        problem.data(), problem.items, task);
}

void requirePassing(const Problem& problem, const Table& output, const QString& name, bool gapsAllowed,
                    const Task& task) {
    const std::vector<std::uint32_t> cellOf = cellsOf(problem, output, name);
    for (int item = 0; item < problem.items.names.size(); ++item) {
        task.throwIfCancelled();
        const std::span<const double> values = output.column(problem.items.names[item]).numbers();
        for (Row row = 0; row < values.size(); ++row) {
            const bool collected = problem.collected[cellOf[row]][item];
            if (isGap(values[row]) ? collected && !gapsAllowed : !collected || std::isinf(values[row])) {
                throw Error(Tr::tr("In %1, record %2 has no valid \"%3\".")
                                .arg(name, QString::number(row + 1), problem.items.names[item]));
            }
        }
    }
    BoundRules edits = bindRules(problem.rules, output, problem.items, problem.study.bounds, task);
    edits = withoutUncollected(std::move(edits), cellOf, problem.collected);
    const CheckResult check = checkRecords(problem.rules, edits, output, problem.items, task);
    for (std::size_t rule = 0; rule < check.failingRows.size(); ++rule) {
        if (!check.failingRows[rule].empty()) {
            throw Error(Tr::tr("In %1, record %2 fails the rule %3.")
                            .arg(name, QString::number(check.failingRows[rule].front() + 1),
                                 problem.rules.rules[rule].label()));
        }
    }
}

} // namespace semblance
