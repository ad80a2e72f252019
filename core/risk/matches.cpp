#include "core/risk/matches.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/negative_binomial.hpp>

namespace semblance {
namespace {

constexpr double falseAlarms = 0.001;

double allowedHits(const Matches& matches, double trials, const Tolerance& tolerance, double level) {
    if (trials == 0 || matches.heldOut.trials == 0) {
        return trials;
    }
    const double chance = matches.heldOut.share();
    const double room = std::max(0.0, matches.copyShare - chance);
    const double tolerated = std::min(tolerance.factor * chance, chance + room * tolerance.percent / 100);
    // A Poisson count whose rate is known only from the held-out events is negative binomial.
    const double events = matches.heldOut.hits / matches.cluster + 1;
    const double hitsPerEvent = matches.cluster * trials / matches.heldOut.trials;
    const boost::math::negative_binomial hits(events, 1 / (1 + hitsPerEvent));
    const double allowed = quantile(complement(hits, level)) + (tolerated - chance) * trials;
    constexpr double plainDifference = 0.5;
    return std::floor(std::min(
        allowed, matches.strictWhenFew && room >= plainDifference ? trials * (chance + 0.8 * room) : trials));
}

} // namespace

Matches::Count Matches::pooled() const {
    Count all;
    for (const Count& file : files) {
        all.hits += file.hits;
        all.trials += file.trials;
    }
    return all;
}

double allowedEqualCounts(double kinds, std::size_t files, const Tolerance& tolerance) {
    // Whatever its mean, a Poisson count takes a given value above zero with a probability of at most 1/e.
    const double chance = std::exp(-1.0);
    return std::max(quantile(complement(boost::math::binomial(kinds, chance), falseAlarms / double(files))),
                    std::floor(kinds * (chance + (1 - chance) * tolerance.percent / 100)));
}

Excess excessOf(const Matches& matches, const Tolerance& tolerance, std::size_t comparisons) {
    const double level = falseAlarms / double(std::max<std::size_t>(comparisons, 1));
    const Matches::Count all = matches.pooled();
    Excess worst{all, allowedHits(matches, all.trials, tolerance, level / 2)};
    const std::size_t files = matches.files.size();
    // One leaking file must not hide among sound ones.
    for (std::size_t file = 0; files > 1 && file < files && (worst.file || !worst.isBeyondChance()); ++file) {
        const Matches::Count& count = matches.files[file];
        const Excess own{count, allowedHits(matches, count.trials, tolerance, level / 2 / double(files)),
                         file};
        if (own.isBeyondChance() && (!worst.file || count.hits > worst.count.hits)) {
            worst = own;
        }
    }
    return worst;
}

} // namespace semblance
