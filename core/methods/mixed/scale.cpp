#include "core/methods/mixed/scale.h"

#include "core/stats/normal.h"
#include "core/stats/search.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>

namespace semblance::mixed {
namespace {

constexpr std::size_t mostLevels = 12;
/// No draw lies further out than a tenth of a record's share.
constexpr double outermostRank = 0.1;

/// Linear between the knots, and level beyond them.
double interpolate(std::span<const double> from, std::span<const double> to, double at) {
    const std::size_t next = countUpTo(from, at);
    if (next == 0 || next == from.size()) {
        return next == 0 ? to.front() : to.back();
    }
    return std::lerp(to[next - 1], to[next], (at - from[next - 1]) / (from[next] - from[next - 1]));
}

} // namespace

/// A distinct value.
struct Scale::Step {
    double value = 0;
    double score = 0;
    std::size_t count = 0;
    bool common = false;
};

Scale::Scale(std::vector<Amount> amounts, Unit unit, Rare rare, std::span<Rank> ranks)
    : m_unit(unit), m_count(double(amounts.size())), m_bandwidth(0.3 * std::pow(m_count, -0.2)) {
    boost::sort::pdqsort_branchless(amounts.begin(), amounts.end(),
                                    [](const Amount& a, const Amount& b) { return a.value < b.value; });
    double total = 0;
    for (const Amount& amount : amounts) {
        total += amount.weight;
    }
    std::vector<Step> steps;
    double below = 0;
    for (auto first = amounts.begin(), last = first; first != amounts.end(); first = last) {
        double weight = 0;
        for (; last != amounts.end() && last->value == first->value; ++last) {
            weight += last->weight;
        }
        const auto count = std::size_t(last - first);
        const Step step{first->value, normalQuantile((below + weight / 2) / total), count,
                        rare != Rare::Smoothed || count >= crowd};
        steps.push_back(step);
        m_allCommon = m_allCommon && step.common;
        if (step.common) {
            m_heaps.push_back(step.value);
            m_heapStarts.push_back(normalQuantile(below / total));
            m_heapEnds.push_back(normalQuantile((below + weight) / total));
        }
        std::for_each(first, last,
                      [&](const Amount& each) { ranks[each.record] = {float(step.score), step.common}; });
        below += weight;
    }
    if (const double least = steps.front().value; least >= 0) {
        m_least = std::min(least, unit.size());
    }
    if (const double most = steps.back().value; most <= 0) {
        m_most = std::max(most, -unit.size());
    }
    if (rare == Rare::TopCoded) {
        m_least = amounts[2].value;
        m_most = amounts.rbegin()[2].value;
    }

    // A tail holds the outermost records, and ends early at a common value.
    const std::size_t tail =
        std::min(std::size_t(std::clamp(std::sqrt(m_count) / 2, 5.0, 25.0)), (amounts.size() - 1) / 2);
    const auto tailSteps = [tail](auto step) {
        std::size_t size = 0;
        for (std::size_t records = 0; !step->common && (records += step->count) <= tail; ++step) {
            ++size;
        }
        return size;
    };
    const std::size_t low = tailSteps(steps.begin());
    const std::size_t high = tailSteps(steps.rbegin());
    const auto withNeighbors = [&steps](std::size_t size) {
        return std::ptrdiff_t(std::min(size + 2, steps.size()));
    };
    const auto inward = [&](auto first, std::size_t size) {
        // The tail, the step that it starts from, and one more unless the tail alone gives a slope.
        return std::vector<Step>(first, first + (size > 1 ? std::ptrdiff_t(size + 1) : withNeighbors(size)));
    };
    if (low > 0) {
        addTail(inward(steps.begin(), low), low, -1, amounts[2].value);
        std::ranges::reverse(m_scores);
        std::ranges::reverse(m_values);
    }
    for (std::size_t at = low; at + high < steps.size(); ++at) {
        constexpr double finest = 0.004;
        if (at == low || at + high + 1 == steps.size() || steps[at].score > m_scores.back() + finest) {
            m_scores.push_back(steps[at].score);
            m_values.push_back(steps[at].value);
        }
    }
    if (high > 0) {
        addTail(inward(steps.rbegin(), high), high, 1, amounts.rbegin()[2].value);
    }
}

/// Fits a line to the tail's logarithms against their scores, as of a lognormal tail. Where a tail may cross
/// zero, asinh takes the place of the logarithm.
void Scale::addTail(std::span<const Step> inward, std::size_t size, double direction, double third) {
    const Step& start = inward[size];
    double origin = start.score;
    if (start.common) {
        const std::size_t heap = countUpTo(m_heaps, start.value) - 1;
        origin = direction > 0 ? m_heapEnds[heap] : m_heapStarts[heap];
    }
    const bool approachesZero = inward.front().value * direction < 0;
    const double unit = m_unit.size();
    const double width = approachesZero ? unit : std::max(unit, std::abs(inward[(size + 1) / 2].value) / 2);
    const auto logOf = [width](double value) { return std::asinh(value / width); };
    double products = 0;
    double squares = 0;
    for (const Step& step : inward.subspan(1)) {
        const double away = &step == &start ? 0 : step.score - origin;
        products += away * (logOf(step.value) - logOf(start.value));
        squares += away * away;
    }
    const double slope = squares > 0 ? products / squares : 0;
    const double reach = -normalQuantile(outermostRank / m_count) - direction * origin;
    constexpr int knots = 24;
    for (int knot = start.common ? 0 : 1; knot <= knots; ++knot) {
        const double away = direction * std::max(reach, 0.1) * knot / knots;
        m_scores.push_back(origin + away);
        m_values.push_back(width * std::sinh(logOf(start.value) + slope * away));
    }
    // Among a few possible values the extreme one would soon be hit, and to leave it out would give it away.
    if (std::abs(inward[1].value - start.value) <= 20 * unit) {
        (direction > 0 ? m_most : m_least) = third;
    } else {
        m_avoided.emplace_back(inward[0].value, m_unit.round(inward[0].value - direction * unit));
    }
}

double Scale::onCurve(double score) const {
    const double value = bounded(m_unit.round(interpolate(m_scores, m_values, score)));
    for (const auto& [extreme, standIn] : m_avoided) {
        if (value == extreme) {
            return standIn;
        }
    }
    return value;
}

double Scale::blur(double score, Random& random) const {
    // Far out, a record's own share of the distribution is wider than the kernel.
    if (std::abs(score) > 1.5) {
        const double beyond = normalCdf(-std::abs(score)) + (random.uniform() - 0.5) / m_count;
        score = std::copysign(normalQuantile(std::max(beyond, outermostRank / m_count)), score);
    }
    return onCurve((score + m_bandwidth * random.normal()) / std::sqrt(1 + m_bandwidth * m_bandwidth));
}

double Scale::valueAt(double score) const {
    const std::size_t next = countUpTo(m_heapStarts, score);
    return next > 0 && (m_allCommon || score <= m_heapEnds[next - 1]) ? bounded(m_heaps[next - 1])
                                                                      : onCurve(score);
}

double Scale::scoreOf(double value) const {
    return interpolate(m_values, m_scores, value);
}

std::span<const double> Scale::levels() const {
    return m_allCommon && m_heaps.size() <= mostLevels ? std::span(m_heaps) : std::span<const double>();
}

NormalMap::NormalMap(std::vector<double> draws) {
    boost::sort::pdqsort(draws.begin(), draws.end());
    for (int step = -20; step <= 20; ++step) {
        m_scores.push_back(step / 8.0);
        m_draws.push_back(draws[std::size_t(normalCdf(m_scores.back()) * double(draws.size()))]);
    }
}

double NormalMap::operator()(double draw) const {
    const double inside = std::clamp(draw, m_draws.front(), m_draws.back());
    const double slope =
        (m_scores.back() - m_scores.front()) / std::max(m_draws.back() - m_draws.front(), 1e-9);
    return interpolate(m_draws, m_scores, inside) + slope * (draw - inside);
}

} // namespace semblance::mixed
