#include "core/stats/logit_kernels.h"

#include <algorithm>
#include <array>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stats/logit_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t blockSize = 64;
constexpr std::size_t mostLanes = 8;

/// The classes of a record lie side by side in vectors.
class Multinomial {
public:
    Multinomial(const SparseDesign& design, std::span<const std::uint32_t> classes,
                std::span<const double> point)
        : m_design(design), m_classes(classes), m_count(point.size() / design.columns),
          m_padded((m_count + mostLanes - 1) / mostLanes * mostLanes),
          m_coefficients(m_padded * design.columns), m_sums(m_coefficients.size()),
          m_odds(m_padded * blockSize) {
        std::fill_n(m_coefficients.begin(), m_padded, -1e6F); // the classes of the padding never occur
        for (std::size_t at = 0; at < point.size(); ++at) {
            m_coefficients[placeOf(at)] = static_cast<float>(point[at]);
        }
    }

    HWY_INLINE double addBlock(std::size_t first, std::size_t size) {
        std::array<float, blockSize> totals{};
        std::array<float, blockSize> weights{};
        totals.fill(1);
        for (std::size_t at = 0; at < size; ++at) {
            predict(m_design.row(first + at), &m_odds[at * m_padded]);
        }
        for (std::size_t at = 0; at < size; ++at) {
            weights[at] = static_cast<float>(m_design.weights[first + at]);
            totals[at] = exponentiate(&m_odds[at * m_padded], m_classes[first + at]);
        }
        for (std::size_t at = 0; at < size; ++at) {
            addResiduals(m_design.row(first + at), &m_odds[at * m_padded], weights[at] / totals[at]);
        }
        auto loss = hn::Zero(d);
        for (std::size_t at = 0; at < size; at += hn::Lanes(d)) {
            loss = hn::MulAdd(hn::LoadU(d, &weights[at]), hn::Log(d, hn::LoadU(d, &totals[at])), loss);
        }
        return hn::GetLane(hn::SumOfLanes(d, loss));
    }

    void moveSumsTo(std::span<double> gradient) {
        for (std::size_t at = 0; at < gradient.size(); ++at) {
            gradient[at] += std::exchange(m_sums[placeOf(at)], 0);
        }
    }

private:
    static constexpr hn::CappedTag<float, mostLanes> d{};

    std::size_t placeOf(std::size_t at) const { return at / m_count * m_padded + at % m_count; }

    HWY_INLINE void predict(std::span<const DesignTerm> terms, float* logits) const {
        for (std::size_t row = 0, padded = m_padded; row < padded; row += hn::Lanes(d)) {
            const float* coefficients = &m_coefficients[row];
            auto sum = hn::LoadU(d, coefficients);
            for (const DesignTerm& term : terms) {
                sum = hn::MulAdd(hn::LoadU(d, coefficients + term.column * padded), hn::Set(d, term.value),
                                 sum);
            }
            hn::StoreU(sum, d, logits + row);
        }
    }

    /// Turns logits into odds against the record's own class, takes their total from that class, and returns
    /// it.
    HWY_INLINE float exponentiate(float* logits, std::uint32_t own) const {
        const auto base = hn::Set(d, logits[own]);
        auto sum = hn::Zero(d);
        for (std::size_t row = 0, padded = m_padded; row < padded; row += hn::Lanes(d)) {
            const auto odds = hn::Exp(
                d, hn::Clamp(hn::Sub(hn::LoadU(d, logits + row), base), hn::Set(d, -40), hn::Set(d, 40)));
            hn::StoreU(odds, d, logits + row);
            sum = hn::Add(sum, odds);
        }
        const float total = hn::GetLane(hn::SumOfLanes(d, sum));
        logits[own] = 1 - total;
        return total;
    }

    HWY_INLINE void addResiduals(std::span<const DesignTerm> terms, const float* odds, float scale) {
        for (std::size_t row = 0, padded = m_padded; row < padded; row += hn::Lanes(d)) {
            const auto residual = hn::Mul(hn::LoadU(d, odds + row), hn::Set(d, scale));
            float* sums = &m_sums[row];
            hn::StoreU(hn::Add(hn::LoadU(d, sums), residual), d, sums);
            for (const DesignTerm term : terms) {
                float* own = sums + term.column * padded;
                hn::StoreU(hn::MulAdd(residual, hn::Set(d, term.value), hn::LoadU(d, own)), d, own);
            }
        }
    }

    const SparseDesign& m_design;
    std::span<const std::uint32_t> m_classes;
    std::size_t m_count;
    std::size_t m_padded;
    std::vector<float> m_coefficients;
    std::vector<float> m_sums;
    std::vector<float> m_odds;
};

double multinomialKernel(const SparseDesign& design, std::span<const std::uint32_t> classes,
                         std::span<const double> point, std::span<double> gradient) {
    // Longer sums would lose digits in single precision.
    constexpr std::size_t mostSummed = 64 * blockSize;
    Multinomial model(design, classes, point);
    double loss = 0;
    for (std::size_t first = 0; first < design.size(); first += blockSize) {
        const std::size_t end = std::min(first + blockSize, design.size());
        loss += model.addBlock(first, end - first);
        if (end % mostSummed == 0 || end == design.size()) {
            model.moveSumsTo(gradient);
        }
    }
    return loss;
}

/// For each record of a block, the logits at the cuts around its class. Then the loss's slopes in them.
struct Brackets {
    static constexpr double farthest = 300;

    std::array<double, blockSize> high;
    std::array<double, blockSize> low;
    std::array<double, blockSize> weights{};

    Brackets() {
        high.fill(farthest);
        low.fill(-farthest);
    }

    /// Returns the loss.
    HWY_INLINE double differentiate() {
        const hn::CappedTag<double, mostLanes> d;
        const auto one = hn::Set(d, 1);
        const auto most = hn::Set(d, farthest);
        auto sum = hn::Zero(d);
        for (std::size_t at = 0; at < blockSize; at += hn::Lanes(d)) {
            const auto upperLogit = hn::Clamp(hn::LoadU(d, &high[at]), hn::Neg(most), most);
            const auto lowerLogit = hn::Clamp(hn::LoadU(d, &low[at]), hn::Neg(most), most);
            const auto upper = hn::Div(one, hn::Add(one, hn::Exp(d, hn::Neg(upperLogit))));
            const auto lower = hn::Div(one, hn::Add(one, hn::Exp(d, hn::Neg(lowerLogit))));
            const auto chance = hn::Sub(upper, lower);
            if (!hn::AllTrue(d, hn::Gt(chance, hn::Zero(d)))) {
                return std::numeric_limits<double>::infinity();
            }
            const auto weight = hn::LoadU(d, &weights[at]);
            const auto scale = hn::Div(weight, chance);
            sum = hn::NegMulAdd(weight, hn::Log(d, chance), sum);
            hn::StoreU(hn::Mul(scale, hn::Mul(upper, hn::Sub(upper, one))), d, &high[at]);
            hn::StoreU(hn::Mul(scale, hn::Mul(lower, hn::Sub(one, lower))), d, &low[at]);
        }
        return hn::GetLane(hn::SumOfLanes(d, sum));
    }
};

double orderedKernel(const SparseDesign& design, std::span<const std::uint32_t> classes,
                     std::span<const double> point, std::span<double> gradient) {
    std::vector<double> cuts{-std::numeric_limits<double>::infinity()};
    cuts.append_range(point.subspan(design.columns));
    cuts.push_back(-cuts.front());
    std::vector<double> cutSlopes(cuts.size());
    double loss = 0;
    for (std::size_t first = 0; first < design.size(); first += blockSize) {
        const std::size_t size = std::min(blockSize, design.size() - first);
        Brackets brackets;
        for (std::size_t at = 0; at < size; ++at) {
            const double logOdds = point[0] + linearPart(point.data(), design.row(first + at));
            brackets.high[at] = cuts[classes[first + at] + 1] - logOdds;
            brackets.low[at] = cuts[classes[first + at]] - logOdds;
            brackets.weights[at] = design.weights[first + at];
        }
        loss += brackets.differentiate();
        for (std::size_t at = 0; at < size; ++at) {
            cutSlopes[classes[first + at] + 1] += brackets.high[at];
            cutSlopes[classes[first + at]] += brackets.low[at];
            const double slope = -brackets.high[at] - brackets.low[at];
            gradient[0] += slope;
            for (const DesignTerm& term : design.row(first + at)) {
                gradient[term.column] += slope * term.value;
            }
        }
    }
    for (std::size_t cut = 1; cut + 1 < cuts.size(); ++cut) {
        gradient[design.columns + cut - 1] += cutSlopes[cut];
    }
    return loss;
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(multinomialKernel);
HWY_EXPORT(orderedKernel);

double multinomialLoss(const SparseDesign& design, std::span<const std::uint32_t> classes,
                       std::span<const double> point, std::span<double> gradient) {
    return HWY_DYNAMIC_DISPATCH(multinomialKernel)(design, classes, point, gradient);
}

double orderedLoss(const SparseDesign& design, std::span<const std::uint32_t> classes,
                   std::span<const double> point, std::span<double> gradient) {
    return HWY_DYNAMIC_DISPATCH(orderedKernel)(design, classes, point, gradient);
}

} // namespace semblance
#endif
