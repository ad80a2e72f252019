#include "core/methods/edit_synthesis/pool_builder.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/options.h"
#include "core/methods/edit_synthesis/reports.h"
#include "core/stats/normal.h"

#include <map>
#include <numeric>
#include <set>

namespace semblance::edit_synthesis {
namespace {

constexpr std::size_t mostItems = 200;

std::vector<double> meanMagnitudes(const Frame& frame, std::span<const Row> rows, const Task& task) {
    std::vector<double> sizes;
    for (const std::span<const double> item : frame.items) {
        task.throwIfCancelled();
        double sum = 0;
        double count = 0;
        for (const Row row : rows) {
            if (!isGap(item[row])) {
                sum += std::log1p(std::abs(item[row]));
                ++count;
            }
        }
        sizes.push_back(count > 0 ? std::exp(sum / count) : infinity);
    }
    return sizes;
}

/// `item == c` for each item that is reported as c alone throughout a cell. A normal would blur it.
std::vector<Constraint> constantsOf(const Frame& frame, std::span<const Row> rows, bool wholePool) {
    std::vector<Constraint> constants;
    for (int item = 0; item < std::ssize(frame.items); ++item) {
        Interval seen{infinity, -infinity};
        std::vector<Row> reporting;
        for (const Row row : rows) {
            if (const double value = frame.items[item][row]; !isGap(value) && seen.high <= seen.low) {
                seen = {std::min(seen.low, value), std::max(seen.high, value)};
                reporting.push_back(row);
            }
        }
        // The branches of one company may all report its own figure.
        if (seen.low == seen.high &&
            frame.hasCompanies(reporting, wholePool ? leastCompanies : 2 * leastCompanies)) {
            constants.push_back({.terms = {{item, 1}},
                                 .constant = -seen.low,
                                 .relation = Relation::Equal,
                                 .tolerance = frame.problem.items.units[item].size() / 2,
                                 .total = item});
        }
    }
    return constants;
}

/// The balances under a condition on items that holds for this record. A draw from a continuous model
/// would almost never meet one by chance, so the record's region imposes them. A plain `item == 0` needs
/// no such help: zero is a state of its own.
std::vector<int> balancesInForce(const EditSystem& system, std::span<const double> record) {
    std::vector<int> edits;
    for (int index = 0; index < std::ssize(system.edits); ++index) {
        const auto& [rule, guard, constraint] = system.edits[index];
        if (guard && constraint.relation == Relation::Equal &&
            (constraint.terms.size() > 1 || constraint.constant != 0) &&
            guard->check(record) == Verdict::Pass) {
            edits.push_back(index);
        }
    }
    return edits;
}

void addCell(Pool& pool, const Frame& frame, std::size_t cell, std::span<const double> sizes, bool wholePool,
             const Task& task) {
    const Problem& problem = frame.problem;
    const std::vector<Row>& rows = problem.cells.rows[cell];
    const std::vector<Constraint> constants = constantsOf(frame, rows, wholePool);
    const auto addRegion = [&](const EditSystem& system, const std::vector<Constraint>& extras) {
        pool.regions.emplace_back(system, extras, problem.collected[cell], pool.units, sizes);
        return static_cast<std::uint32_t>(pool.regions.size() - 1);
    };
    std::map<std::pair<std::uint32_t, std::vector<int>>, std::pair<std::uint32_t, std::uint32_t>> regions;
    std::map<std::vector<int>, std::vector<Pool::Record>> groups;
    std::vector<double> values(pool.items());
    for (const Row row : rows) {
        task.throwIfCancelled();
        std::ranges::transform(frame.items, values.begin(),
                               [&](std::span<const double> item) { return item[row]; });
        const EditSystem& system = problem.edits.of(row);
        const std::vector<int> inForce = balancesInForce(system, values);
        const auto [found, isNew] = regions.try_emplace({problem.edits.systemOf[row], inForce});
        if (isNew) {
            std::vector<Constraint> extras = constants;
            for (const int index : inForce) {
                extras.push_back(system.edits[index].constraint);
            }
            const std::uint32_t plain = addRegion(system, {});
            found->second = {extras.empty() ? plain : addRegion(system, extras), plain};
        }
        groups[inForce].push_back({.row = row,
                                   .company = frame.companyOf[row],
                                   .region = found->second.first,
                                   .plainRegion = found->second.second});
    }
    for (auto& [inForce, records] : groups) {
        for (Pool::Record& record : records) {
            record.group = static_cast<std::uint32_t>(pool.groups);
            pool.records.push_back(record);
        }
        ++pool.groups;
    }
}

/// Numbers sort by value. Categories sort by the mean size of their records, except the rare ones, whose
/// place would give that size away.
std::vector<double> sortKeys(const Column& column, const Pool& pool) {
    std::vector<double> keys(pool.size());
    if (column.isNumber()) {
        std::ranges::transform(pool.records, keys.begin(), [&](const Pool::Record& record) {
            return column.isGapAt(record.row) ? infinity : column.numbers()[record.row];
        });
        return keys;
    }
    struct Category {
        double sum = 0;
        double records = 0;
        std::set<std::uint32_t> companies; ///< until there are enough
    };
    std::map<std::int32_t, Category> sizes;
    double overall = 0;
    for (std::size_t record = 0; record < pool.size(); ++record) {
        double size = 0;
        double count = 0;
        for (const double value : pool.valuesOf(record)) {
            size += isGap(value) ? 0 : std::log1p(std::abs(value));
            count += isGap(value) ? 0 : 1;
        }
        auto& [sum, records, companies] = sizes[column.codes()[pool.records[record].row]];
        if (companies.size() < leastCompanies) {
            companies.insert(pool.records[record].company);
        }
        sum += size / std::max(count, 1.0);
        ++records;
        overall += size / std::max(count, 1.0) / static_cast<double>(pool.size());
    }
    std::ranges::transform(pool.records, keys.begin(), [&](const Pool::Record& record) {
        const auto& [sum, records, companies] = sizes[column.codes()[record.row]];
        return companies.size() >= leastCompanies ? sum / records : overall;
    });
    return keys;
}

/// Each kept column that varies becomes a coordinate: its normal scores, with ties in random order.
void addKeptColumns(Pool& pool, const Problem& problem, Random& random) {
    std::vector<std::vector<double>> columns;
    for (const QString& name : problem.roles.keep) {
        if (name == problem.roles.months && !problem.roles.flows.isEmpty()) {
            continue; // the flows are scaled by it instead
        }
        const std::vector<double> keys = sortKeys(problem.data().column(name), pool);
        if (std::ranges::min(keys) == std::ranges::max(keys)) {
            continue;
        }
        std::vector<std::size_t> order(pool.size());
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
        std::ranges::stable_sort(order, {}, [&](std::size_t record) { return keys[record]; });
        std::vector<double>& scores = columns.emplace_back(pool.size());
        for (std::size_t rank = 0; rank < order.size(); ++rank) {
            scores[order[rank]] =
                normalQuantile((static_cast<double>(rank) + 0.5) / static_cast<double>(order.size()));
        }
    }
    pool.keptColumns = columns.size();
    for (std::size_t record = 0; record < pool.size(); ++record) {
        for (const std::vector<double>& scores : columns) {
            pool.kept.push_back(scores[record]);
        }
    }
}

void addValues(Pool& pool, const Frame& frame, const Task& task) {
    const Problem& problem = frame.problem;
    const Column* months = problem.data().find(problem.roles.months);
    pool.values.reserve(pool.size() * pool.items());
    for (Pool::Record& record : pool.records) {
        task.throwIfCancelled();
        for (const std::span<const double> item : frame.items) {
            pool.values.push_back(item[record.row]);
        }
        pool.weights.push_back(frame.weight(record.row));
        if (months != nullptr && !months->isGapAt(record.row)) {
            record.logYear = std::log(months->numbers()[record.row] / 12);
        }
    }
    const double meanWeight =
        std::accumulate(pool.weights.begin(), pool.weights.end(), 0.0) / static_cast<double>(pool.size());
    std::ranges::for_each(pool.weights, [&](double& weight) { weight /= meanWeight; });
}

/// Names a model by its cells.
QString poolLabel(const Problem& problem, std::span<const std::size_t> cells) {
    if (cells.size() == problem.cells.size()) {
        return Tr::tr("All records");
    }
    if (cells.size() == 1) {
        return problem.cellLabel(cells.front());
    }
    const auto industry = [&](std::size_t cell) {
        return groupLabel(problem.data(), industryColumns(problem.roles), problem.cells.rows[cell].front());
    };
    const QString first = industry(cells.front());
    const QString last = industry(cells.back());
    return first == last ? first : Tr::tr("%1 to %2").arg(first, last);
}

} // namespace

Pool buildPool(const Frame& frame, std::span<const std::size_t> cells, Random& random, const Task& task) {
    const Problem& problem = frame.problem;
    Pool pool{.label = poolLabel(problem, cells),
              .itemNames = problem.items.names,
              .units = problem.items.units,

              .groups = 0};
    if (pool.items() > mostItems) {
        throw Error(Tr::tr("There are %1 items, and the limit for one edit-synthesis model is %2.")
                        .arg(pool.items())
                        .arg(mostItems));
    }
    std::vector<Row> rows;
    for (const std::size_t cell : cells) {
        rows.insert(rows.end(), problem.cells.rows[cell].begin(), problem.cells.rows[cell].end());
    }
    std::set<std::uint32_t> companies;
    frame.addCompanies(rows, companies, leastCompanies);
    if (companies.size() < leastCompanies) {
        throw Error(
            Tr::tr("%1: too few records to synthesize. A model needs those of at least %2 companies, or it "
                   "would copy them, and this one has %3. Add records, or pool it with other cells.")
                .arg(pool.label, QString::number(leastCompanies), QString::number(companies.size())));
    }
    for (const QString& name : pool.itemNames) {
        const auto given = problem.study.plan.reliability.find(name);
        pool.reliability.push_back(
            given == problem.study.plan.reliability.end() ? std::nullopt : std::optional(given->second));
        if (problem.roles.money.contains(name)) {
            pool.money.push_back(static_cast<int>(pool.isFlow.size()));
        }
        pool.isFlow.push_back(problem.roles.flows.contains(name));
    }
    const std::vector<double> sizes = meanMagnitudes(frame, rows, task);
    for (const std::size_t cell : cells) {
        task.throwIfCancelled();
        addCell(pool, frame, cell, sizes, cells.size() == 1, task);
    }
    addValues(pool, frame, task);
    addKeptColumns(pool, problem, random);
    findReports(pool, frame, task);
    return pool;
}

} // namespace semblance::edit_synthesis
