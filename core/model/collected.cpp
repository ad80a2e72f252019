#include "core/model/collected.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <algorithm>

namespace semblance {
namespace {

/// Fewer records could all lack an item by chance.
constexpr std::size_t leastRecords = 10;

/// By item and cell, the first record that has a value.
using FirstReports = std::vector<std::vector<std::optional<Row>>>;

FirstReports firstReportsOf(const Problem& problem, const Task& task) {
    FirstReports reports(problem.items.names.size());
    parallelFor(reports.size(), [&](std::size_t item) {
        const auto values = problem.data().column(problem.items.names.at(qsizetype(item))).numbers();
        for (const std::vector<Row>& rows : problem.cells.rows) {
            task.throwIfCancelled();
            const auto found = std::ranges::find_if(rows, [&](Row row) { return !isGap(values[row]); });
            reports[item].push_back(found == rows.end() ? std::nullopt : std::optional(*found));
        }
    });
    return reports;
}

/// Cells that share their labels in some of the cell columns.
struct CellFamily {
    QString label;
    std::vector<Row> cells;
    std::size_t records = 0;
};

/// The families of each single cell column, then the cells themselves.
std::vector<CellFamily> cellFamilies(const Problem& problem) {
    const Table labels = problem.data().select(problem.roles.cells).take(firstRowsOf(problem.cells));
    std::vector<QStringList> splits;
    for (const QString& name : problem.roles.cells) {
        splits.push_back({name});
    }
    if (splits.size() > 1) {
        splits.push_back(problem.roles.cells);
    }
    std::vector<CellFamily> families;
    for (const QStringList& columns : splits) {
        for (const std::vector<Row>& cells : groupBy(labels, columns).rows) {
            CellFamily& family =
                families.emplace_back(CellFamily{groupLabel(labels, columns, cells.front()), cells});
            for (const Row cell : cells) {
                family.records += problem.cells.rows[cell].size();
            }
        }
    }
    return families;
}

void applyStated(Problem& problem, const NotCollected& stated, const FirstReports& reports) {
    QStringList labels;
    for (const auto& [column, label] : stated.cell) {
        if (!problem.roles.cells.contains(column)) {
            throw Error(Tr::tr("not_collected names cells by \"%1\", which is not one of the cell columns.")
                            .arg(column));
        }
        labels.append(column + " = " + label);
    }
    bool matched = false;
    for (std::size_t cell = 0; cell < problem.cells.size(); ++cell) {
        const std::vector<Row>& rows = problem.cells.rows[cell];
        if (!std::ranges::all_of(stated.cell, [&](const auto& entry) {
                return problem.data().column(entry.first).textAt(rows.front()) == entry.second;
            })) {
            continue;
        }
        matched = true;
        for (const QString& name : stated.items) {
            const qsizetype item = problem.items.names.indexOf(name);
            if (item < 0) {
                continue;
            }
            if (const std::optional<Row> found = reports[item][cell]) {
                throw Error(Tr::tr("The plan says that %1 does not collect \"%2\", but %3 reports it.")
                                .arg(labels.join(", "), name, problem.recordLabel(*found)));
            }
            problem.collected[cell][item] = false;
        }
    }
    if (!matched) {
        problem.notes.append(
            Tr::tr("not_collected names %1, but the data has no such cell.").arg(labels.join(", ")));
    }
}

/// Adds to `known` every item that the balances of `system` fix, given those that are known.
void deduce(const EditSystem& system, std::vector<bool>& known) {
    const auto isOpen = [&](const Term& term) { return !known[term.item]; };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Edit& edit : system.edits) {
            const std::vector<Term>& terms = edit.constraint.terms;
            if (!edit.guard && edit.constraint.relation == Relation::Equal &&
                std::ranges::count_if(terms, isOpen) == 1) {
                known[std::ranges::find_if(terms, isOpen)->item] = true;
                grew = true;
            }
        }
    }
}

} // namespace

void findCollected(Problem& problem, const Task& task) {
    const QStringList& names = problem.items.names;
    problem.collected.assign(problem.cells.size(), std::vector<bool>(names.size(), true));
    const FirstReports reports = firstReportsOf(problem, task);
    for (const NotCollected& stated : problem.study.plan.notCollected) {
        task.throwIfCancelled();
        applyStated(problem, stated, reports);
    }
    for (const CellFamily& family : cellFamilies(problem)) {
        QStringList absent;
        for (int item = 0; item < names.size() && family.records >= leastRecords; ++item) {
            if (std::ranges::none_of(family.cells,
                                     [&](Row cell) { return reports[item][cell].has_value(); }) &&
                std::ranges::any_of(family.cells,
                                    [&](Row cell) -> bool { return problem.collected[cell][item]; }) &&
                std::ranges::any_of(reports[item],
                                    [](std::optional<Row> first) { return first.has_value(); })) {
                absent.append(names[item]);
                std::ranges::for_each(family.cells, [&](Row cell) { problem.collected[cell][item] = false; });
            }
        }
        if (!absent.isEmpty()) {
            problem.notes.append(
                Tr::tr("Taken as not collected where %1, as no record there has a value: %2.")
                    .arg(family.label, absent.join(", ")));
        }
    }
}

QStringList unknowableItems(const Problem& problem) {
    const QStringList& names = problem.items.names;
    std::vector<bool> reported;
    for (const QString& name : names) {
        reported.push_back(!std::ranges::all_of(problem.data().column(name).numbers(), isGap));
    }
    if (!std::ranges::contains(reported, false)) {
        return {};
    }
    std::vector<std::vector<bool>> known(problem.edits.systems.size(), reported);
    for (std::size_t system = 0; system < known.size(); ++system) {
        deduce(problem.edits.systems[system], known[system]);
    }
    QStringList unknowable;
    for (int item = 0; item < names.size(); ++item) {
        for (Row row = 0; !reported[item] && row < problem.data().rowCount(); ++row) {
            if (problem.collected[problem.cells.groupOf[row]][item] &&
                !known[problem.edits.systemOf[row]][item]) {
                unknowable.append(names[item]);
                break;
            }
        }
    }
    return unknowable;
}

} // namespace semblance
