#include "core/methods/commuting/flows.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/table/grouping.h"

#include <algorithm>
#include <map>

namespace semblance::commuting {
namespace {

void requireComplete(const Column& column, const QString& where) {
    for (Row row = 0; row < column.size(); ++row) {
        if (column.isGapAt(row)) {
            throw Error(
                Tr::tr("Row %1 of %2 has no \"%3\".").arg(QString::number(row + 1), where, column.name()));
        }
    }
}

std::span<const double> amountsOf(const Column& column, const QString& where, bool whole) {
    requireComplete(column, where);
    for (Row row = 0; row < column.size(); ++row) {
        const double value = column.isNumber() ? column.numbers()[row] : -1;
        if (value < 0 || value > mostJobs || (whole && value != std::rint(value))) {
            throw Error((whole ? Tr::tr("In row %1 of %2, \"%3\" is not a whole number from 0 to 16 million.")
                               : Tr::tr("In row %1 of %2, \"%3\" is not a number from 0 to 16 million."))
                            .arg(QString::number(row + 1), where, column.name()));
        }
    }
    return column.numbers();
}

/// The group of each row, and the labels of each group.
std::pair<std::vector<std::uint32_t>, Table> classesOf(const Table& file, const QStringList& columns) {
    if (columns.isEmpty()) {
        return {std::vector<std::uint32_t>(file.rowCount()), {}};
    }
    Grouping grouping = groupBy(file, columns);
    const std::vector<Row> firstRows = firstRowsOf(grouping);
    return {std::move(grouping.groupOf), file.select(columns).take(firstRows)};
}

} // namespace

Flows tidied(std::vector<Flow> flows) {
    const auto key = [](const Flow& flow) {
        return std::pair(std::uint64_t{flow.work} << 32U | flow.stratum, flow.home);
    };
    std::ranges::sort(flows, {}, key);
    std::size_t kept = 0;
    for (const Flow& flow : flows) {
        if (kept > 0 && key(flows[kept - 1]) == key(flow)) {
            flows[kept - 1].jobs += flow.jobs;
        } else if (flow.jobs > 0) {
            flows[kept++] = flow;
        }
    }
    flows.resize(kept);
    return flows;
}

std::span<const Flow> flowsOf(const Flows& flows, Block first, Block end) {
    return {std::ranges::lower_bound(flows, first, {}, &Flow::work),
            std::ranges::lower_bound(flows, end, {}, &Flow::work)};
}

Jobs readJobs(const Table& file, const Design& design, const Geography& geography) {
    const QString where = Tr::tr("the data");
    const QStringList year = design.year.isEmpty() ? QStringList() : QStringList{design.year};
    for (const QString& name : year + QStringList{design.work}) {
        requireComplete(file.column(name), where);
    }
    const auto counts = design.count.isEmpty() ? std::span<const double>()
                                               : amountsOf(file.column(design.count), where, true);
    const auto [yearOf, yearLabels] = classesOf(file, year);
    const auto [stratumOf, strataLabels] = classesOf(file, design.strata);
    const std::vector<Block> works = geography.blocksOf(file.column(design.work));
    const std::vector<Block> homes = geography.blocksOf(file.column(design.home));
    Jobs jobs{std::vector<Flows>(std::max<std::size_t>(yearLabels.rowCount(), 1)), yearLabels, strataLabels};
    for (Row row = 0; row < works.size(); ++row) {
        jobs.years[yearOf[row]].push_back(
            {works[row], stratumOf[row], homes[row], counts.empty() ? 1 : counts[row]});
    }
    parallelFor(jobs.years.size(),
                [&](std::size_t index) { jobs.years[index] = tidied(std::move(jobs.years[index])); });
    return jobs;
}

std::pair<Flows, std::vector<std::uint32_t>> readPrior(const Design& design, const Geography& geography,
                                                       const Jobs& jobs) {
    const Table& table = design.prior;
    const QString where = Tr::tr("the prior");
    const auto blocks = [&](const QString& name, const QString& other) {
        const Column column = columnOf(table, "prior", {name, other});
        requireComplete(column, where);
        return geography.blocksOf(column);
    };
    const std::vector<Block> works = blocks("work", design.work);
    const std::vector<Block> homes = blocks("home", design.home);
    const std::span<const double> counts =
        amountsOf(columnOf(table, "prior", {"jobs", design.count}), where, false);

    QStringList strata = design.strata;
    strata.removeIf([&](const QString& name) { return table.find(name) == nullptr; });
    const auto [stratumOf, labels] = classesOf(table, strata);
    Flows flows(works.size());
    for (Row row = 0; row < works.size(); ++row) {
        flows[row] = {works[row], stratumOf[row], homes[row], counts[row]};
    }
    flows = tidied(std::move(flows));
    if (flows.empty()) {
        throw Error(Tr::tr("The prior has no jobs."));
    }

    std::map<QString, std::uint32_t> known;
    for (Row row = 0; row < labels.rowCount(); ++row) {
        known[groupLabel(labels, strata, row)] = row;
    }
    std::vector<std::uint32_t> matching(std::max<std::size_t>(jobs.strataLabels.rowCount(), 1));
    for (Row row = 0; row < jobs.strataLabels.rowCount(); ++row) {
        matching[row] =
            known.try_emplace(groupLabel(jobs.strataLabels, strata, row), known.size()).first->second;
    }
    return {std::move(flows), matching};
}

Flows withChanges(Flows flows, const Design& design, const Geography& geography, double after, double upTo) {
    const Table& table = design.changes;
    if (table.columnCount() == 0) {
        return flows;
    }
    const QString where = Tr::tr("the changes of blocks");
    const auto blocks = [&](const char* name) {
        requireComplete(columnOf(table, "changes", {name}), where);
        return geography.blocksOf(columnOf(table, "changes", {name}));
    };
    const std::vector<Block> from = blocks("from");
    const std::vector<Block> to = blocks("to");
    const std::span<const double> shares = amountsOf(columnOf(table, "changes", {"share"}), where, false);
    const Column years = columnOf(table, "changes", {"year"});
    std::map<double, std::multimap<Block, Row>> changesByYear;
    for (Row row = 0; row < years.size(); ++row) {
        bool isNumber = false;
        const double year = years.textAt(row).toDouble(&isNumber);
        if (!isNumber || shares[row] == 0) {
            throw Error(
                Tr::tr("Row %1 of the changes of blocks needs a year, and a share above 0.").arg(row + 1));
        }
        if (year > after && year <= upTo) {
            changesByYear[year].emplace(from[row], row);
        }
    }
    for (const auto& [year, changes] : changesByYear) {
        for (Block Flow::* end : {&Flow::work, &Flow::home}) {
            for (Flow flow : std::exchange(flows, {})) {
                const auto [first, last] = changes.equal_range(flow.*end);
                if (first == last) {
                    flows.push_back(flow);
                }
                const double jobs = flow.jobs;
                for (auto change = first; change != last; ++change) {
                    flow.*end = to[change->second];
                    flow.jobs = jobs * shares[change->second];
                    flows.push_back(flow);
                }
            }
        }
    }
    return changesByYear.empty() ? std::move(flows) : tidied(std::move(flows));
}

} // namespace semblance::commuting
