#include "core/methods/establishment_privacy/design.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/methods/privacy_noise/noise.h"
#include "core/model/problem.h"
#include "core/table/identifiers.h"

#include <algorithm>
#include <numeric>

namespace semblance::establishment_privacy {
namespace {

/// Past this, the estimates under `log` are so skewed that they are of no use.
constexpr double mostLogDeviation = 2;

double scalar(const Settings& settings, const QString& key) {
    return settings.value(settingSpecs(), key).value();
}

std::vector<Item> readItems(const Problem& problem) {
    const Plan& plan = problem.study.plan;
    const auto byItem = [&](const QString& key) {
        auto values = settingOf(plan.settings.byColumn, key);
        for (const auto& [name, value] : values) {
            if (!problem.items.names.contains(name)) {
                throw Error(Tr::tr("%1 names \"%2\", which is not an item.").arg(key, name));
            }
        }
        return values;
    };
    const auto distances = byItem("distance");
    auto offsets = byItem("offset");
    auto weights = byItem("item_weights");
    const auto neighbor = static_cast<Neighbor>(scalar(plan.settings, "neighbor"));
    std::vector<Item> items;
    double total = 0;
    for (const QString& name : problem.items.names) {
        if (!distances.contains(name)) {
            throw Error(
                Tr::tr("The item \"%1\" has no distance, which says how closely it may be known. Give it "
                       "one, such as distance = { %1 = %2 }, or give the column another role.")
                    .arg(name, neighbor == Neighbor::Log ? "0.1" : "0.5"));
        }
        // An inferred unit would tell of the confidential values.
        const Unit unit(plan.units.contains(name) ? plan.units.at(name) : 1);
        items.push_back({{name, neighbor, distances.at(name), offsets.try_emplace(name, 1).first->second},
                         unit,
                         weights.try_emplace(name, 1).first->second});
        total += items.back().share;
    }
    std::ranges::for_each(items, [&](Item& item) { item.share /= total; });
    return items;
}

std::vector<Query> readQueries(const Problem& problem, double share) {
    const std::vector<QStringList> sets =
        queriesOf(problem.roles, problem.study.plan.settings, problem.data());
    std::vector<double> weights = settingOf(problem.study.plan.settings.numbers, "query_weights");
    if (weights.empty()) {
        weights.assign(sets.size(), 1);
    }
    if (weights.size() != sets.size() || std::ranges::any_of(weights, [](double w) { return !(w > 0); })) {
        throw Error(
            Tr::tr("query_weights needs one positive number for each of the %1 queries.").arg(sets.size()));
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<Query> queries;
    for (const QStringList& columns : sets) {
        requirePublic(problem, "queries", columns);
        queries.push_back({columns, share * weights[queries.size()] / total});
    }
    return queries;
}

void requireUsable(const Design& design) {
    double share = design.ownShare;
    std::ranges::for_each(design.queries, [&](const Query& query) { share = std::min(share, query.share); });
    for (const Item& item : design.items) {
        const double mu = design.muOf(item, share);
        if (mu < GaussianMechanism::leastMu ||
            (item.protection.neighbor == Neighbor::Log && item.protection.distance > mostLogDeviation * mu)) {
            throw Error(
                Tr::tr("The budget is spread so thin that the answers for \"%1\" would be noise alone. Ask "
                       "for fewer queries or files, lower its distance, or raise mu.")
                    .arg(item.protection.item));
        }
    }
}

} // namespace

std::vector<QStringList> queriesOf(const Roles& roles, const Settings& settings, const Table& data) {
    if (const auto found = settings.columnSets.find("queries"); found != settings.columnSets.end()) {
        return found->second;
    }
    QStringList codes = roles.cells;
    std::ranges::copy_if(roles.keep, std::back_inserter(codes), [&](const QString& name) {
        return !data.column(name).isNumber() || isCodeName(name);
    });
    std::vector<QStringList> sets{{}};
    std::ranges::transform(codes, std::back_inserter(sets),
                           [](const QString& name) { return QStringList{name}; });
    if (codes.size() > 1) {
        sets.push_back(codes);
    }
    return sets;
}

Design readDesign(const Problem& problem) {
    if (!problem.roles.weight.isEmpty()) {
        throw Error(Tr::tr("establishment-privacy takes a census, in which it is public who is in the file. "
                           "It cannot use the weight \"%1\".")
                        .arg(problem.roles.weight));
    }
    const Settings& settings = problem.study.plan.settings;
    // Under the logarithm, the largest members make most of a total's error, and tables gain less.
    const bool logs = static_cast<Neighbor>(scalar(settings, "neighbor")) == Neighbor::Log;
    const double ownShare = settings.given.contains("own_share") ? scalar(settings, "own_share")
                            : logs                               ? 0.5
                                                                 : 0.25;
    Design design{.items = readItems(problem),
                  .queries = readQueries(problem, 1 - ownShare),
                  .mu = scalar(settings, "mu"),
                  .implicates = static_cast<int>(scalar(settings, "syntheses")),
                  .mechanism = static_cast<Mechanism>(scalar(settings, "mechanism"))};
    design.ownShare = design.queries.empty() ? 1 : ownShare;
    requireUsable(design);
    return design;
}

void requirePublic(const Problem& problem, const QString& key, const QStringList& columns) {
    for (const QString& name : columns) {
        if (!problem.roles.cells.contains(name) && !problem.roles.keep.contains(name)) {
            throw Error(Tr::tr("%1 names \"%2\", which is not public. Make it a kept column, if it may be "
                               "released as it is.")
                            .arg(key, name));
        }
    }
}

void requireAmounts(const Problem& problem) {
    for (const QString& name : problem.items.names) {
        const std::span<const double> values = problem.data().column(name).numbers();
        const auto found = std::ranges::find_if_not(values, [](double value) { return value >= 0; });
        if (found != values.end()) {
            throw Error((isGap(*found)
                             ? Tr::tr("%1 has no value for \"%2\". Formal privacy needs complete items: "
                                      "impute the gaps first, or write 0 for none.")
                             : Tr::tr("%1 has a negative \"%2\". Formal privacy takes amounts of zero "
                                      "or more: correct it, or leave the item out."))
                            .arg(problem.recordLabel(static_cast<Row>(found - values.begin())), name));
        }
    }
}

} // namespace semblance::establishment_privacy
