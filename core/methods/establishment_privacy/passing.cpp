#include "core/methods/establishment_privacy/passing.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/edits/nearest_passing.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace semblance::establishment_privacy {
namespace {

using Record = std::vector<double>;
using Values = std::span<std::vector<double>>;

void load(Values values, std::size_t member, Record& record) {
    std::ranges::transform(values, record.begin(), [&](const auto& item) { return item[member]; });
}

/// The cheapest passing record that differs in one item, if there is one. It spares most records the solver.
std::optional<Record> changeOne(const EditSystem& system, std::span<const Unit> units, const Record& record,
                                std::span<const double> costs) {
    std::optional<Record> best;
    double leastCost = std::numeric_limits<double>::infinity();
    Record trial = record;
    for (const Edit& edit : system.edits) {
        if (edit.check(record) != Verdict::Fail) {
            continue;
        }
        double excess = edit.constraint.constant;
        for (const Term& term : edit.constraint.terms) {
            excess += term.coefficient * record[term.item];
        }
        for (const auto& [item, coefficient] : edit.constraint.terms) {
            const double steps = units[item].steps(record[item] - excess / coefficient);
            for (const double whole : {std::floor(steps), std::ceil(steps)}) {
                trial[item] = units[item].value(whole) + 0.0;
                const double cost = costs[item] * std::abs(trial[item] - record[item]);
                if (cost < leastCost && system.passes(trial)) {
                    best = trial;
                    leastCost = cost;
                }
            }
            trial[item] = record[item];
        }
    }
    return best;
}

bool moveFailing(const Design& design, const BoundRules& edits, Values values, const Task& task) {
    std::vector<Unit> units;
    std::vector<TransformedSum> own;
    for (const Item& item : design.items) {
        units.push_back(item.unit);
        own.emplace_back(item.protection, design.muOf(item, design.ownShare));
    }
    constexpr std::size_t block = 1024;
    const std::size_t count = edits.systemOf.size();
    std::atomic<bool> moved = false;
    parallelFor((count + block - 1) / block, [&](std::size_t index) {
        Record record(values.size());
        std::vector<double> costs(values.size());
        for (auto member = static_cast<Row>(index * block); member < std::min(count, (index + 1) * block);
             ++member) {
            load(values, member, record);
            if (edits.of(member).passes(record)) {
                continue;
            }
            task.throwIfCancelled();
            std::ranges::transform(own, record, costs.begin(), [](const TransformedSum& sum, double value) {
                return 1 / std::sqrt(sum.variance(value));
            });
            std::optional<Record> nearest = changeOne(edits.of(member), units, record, costs);
            nearest = nearest ? nearest : nearestPassing(edits.of(member), units, record, costs);
            if (!nearest) {
                throw Error(Tr::tr("No record passes the edits with items of zero or more in whole units. If "
                                   "an item has decimals, give its unit in the plan."));
            }
            for (std::size_t item = 0; item < values.size(); ++item) {
                values[item][member] = (*nearest)[item];
            }
            moved = true;
        }
    });
    return moved;
}

/// Shares what each group lacks of one item among its members, by the roots of their values.
void giveBack(const Layout& layout, const Partition& groups, std::span<const double> cellTargets,
              const BoundRules& edits, const Unit& unit, std::size_t item, Values values) {
    std::vector<double> roots(values[item].size());
    std::ranges::transform(values[item], roots.begin(), [](double value) { return std::sqrt(value); });
    std::vector<double> rootsLeft = groups.totals(layout.cellTotals(roots));
    std::vector<double> lacking = groups.totals(cellTargets);
    std::ranges::transform(lacking, groups.totals(layout.cellTotals(values[item])), lacking.begin(),
                           std::minus());
    Record record(values.size());
    for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
        const std::uint32_t group = groups.groupOf[cell];
        for (auto member = static_cast<Row>(layout.starts[cell]); member < layout.starts[cell + 1];
             ++member) {
            double& value = values[item][member];
            const double share = value > 0 ? roots[member] / std::max(rootsLeft[group], roots[member]) : 0;
            rootsLeft[group] -= roots[member];
            load(values, member, record);
            for (const double part : {1.0, 0.5, 0.25}) {
                record[item] = unit.round(value + part * share * lacking[group]);
                if (record[item] == value || edits.of(member).passes(record)) {
                    lacking[group] -= record[item] - value;
                    value = record[item];
                    break;
                }
            }
        }
    }
}

} // namespace

void makePassing(const Layout& layout, const Design& design, BoundRules edits, Values values,
                 const Task& task) {
    std::vector<std::vector<double>> targets;
    for (int item = 0; item < std::ssize(values); ++item) {
        targets.push_back(layout.cellTotals(values[item]));
        for (EditSystem& system : edits.systems) {
            system.edits.push_back({.rule = -1 - item, .constraint = {.terms = {{item, -1}}}});
        }
    }
    if (!moveFailing(design, edits, values, task)) {
        return;
    }
    std::vector<Partition> levels = layout.queries;
    levels.push_back({std::vector<std::uint32_t>(layout.cells()), 1});
    levels.push_back({levels.back().groupOf, layout.cells()});
    std::iota(levels.back().groupOf.begin(), levels.back().groupOf.end(), 0);
    std::ranges::stable_sort(levels, std::greater(), &Partition::groups);
    for (const Partition& groups : levels) {
        for (std::size_t item = 0; item < values.size(); ++item) {
            task.throwIfCancelled();
            giveBack(layout, groups, targets[item], edits, design.items[item].unit, item, values);
        }
    }
}

} // namespace semblance::establishment_privacy
