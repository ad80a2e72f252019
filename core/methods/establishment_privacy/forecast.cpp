#include "core/methods/establishment_privacy/forecast.h"

#include "core/methods/establishment_privacy/answers.h"

#include <algorithm>

namespace semblance::establishment_privacy {
namespace {

TableForecast summaryOf(std::span<const double> totals, std::span<const double> variances) {
    std::vector<double> errors;
    for (std::size_t group = 0; group < totals.size(); ++group) {
        if (totals[group] > 0) {
            errors.push_back(std::sqrt(variances[group]) / totals[group]);
        }
    }
    const auto tenths = [&](std::ptrdiff_t count) {
        const auto place = errors.begin() + std::ssize(errors) * count / 10;
        std::ranges::nth_element(errors, place);
        return errors.empty() ? gap : *place;
    };
    return {totals.size(), tenths(5), tenths(9)};
}

double averaged(double first, double second) {
    return first * second / (first + second);
}

} // namespace

std::vector<TableForecast> forecast(const Layout& layout, const Design& design, const Item& item,
                                    std::span<const double> byRow) {
    const std::vector<double> values = layout.arranged(byRow);
    const TransformedSum own(item.protection, design.muOf(item, design.ownShare));
    std::vector<double> ownVariances(values.size());
    std::ranges::transform(values, ownVariances.begin(), [&](double value) { return own.variance(value); });
    const std::vector<double> cellTotals = layout.cellTotals(values);
    const std::vector<double> summedVariances = layout.cellTotals(ownVariances);

    std::vector<double> cellVariances = summedVariances;
    std::vector<std::vector<double>> answerVariances;
    for (const Partition& query : layout.queries) {
        const double mu = design.muOf(item, design.queries[answerVariances.size()].share);
        std::vector<double> largest(query.groups);
        for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
            double& value = largest[query.groupOf[cell]];
            value = std::max(value, std::ranges::max(layout.members(values, cell)));
        }
        std::vector<double>& variances = answerVariances.emplace_back(query.totals(cellTotals));
        for (std::size_t group = 0; group < query.groups; ++group) {
            const double bound = own.boundAbove(item.protection.psi(largest[group]));
            const double clipped = std::pow(clippedSum(item.protection, bound, mu).deviation(), 2);
            const double transformed = TransformedSum(item.protection, mu).variance(variances[group]);
            variances[group] = design.mechanism == Mechanism::Best      ? std::min(clipped, transformed)
                               : design.mechanism == Mechanism::Clipped ? clipped
                                                                        : transformed;
        }
        for (std::size_t cell = 0; query.groups == layout.cells() && cell < query.groups; ++cell) {
            cellVariances[cell] = averaged(cellVariances[cell], variances[query.groupOf[cell]]);
        }
    }

    std::vector<TableForecast> forecasts;
    for (const Partition& query : layout.queries) {
        std::vector<double> variances = query.totals(cellVariances);
        if (query.groups < layout.cells()) {
            std::ranges::transform(variances, answerVariances[forecasts.size()], variances.begin(), averaged);
        }
        forecasts.push_back(summaryOf(query.totals(cellTotals), variances));
    }
    for (std::size_t cell = 0; cell < layout.cells(); ++cell) {
        for (double& variance : layout.members(ownVariances, cell)) {
            variance -=
                std::pow(variance / summedVariances[cell], 2) * (summedVariances[cell] - cellVariances[cell]);
        }
    }
    forecasts.push_back(summaryOf(values, ownVariances));
    return forecasts;
}

} // namespace semblance::establishment_privacy
