#pragma once

#include "core/methods/establishment_privacy/forecast.h"
#include "core/model/problem.h"

#include <array>

namespace semblance {

/// What the budget editor shows of a plan for establishment privacy.
struct BudgetOutlook {
    struct Item {
        QString name;
        /// A typical, a large and the largest establishment's value, to two digits.
        std::array<double, 3> sizes{};
    };

    std::vector<Item> items;
    QString error; ///< why there is no design and no forecast
    establishment_privacy::Design design;
    /// For one of the items: by query, and then for single establishments.
    std::vector<establishment_privacy::TableForecast> forecasts;
};

/// The forecasts are for `item`, or else the first.
BudgetOutlook budgetOutlook(const Problem& problem, const QString& item);

} // namespace semblance
