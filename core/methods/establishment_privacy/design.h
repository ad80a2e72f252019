#pragma once

#include "core/model/guarantee.h"
#include "core/table/unit.h"

#include <QStringList>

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

} // namespace semblance::establishment_privacy
