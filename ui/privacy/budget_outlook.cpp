#include "ui/privacy/budget_outlook.h"

#include "core/base/error.h"
#include "core/table/unit.h"

#include <algorithm>
#include <array>

namespace semblance {
namespace {

std::array<double, 3> sizesOf(const Column& item) {
    std::vector<double> values;
    std::ranges::copy_if(item.numbers(), std::back_inserter(values), [](double value) { return value > 0; });
    if (values.empty()) {
        return {};
    }
    const auto at = [&](std::ptrdiff_t percent) {
        const auto place = values.begin() + (std::ssize(values) - 1) * percent / 100;
        std::ranges::nth_element(values, place);
        return roundedTo(*place, 2);
    };
    return {at(50), at(99), at(100)};
}

} // namespace

BudgetOutlook budgetOutlook(const Problem& problem, const QString& item) {
    using namespace establishment_privacy;
    BudgetOutlook outlook;
    for (const QString& name : problem.items.names) {
        outlook.items.push_back({name, sizesOf(problem.data().column(name))});
    }
    try {
        outlook.design = readDesign(problem);
        requireAmounts(problem);
    } catch (const Error& error) {
        outlook.error = error.message();
        return outlook;
    }
    if (const Design& design = outlook.design; !design.items.empty()) {
        const Item& chosen = design.items[std::max<qsizetype>(0, problem.items.names.indexOf(item))];
        outlook.forecasts =
            forecast(layOut(problem.data(), problem.data().rowCount(), design.queries, NoiseKey(0)), design,
                     chosen, problem.data().column(chosen.protection.item).numbers());
    }
    return outlook;
}

} // namespace semblance
