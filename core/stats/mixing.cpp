#include "core/stats/mixing.h"

#include "core/stats/normal.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace semblance {
namespace {

/// Normal scores of the draws; ties share their mean rank.
std::vector<double> normalScores(const std::vector<double>& draws) {
    std::vector<double> sorted = draws;
    std::ranges::sort(sorted);
    std::vector<double> scores(draws.size());
    std::ranges::transform(draws, scores.begin(), [&](double draw) {
        const auto ties = std::ranges::equal_range(sorted, draw);
        const double rank =
            static_cast<double>(ties.begin() - sorted.begin()) + (static_cast<double>(ties.size()) + 1) / 2;
        return normalQuantile((rank - 0.375) / (static_cast<double>(draws.size()) + 0.25));
    });
    return scores;
}

} // namespace

std::optional<Mixing> mixingOf(const std::vector<std::vector<double>>& chains) {
    const std::size_t length = chains.empty() ? 0 : chains.front().size() / 2;
    std::vector<double> draws;
    for (const std::vector<double>& chain : chains) {
        draws.insert(draws.end(), chain.end() - static_cast<std::ptrdiff_t>(2 * length), chain.end());
    }
    if (length < 4 || std::ranges::min(draws) == std::ranges::max(draws)) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(draws.size());
    const double centre = std::accumulate(draws.begin(), draws.end(), 0.0) / count;
    const double squares = std::accumulate(draws.begin(), draws.end(), 0.0, [&](double sum, double draw) {
        return sum + (draw - centre) * (draw - centre);
    });
    draws = normalScores(draws);
    const std::size_t halves = 2 * chains.size();
    const auto n = static_cast<double>(length);
    const auto m = static_cast<double>(halves);

    const double grandMean = std::accumulate(draws.begin(), draws.end(), 0.0) / (n * m);
    double between = 0;
    for (std::size_t index = 0; index < halves; ++index) {
        const std::span half(draws.data() + index * length, length);
        const double mean = std::accumulate(half.begin(), half.end(), 0.0) / n;
        between += (mean - grandMean) * (mean - grandMean) / (m - 1);
        std::ranges::for_each(half, [&](double& draw) { draw -= mean; });
    }
    const auto autocovariance = [&](std::size_t lag) {
        double sum = 0;
        for (std::size_t index = 0; index < halves; ++index) {
            const double* half = draws.data() + index * length;
            sum += std::inner_product(half, half + length - lag, half + lag, 0.0);
        }
        return sum / (n * m);
    };
    const double within = autocovariance(0) * n / (n - 1);
    const double pooled = within * (n - 1) / n + between;
    const auto correlation = [&](std::size_t lag) {
        return lag == 0 ? 1 : 1 - (within - autocovariance(lag)) / pooled;
    };

    // Geyer's initial monotone sequence.
    double time = -1;
    double pair = 2;
    for (std::size_t lag = 0; lag + 1 < length; lag += 2) {
        pair = std::min(pair, correlation(lag) + correlation(lag + 1));
        if (pair <= 0) {
            break;
        }
        time += 2 * pair;
    }
    constexpr double worstRHat = 99; // halves that are each constant would give infinity
    return Mixing{.rHat = std::min(std::sqrt(pooled / within), worstRHat),
                  .effectiveSize = n * m / std::max(time, 1 / std::log10(n * m)),
                  .deviation = std::sqrt(squares / (count - 1))};
}

} // namespace semblance
