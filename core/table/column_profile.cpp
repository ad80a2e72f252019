#include "core/table/column_profile.h"

#include <algorithm>

namespace semblance {
namespace {

constexpr std::size_t barCount = 20;

ColumnProfile profileOfText(const Column& column) {
    ColumnProfile profile;
    profile.bars.resize(column.labels().size());
    for (const std::int32_t code : column.codes()) {
        ++(code == Column::noLabel ? profile.gaps : profile.bars[code]);
    }
    const std::size_t shown = std::min(barCount, profile.bars.size());
    std::ranges::partial_sort(profile.bars, profile.bars.begin() + std::ptrdiff_t(shown), std::greater());
    profile.bars.resize(shown);
    profile.bars.shrink_to_fit();
    return profile;
}

template <class Scale>
std::vector<std::size_t> histogram(std::span<const double> values, double least, double most, Scale scale) {
    std::vector<std::size_t> bars(barCount);
    const double start = scale(least);
    const double perBar = barCount / (scale(most) - start);
    for (const double value : values) {
        if (!isGap(value)) {
            const double bar = (scale(value) - start) * perBar;
            ++bars[bar >= 0 && bar < barCount ? std::size_t(bar) : barCount - 1];
        }
    }
    return bars;
}

} // namespace

ColumnProfile profileOf(const Column& column) {
    if (!column.isNumber()) {
        return profileOfText(column);
    }
    ColumnProfile profile;
    const std::span<const double> values = column.numbers();
    double least = INFINITY;
    double most = -INFINITY;
    for (const double value : values) {
        profile.gaps += isGap(value) ? 1 : 0;
        profile.zeros += value == 0 ? 1 : 0;
        least = std::min(least, value);
        most = std::max(most, value);
    }
    const std::size_t present = values.size() - profile.gaps;
    if (present == 0) {
        return profile;
    }
    profile.least = least;
    profile.most = most;
    if (least == most) {
        profile.bars = {present};
        return profile;
    }
    profile.bars = histogram(values, least, most, std::identity());
    // Skewed: one bar would dwarf the rest, and it is not just a common value of a small count.
    profile.logarithmic = 2 * std::ranges::max(profile.bars) > present && most - least > double(barCount);
    if (profile.logarithmic) {
        profile.bars = histogram(values, least, most, [](double value) {
            return std::copysign(std::log(1 + std::abs(value)), value);
        });
    }
    return profile;
}

} // namespace semblance
