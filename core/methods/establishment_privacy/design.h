#pragma once

#include "core/model/guarantee.h"
#include "core/model/plan.h"
#include "core/table/unit.h"

namespace semblance {
struct Problem;
}

namespace semblance::establishment_privacy {

enum class Mechanism : std::uint8_t { Best, Clipped, Transformed };

struct Item {
    Neighborhood protection;
    Unit unit;
    double share = 1; ///< of the squared budget; the items' shares add up to 1
};

struct Query {
    QStringList columns;
    double share = 1; ///< of an item's squared budget; with the own answers', they add up to 1
};

/// What is asked of the data, and at what cost. All of it comes from the plan.
struct Design {
    std::vector<Item> items;
    std::vector<Query> queries;
    double ownShare = 1; ///< for each establishment's own answer
    double mu = 1;
    int implicates = 1;
    Mechanism mechanism = Mechanism::Best;

    /// What one implicate spends on a query of that share. Budgets add in squares.
    double muOf(const Item& item, double share) const {
        return mu * std::sqrt(item.share * share / implicates);
    }
};

inline constexpr const char* methodName = "establishment-privacy";

const std::vector<SettingSpec>& settingSpecs();

/// The queries of a plan, or else the default ones: the total, each public code, and all of those crossed.
std::vector<QStringList> queriesOf(const Roles& roles, const Settings& settings, const Table& data);

/// Throws an Error that names the setting at fault. Reads no confidential value.
Design readDesign(const Problem& problem);

/// Throws an Error unless the columns that a setting names are cells or kept.
void requirePublic(const Problem& problem, const QString& key, const QStringList& columns);

/// Throws an Error for an item with a gap or a negative value, for which there is no guarantee.
void requireAmounts(const Problem& problem);

} // namespace semblance::establishment_privacy
