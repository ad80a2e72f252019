#include "ui/plots/axis_scale.h"

#include "core/stats/extent.h"
#include "core/stats/log_map.h"
#include "ui/widgets/numbers.h"

#include <algorithm>
#include <array>

namespace semblance {
namespace {

constexpr double stripWidth = 0.05;
constexpr double margin = 0.04;
constexpr std::size_t blockSize = 512;

using Range = Extent::Range;

bool isSkewed(const Extent& extent) {
    return extent.nonZeros > 0 && std::max(extent.positive.most, extent.negative.most) >
                                      7 * extent.sizeSum / double(extent.nonZeros);
}

Range rangeOf(const Extent& extent) {
    Range range = extent.positive;
    range.add({-extent.negative.most, -extent.negative.least});
    if (extent.zeros || range.isEmpty()) {
        range.add({0, 0});
    }
    return range;
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `rough`.
double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double digit = rough / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

std::vector<double> evenValues(double least, double most, double count, bool whole) {
    const double step = std::max(roundStep((most - least) / std::max(count, 1.0)), whole ? 1.0 : 0.0);
    std::vector<double> values;
    for (int index = 0; index <= int(count) + 1; ++index) {
        if (const double value = (std::ceil(least / step) + index) * step; value <= most + step * 1e-9) {
            values.push_back(value);
        }
    }
    return values;
}

std::vector<double> logValues(double least, double most, double count) {
    const double decades = std::log10(most / least);
    if (decades < 0.9) {
        return evenValues(least, most, count, false);
    }
    const double perDecade = count / decades;
    const std::vector<double> digits = perDecade >= 3.3   ? std::vector<double>{1, 2, 5}
                                       : perDecade >= 2.1 ? std::vector<double>{1, 3}
                                                          : std::vector<double>{1};
    const int stride = int(std::ceil(1 / std::max(perDecade, 1e-3)));
    std::vector<double> values;
    for (int power = int(std::floor(std::log10(least))); power <= std::log10(most); ++power) {
        for (const double digit : digits) {
            const double value = digit * std::pow(10, power);
            if (power % stride == 0 && value >= least && value <= most) {
                values.push_back(value);
            }
        }
    }
    return values;
}

} // namespace

AxisScale AxisScale::linear(double least, double most) {
    AxisScale scale;
    scale.m_least = least;
    scale.m_most = most > least ? most : least + std::max(1.0, std::abs(least));
    return scale;
}

AxisScale AxisScale::fit(const std::vector<Column>& columns, Kind kind, const std::vector<double>& also) {
    Extent extent;
    for (const Column& column : columns) {
        extent.add(column.numbers());
    }
    const bool log = kind == Kind::Log || (kind == Kind::Automatic && isSkewed(extent));
    const bool whole = extent.whole;
    extent.add(also);

    if (!log) {
        const Range range = rangeOf(extent);
        const double width = range.most - range.least;
        const double room = width > 0 ? margin * width : std::max(margin * std::abs(range.most), 1.0);
        const double pad = std::max(room, whole ? 0.6 : 0.0);
        AxisScale scale = linear(range.least - pad, range.most + pad);
        scale.m_whole = whole;
        return scale;
    }

    const auto logZone = [](const Range& sizes) {
        const double least = sizes.isEmpty() ? 0 : std::log(sizes.least);
        const double most = sizes.isEmpty() ? std::log(10) : std::log(sizes.most);
        const double pad = most > least ? margin * (most - least) : 1;
        return LogZone{{}, least - pad, most + pad};
    };
    AxisScale scale;
    scale.m_log = true;
    scale.m_positive = logZone(extent.positive);
    scale.m_negative = logZone(extent.negative);
    const double strip = extent.zeros || !extent.negative.isEmpty() ? stripWidth : 0;
    const double below = scale.m_negative.most - scale.m_negative.least;
    const double above = scale.m_positive.most - scale.m_positive.least;
    const double negativeShare = extent.negative.isEmpty()   ? 0
                                 : extent.positive.isEmpty() ? 0.85
                                                             : std::clamp(below / (below + above), 0.12, 0.7);
    scale.m_negative.zone = {0, negativeShare * (1 - strip)};
    scale.m_zeros = {scale.m_negative.zone.to, scale.m_negative.zone.to + strip};
    scale.m_positive.zone = {scale.m_zeros.to, 1};
    return scale;
}

void AxisScale::position(std::span<const double> values, double* positions) const {
    if (!m_log) {
        std::ranges::transform(values, positions, [least = m_least, width = m_most - m_least](double value) {
            return (value - least) / width;
        });
        return;
    }
    const auto slopeOf = [](const LogZone& side) { return side.zone.width() / (side.most - side.least); };
    const LogMap map{.negative = {m_negative.least, m_negative.zone.width() > 0 ? m_negative.zone.to : -1,
                                  -slopeOf(m_negative)},
                     .zero = (m_zeros.from + m_zeros.to) / 2,
                     .positive = {m_positive.least, m_positive.zone.from, slopeOf(m_positive)}};
    map.apply(values, positions);
}

double AxisScale::position(double value) const {
    double at = 0;
    position({&value, 1}, &at);
    return at;
}

void AxisScale::forEachBlock(std::span<const double> values, auto visit) const {
    std::array<double, blockSize> positions{};
    for (std::size_t first = 0; first < values.size(); first += blockSize) {
        const std::size_t count = std::min(blockSize, values.size() - first);
        position(values.subspan(first, count), positions.data());
        visit(first, std::span<const double>(positions).first(count));
    }
}

double AxisScale::value(double position) const {
    if (!m_log) {
        return m_least + position * (m_most - m_least);
    }
    if (position >= m_zeros.to || m_zeros.width() == 0) {
        return m_positive.size((position - m_positive.zone.from) / m_positive.zone.width());
    }
    if (position < m_zeros.from && m_negative.zone.width() > 0) {
        return -m_negative.size((m_negative.zone.to - position) / m_negative.zone.width());
    }
    return 0;
}

AxisScale::Zone AxisScale::positiveZone() const {
    return m_log ? m_positive.zone : Zone{std::clamp(position(0), 0.0, 1.0), 1};
}

AxisScale::Zone AxisScale::negativeZone() const {
    return m_log ? m_negative.zone : Zone{0, std::clamp(position(0), 0.0, 1.0)};
}

std::vector<Tick> AxisScale::ticks(int most) const {
    const double count = std::max(most, 2);
    std::vector<double> values;
    if (m_log) {
        // The label of zero comes first, and the others keep their distance from it.
        const bool strip = m_zeros.width() > 0;
        if (strip) {
            values.push_back(0);
        }
        for (const auto& [side, sign] : {std::pair(m_negative, -1.0), std::pair(m_positive, 1.0)}) {
            if (side.zone.width() == 0) {
                continue;
            }
            for (const double size : logValues(side.size(0), side.size(1), count * side.zone.width())) {
                if (!strip || std::abs(position(sign * size) - position(0)) > 0.7 / count) {
                    values.push_back(sign * size);
                }
            }
        }
        std::ranges::sort(values);
    } else {
        values = evenValues(m_least, m_most, count, m_whole);
    }

    const bool needsDigits = std::ranges::any_of(values, [](double each) {
        return formatNumber(each / 1e3, 4) != formatNumber(each / 1e3, 12) &&
               formatNumber(each / 1e9, 4) != formatNumber(each / 1e9, 12);
    });
    std::vector<Tick> ticks;
    for (const double each : values) {
        ticks.push_back({position(each), needsDigits ? formatNumber(each, 12) : formatCompact(each)});
    }
    return ticks;
}

std::vector<double> AxisScale::binEdges(int bins) const {
    std::vector<double> edges;
    if (!m_log) {
        // Bars of whole numbers hold equally many of them, or the histogram would be a comb.
        const double rough = (m_most - m_least) / bins;
        const double step = m_whole ? std::ceil(rough) : rough;
        const double first = m_whole ? std::floor(m_least + 0.5) - 0.5 : m_least;
        for (int bin = 0; bin <= bins + 2 && (edges.empty() || edges.back() < 1 - 1e-9); ++bin) {
            edges.push_back(std::clamp(position(first + bin * step), 0.0, 1.0));
        }
        return edges;
    }
    for (const Zone& zone : {m_negative.zone, m_zeros, m_positive.zone}) {
        const int parts = zone == m_zeros ? 1 : std::max(1, int(std::lround(bins * zone.width())));
        for (int part = 0; zone.width() > 0 && part < parts; ++part) {
            edges.push_back(zone.from + zone.width() * part / parts);
        }
    }
    edges.push_back(1);
    return edges;
}

std::vector<double> AxisScale::count(std::span<const double> values, std::span<const double> weights) const {
    std::vector<double> counts(slices + 1);
    std::array<int, blockSize> sliceOf{};
    forEachBlock(values, [&](std::size_t first, std::span<const double> positions) {
        std::ranges::transform(positions, sliceOf.begin(), [](double at) {
            // The order of the arguments sends a gap to the extra slice.
            return int(std::min(double{slices}, std::min(std::max(at * slices, 0.0), slices - 1.0)));
        });
        for (std::size_t at = 0; at < positions.size(); ++at) {
            counts[sliceOf[at]] += weights.empty() ? 1 : weights[first + at];
        }
    });
    counts.pop_back();
    return counts;
}

Positions AxisScale::place(std::span<const double> values) const {
    std::vector<float> positions(values.size());
    // Each axis has its own scatter, or records that are zero on both would form a diagonal.
    const auto salt = std::uint32_t(std::hash<double>()(m_positive.most) | 1U);
    const double spread = 0.6 * m_zeros.width() * 0x1p-32;
    forEachBlock(values, [=, placed = positions.data()](std::size_t first, std::span<const double> exact) {
        for (std::size_t at = 0; at < exact.size(); ++at) {
            std::uint32_t hash = std::uint32_t(first + at) * 0x9e3779b9U;
            hash = (hash ^ (hash >> 15)) * salt;
            const double shifted = exact[at] + std::int32_t(hash) * (values[first + at] == 0 ? spread : 0.0);
            const auto rounded = float(shifted);
            const float raised = rounded < 0 ? 0.0F : rounded;
            placed[first + at] = raised > 1 ? 1.0F : raised;
        }
    });
    return std::make_shared<const std::vector<float>>(std::move(positions));
}

} // namespace semblance
