#include "core/edits/suggested_bounds.h"

#include "core/table/unit.h"

#include <algorithm>

namespace semblance {
namespace {

constexpr std::size_t fewestValues = 5;
constexpr double commonShare = 0.02;
constexpr double fence = 3;
constexpr double tail = 0.005;
constexpr double hbWidth = 7;
/// The least relative spread, so that a heap of equal values does not close the band (Hidiroglou and
/// Berthelot's A).
constexpr double leastSpread = 0.05;

/// Type 7 of Hyndman and Fan, as in R.
double quantileOf(std::vector<double>& values, double share) {
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::nth_element(values.begin(), below, values.end());
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return *below + (place - std::floor(place)) * (above - *below);
}

Band fences(std::vector<double>& values, double leastRange) {
    const double first = quantileOf(values, 0.25);
    const double third = quantileOf(values, 0.75);
    const double range = std::max(third - first, leastRange);
    return {first - fence * range, third + fence * range};
}

Band ofPositive(std::vector<double>& values, BoundsMethod method) {
    if (method == BoundsMethod::HidiroglouBerthelot) {
        const double median = quantileOf(values, 0.5);
        const double below = std::max(median / quantileOf(values, 0.25) - 1, leastSpread);
        const double above = std::max(quantileOf(values, 0.75) / median - 1, leastSpread);
        return {median / (1 + hbWidth * below), median * (1 + hbWidth * above)};
    }
    std::ranges::transform(values, values.begin(), [](double value) { return std::log(value); });
    const Band band = fences(values, leastSpread);
    return {std::exp(band.lower), std::exp(band.upper)};
}

double roundedOutwards(double value, double direction) {
    const double nearest = roundedTo(value, 3);
    if (direction * (nearest - value) >= -1e-12 * std::abs(value)) {
        return nearest;
    }
    return roundedTo(nearest + direction * std::pow(10, std::floor(std::log10(std::abs(value))) - 2), 3);
}

} // namespace

std::vector<double> bandValues(const Table& data, const BandForm& form, std::span<const Row> rows) {
    const std::span<const double> above = data.column(form.numerator).numbers();
    const auto below = form.isRatio() ? data.column(form.denominator).numbers() : std::span<const double>();
    std::vector<double> values;
    values.reserve(rows.size());
    for (const Row row : rows) {
        if (!isGap(above[row]) && (below.empty() || below[row] > 0)) {
            values.push_back(below.empty() ? above[row] : above[row] / below[row]);
        }
    }
    return values;
}

std::optional<Band> suggestBand(std::vector<double> values, BoundsMethod method) {
    if (values.size() < fewestValues) {
        return {};
    }
    const double common = commonShare * static_cast<double>(values.size());
    const auto negative =
        static_cast<double>(std::ranges::count_if(values, [](double value) { return value < 0; }));
    const auto zero = static_cast<double>(std::ranges::count(values, 0.0));
    Band band;
    if (method == BoundsMethod::Quantiles) {
        band = {quantileOf(values, tail), quantileOf(values, 1 - tail)};
    } else if (negative > common) {
        band = fences(values, leastSpread * std::abs(quantileOf(values, 0.5)));
    } else {
        std::erase_if(values, [](double value) { return value <= 0; });
        band = values.empty() ? Band{0, 0} : ofPositive(values, method);
        band.lower = zero > common ? 0 : band.lower;
    }
    return Band{roundedOutwards(band.lower, -1), roundedOutwards(band.upper, 1)};
}

} // namespace semblance
