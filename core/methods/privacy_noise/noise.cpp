#include "core/methods/privacy_noise/noise.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <sodium.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace semblance {
namespace {

void startSodium() {
    static const int status = sodium_init();
    if (status < 0) {
        throw Error(Tr::tr("The system's source of random numbers is not available."));
    }
}

/// A uniform number between 0 and 1, whose digits after the first 32 are drawn only when needed.
struct Uniform {
    std::uint32_t head = 0;
    std::vector<std::uint32_t> tail;
};

bool isLess(Uniform& left, Uniform& right, Noise& noise) {
    if (left.head != right.head) {
        return left.head < right.head;
    }
    for (std::size_t place = 0;; ++place) {
        for (Uniform* number : {&left, &right}) {
            if (number->tail.size() == place) {
                number->tail.push_back(noise.word());
            }
        }
        if (left.tail[place] != right.tail[place]) {
            return left.tail[place] < right.tail[place];
        }
    }
}

/// True with probability exp(-1/2): a falling run of uniforms from 1/2 has even length.
bool chanceOfExpHalf(Noise& noise) {
    Uniform last{noise.word()};
    if (last.head >> 31U != 0) {
        return true;
    }
    for (bool even = false;; even = !even) {
        Uniform next{noise.word()};
        if (!isLess(next, last, noise)) {
            return even;
        }
        last = std::move(next);
    }
}

/// True with probability exp(-x (2k + x) / (2k + 2)).
bool chanceOfFraction(std::uint64_t k, Uniform& x, Noise& noise) {
    Uniform last;
    Uniform* limit = &x;
    for (bool even = true;; even = !even) {
        Uniform next{noise.word()};
        if (!isLess(next, *limit, noise)) {
            return even;
        }
        const std::uint64_t pick = noise.below(2 * k + 2);
        if (pick == 0) {
            return even;
        }
        if (pick == 1) {
            if (Uniform other{noise.word()}; !isLess(other, x, noise)) {
                return even;
            }
        }
        last = std::move(next);
        limit = &last;
    }
}

template <typename Trial>
bool succeeds(std::uint64_t times, Trial trial) {
    while (times > 0 && trial()) {
        --times;
    }
    return times == 0;
}

/// Rounding to the grid, and the last bits of a sum, a root or a logarithm below `mostSteps`, can together
/// part two neighbours by this many more steps. The budget pays for them.
constexpr double slackSteps = 16;
constexpr double mostSteps = 0x1p51;

} // namespace

NoiseKey::NoiseKey() {
    startSodium();
    randombytes_buf(m_bytes.data(), m_bytes.size());
}

NoiseKey::NoiseKey(std::uint64_t seed) {
    startSodium();
    crypto_generichash(m_bytes.data(), m_bytes.size(), reinterpret_cast<const unsigned char*>(&seed),
                       sizeof seed, nullptr, 0);
}

NoiseKey::NoiseKey(const NoiseKey& parent, std::initializer_list<std::uint64_t> part) {
    crypto_generichash(m_bytes.data(), m_bytes.size(), reinterpret_cast<const unsigned char*>(part.begin()),
                       part.size() * sizeof(std::uint64_t), parent.m_bytes.data(), parent.m_bytes.size());
}

NoiseKey::~NoiseKey() {
    sodium_memzero(m_bytes.data(), m_bytes.size());
}

void Noise::refill() {
    crypto_stream_chacha20(reinterpret_cast<unsigned char*>(m_buffer.data()), sizeof m_buffer,
                           reinterpret_cast<const unsigned char*>(&m_refills), m_key.m_bytes.data());
    ++m_refills;
    m_next = 0;
}

std::uint64_t Noise::below(std::uint64_t count) {
    const std::uint64_t mask = std::bit_ceil(count) - 1;
    for (;;) {
        if (const std::uint64_t drawn = (mask >> 32U == 0 ? word() : bits()) & mask; drawn < count) {
            return drawn;
        }
    }
}

std::int64_t Noise::normalSteps() {
    for (;;) {
        std::uint64_t k = 0;
        while (chanceOfExpHalf(*this)) {
            ++k;
        }
        if (!succeeds(k * k - k, [&] { return chanceOfExpHalf(*this); })) {
            continue;
        }
        Uniform x{word()};
        if (succeeds(k + 1, [&] { return chanceOfFraction(k, x, *this); })) {
            const std::int64_t steps =
                static_cast<std::int64_t>(k) * stepsPerDeviation + (x.head * stepsPerDeviation >> 32U);
            return (word() & 1U) != 0 ? steps : -steps - 1;
        }
    }
}

/// True with probability exp(-rate / rateDenominator), for a rate of at most the denominator.
bool Noise::chanceOfExp(std::uint32_t rate) {
    std::uint64_t trial = 1;
    while (below(trial * rateDenominator) < rate) {
        ++trial;
    }
    return trial % 2 == 1;
}

std::int64_t Noise::laplace(std::uint32_t rate) {
    for (;;) {
        const std::uint32_t drawn = word();
        const std::uint32_t fraction = drawn % rateDenominator;
        if (!chanceOfExp(fraction)) {
            continue;
        }
        std::int64_t whole = 0;
        while (chanceOfExp(rateDenominator)) {
            ++whole;
        }
        const std::int64_t size = (whole * rateDenominator + fraction) / rate;
        if (const bool negative = drawn >> 31U != 0; !negative || size > 0) {
            return negative ? -size : size;
        }
    }
}

GaussianMechanism::GaussianMechanism(double sensitivity, double mu)
    : m_step(sensitivity / (mu * Noise::stepsPerDeviation - slackSteps)) {
    if (!(mu >= leastMu && sensitivity > 0)) {
        throw std::invalid_argument("a Gaussian mechanism needs a budget and a sensitivity");
    }
}

double GaussianMechanism::answer(double value, Noise& noise) const {
    const double steps = std::rint(std::clamp(value / m_step, -mostSteps, mostSteps)) +
                         static_cast<double>(noise.normalSteps());
    // Judged after the noise, so that a refusal too is a function of the answer.
    if (!(std::abs(steps) < mostSteps / 2)) {
        throw Error(Tr::tr("The noise is too small beside the values to protect them. Raise the distance."));
    }
    return (steps + 0.5) * m_step;
}

} // namespace semblance
