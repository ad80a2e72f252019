#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

namespace semblance {

/// The secret behind all the noise of one run. It is never stored, and is wiped when it goes.
class NoiseKey {
public:
    /// From the operating system.
    NoiseKey();
    /// For tests and lessons: whoever knows the seed can remove the noise.
    explicit NoiseKey(std::uint64_t seed);
    /// An independent key for one part of the work.
    NoiseKey(const NoiseKey& parent, std::initializer_list<std::uint64_t> part);
    NoiseKey(const NoiseKey&) = default;
    NoiseKey& operator=(const NoiseKey&) = default;
    ~NoiseKey();

private:
    friend class Noise;
    std::array<unsigned char, 32> m_bytes{};
};

/// A ChaCha20 stream with samplers that use whole numbers only, so their distributions are exact.
/// A stream belongs to a block of work, never to a thread.
class Noise {
public:
    /// `normalSteps` counts in this many steps to the standard deviation.
    static constexpr std::int64_t stepsPerDeviation = 1 << 20;
    /// The rate of `laplace` is a multiple of one over this.
    static constexpr std::uint32_t rateDenominator = 1U << 20U;

    Noise(const NoiseKey& key, std::initializer_list<std::uint64_t> part) : m_key(key, part) {}

    std::uint32_t word() {
        if (m_next == m_buffer.size()) {
            refill();
        }
        return m_buffer[m_next++];
    }
    std::uint64_t bits() {
        const std::uint64_t high = word();
        return high << 32U | word();
    }
    /// From 0 to `count` - 1.
    std::uint64_t below(std::uint64_t count);

    /// floor(Z * stepsPerDeviation) for a standard normal Z (Karney 2016, algorithm N).
    std::int64_t normalSteps();
    /// A whole number k with probability proportional to exp(-|k| * rate / rateDenominator)
    /// (Canonne, Kamath and Steinke 2020, algorithm 2).
    std::int64_t laplace(std::uint32_t rate);

    template <typename Value>
    void shuffle(std::span<Value> values) {
        for (std::size_t left = values.size(); left > 1; --left) {
            std::swap(values[left - 1], values[below(left)]);
        }
    }

private:
    void refill();
    bool chanceOfExp(std::uint32_t rate);

    NoiseKey m_key;
    std::uint64_t m_refills = 0;
    std::array<std::uint32_t, 256> m_buffer{};
    std::size_t m_next = m_buffer.size();
};

/// Adds Gaussian noise to a value that neighbours move by at most `sensitivity`, at a cost of `mu`.
/// Value and noise are whole steps of one grid, so the digits of an answer say no more than its step.
class GaussianMechanism {
public:
    static constexpr double leastMu = 1e-3;

    GaussianMechanism(double sensitivity, double mu);

    double deviation() const { return m_step * Noise::stepsPerDeviation; }
    double step() const { return m_step; }
    /// Throws an Error if the answer is billions of deviations from zero, where doubles are too coarse.
    double answer(double value, Noise& noise) const;

private:
    double m_step;
};

} // namespace semblance
