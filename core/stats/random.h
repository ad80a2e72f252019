#pragma once

#include <pcg_random.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

namespace semblance {

/// A seeded stream for simulation, the same under every compiler. Never use it for privacy noise.
/// A stream belongs to a logical unit (a cell, a chain, a block of records), never to a thread.
class Random {
public:
    /// Streams with different `keys` are independent.
    explicit Random(std::uint64_t seed, std::initializer_list<std::uint64_t> keys = {});

    std::uint64_t bits() { return m_engine(); }
    /// Strictly between 0 and 1.
    double uniform() {
        return (static_cast<double>(static_cast<std::int64_t>(bits() >> 12U)) + 0.5) * 0x1p-52;
    }
    /// From 0 to `count` - 1.
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(uniform() * static_cast<double>(count));
    }
    /// An index with probability proportional to its weight; `total` is the sum of the weights.
    std::size_t choose(std::span<const double> weights, double total);
    struct Other {
        std::size_t index;
        double odds; ///< of a Metropolis test for the move there
    };
    /// The same among all but the `present` index, to move to (Liu 1996). Empty if those have no weight.
    std::optional<Other> chooseOther(std::span<double> weights, std::size_t present);

    double normal();
    /// A standard normal restricted to the interval, either end of which may be infinite.
    double normalBetween(double low, double high);
    double exponential();
    double gamma(double shape);
    double beta(double a, double b);
    /// Replaces the shapes by a draw from the Dirichlet distribution that they define.
    void dirichlet(std::span<double> shapes);

    template <typename Range>
    void shuffle(Range&& range) {
        for (std::size_t left = std::size(range); left > 1; --left) {
            std::swap(range[left - 1], range[below(left)]);
        }
    }

private:
    pcg64_fast m_engine;
};

} // namespace semblance
