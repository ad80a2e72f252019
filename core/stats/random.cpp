#include "core/stats/random.h"

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>

#include <cmath>
#include <numeric>
#include <random>
#include <vector>

namespace semblance {
namespace {

pcg64_fast seededEngine(std::uint64_t seed, std::initializer_list<std::uint64_t> keys) {
    std::vector<std::uint64_t> words{seed, seed >> 32U};
    for (const std::uint64_t key : keys) {
        words.insert(words.end(), {key, key >> 32U});
    }
    std::seed_seq sequence(words.begin(), words.end());
    return pcg64_fast{sequence};
}

} // namespace

Random::Random(std::uint64_t seed, std::initializer_list<std::uint64_t> keys)
    : m_engine(seededEngine(seed, keys)) {}

std::size_t Random::choose(std::span<const double> weights, double total) {
    double left = uniform() * total;
    std::size_t chosen = 0;
    for (std::size_t index = 0; index < weights.size() && left > 0; ++index) {
        chosen = weights[index] > 0 ? index : chosen;
        left -= weights[index];
    }
    return chosen;
}

std::optional<Random::Other> Random::chooseOther(std::span<double> weights, std::size_t present) {
    const double own = std::exchange(weights[present], 0);
    const double others = std::reduce(weights.begin(), weights.end());
    std::optional<Other> other;
    if (others > 0) {
        const std::size_t index = choose(weights, others);
        other = {index, others / (others - weights[index] + own)};
    }
    weights[present] = own;
    return other;
}

double Random::normal() {
    return boost::random::normal_distribution<double>()(m_engine);
}

double Random::exponential() {
    return boost::random::exponential_distribution<double>()(m_engine);
}

// Rejection from a uniform, normal or shifted exponential proposal (Robert 1995).
double Random::normalBetween(double low, double high) {
    if (-high > low) {
        return -normalBetween(-high, -low);
    }
    const double nearest = std::max(low, 0.0);
    if ((high - low) * std::max(1.0, nearest) < 1.5) {
        for (;;) {
            const double draw = low + (high - low) * uniform();
            if (draw * draw - nearest * nearest <= 2 * exponential()) {
                return draw;
            }
        }
    }
    if (low < 0) {
        for (;;) {
            const double draw = normal();
            if (draw >= low && draw <= high) {
                return draw;
            }
        }
    }
    const double rate = (low + std::sqrt(low * low + 4)) / 2;
    for (;;) {
        const double draw = low + exponential() / rate;
        if (draw <= high && (draw - rate) * (draw - rate) <= 2 * exponential()) {
            return draw;
        }
    }
}

// Marsaglia and Tsang (2000). Boost's gamma calls tan, exp and log for each try, at five times the cost.
double Random::gamma(double shape) {
    if (shape < 1) {
        const double shrink = std::exp(-exponential() / shape);
        return shrink * gamma(shape + 1);
    }
    const double d = shape - 1.0 / 3;
    const double c = 1 / std::sqrt(9 * d);
    for (;;) {
        const double z = normal();
        const double root = 1 + c * z;
        const double v = root * root * root;
        const double u = uniform();
        if (v > 0 &&
            (u < 1 - 0.0331 * z * z * z * z || std::log(u) < z * z / 2 + d * (1 - v + std::log(v)))) {
            return d * v;
        }
    }
}

double Random::beta(double a, double b) {
    const double first = gamma(a);
    return first / (first + gamma(b));
}

void Random::dirichlet(std::span<double> shapes) {
    double total = 0;
    for (double& shape : shapes) {
        shape = shape > 0 ? gamma(shape) : 0;
        total += shape;
    }
    for (double& share : shapes) {
        share /= total;
    }
}

} // namespace semblance
