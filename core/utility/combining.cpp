#include "core/utility/combining.h"

#include "core/base/tr.h"
#include "core/stats/normal.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>

namespace semblance {
namespace {

double square(double value) {
    return value * value;
}

/// The means of the estimates and of their variances, the least degrees of freedom, and the variance between.
struct Pooled : FileEstimate {
    double between = 0;

    explicit Pooled(std::span<const FileEstimate> files) : FileEstimate{0, 0} {
        const auto count = double(files.size());
        for (const FileEstimate& file : files) {
            value += file.value / count;
            variance += file.variance / count;
            df = std::min(df, file.df);
        }
        for (const FileEstimate& file : files) {
            between += square(file.value - value) / std::max(count - 1, 1.0);
        }
    }
};

/// `df` is NaN when the files do not differ, and then those of a single file hold.
Estimate withInterval(const FileEstimate& pooled, double variance, double df) {
    if (isGap(pooled.value)) {
        return {.reason = Tr::tr("A file has no records to estimate it from.")};
    }
    if (!std::isfinite(variance) || pooled.df < 1) {
        return {.value = pooled.value, .reason = Tr::tr("A file has too few records for an interval.")};
    }
    df = std::fmin(df, pooled.df);
    const double multiple = df > 1e7 ? normalQuantile(0.975) : quantile(boost::math::students_t(df), 0.975);
    const double error = std::sqrt(variance);
    return {pooled.value, error, df, pooled.value - multiple * error, pooled.value + multiple * error};
}

/// The variance within a file plus a part that was estimated from `count` files.
Estimate withExtra(const FileEstimate& pooled, double extra, double count) {
    return withInterval(pooled, pooled.variance + extra,
                        extra > 0 ? (count - 1) * square(1 + pooled.variance / extra) : gap);
}

} // namespace

Estimate combineImputed(std::span<const FileEstimate> files) {
    const Pooled pooled(files);
    const auto m = double(files.size());
    return withExtra(pooled, (1 + 1 / m) * pooled.between, m);
}

Estimate combineSynthetic(const std::vector<std::vector<FileEstimate>>& files, bool imputed) {
    const auto m = double(files.size());
    const auto r = double(files.front().size());
    std::vector<FileEstimate> nests;
    double within = 0;
    for (const std::vector<FileEstimate>& syntheses : files) {
        const Pooled nest(syntheses);
        nests.push_back(nest);
        within += nest.between / m;
    }
    const Pooled pooled(nests);
    const auto refuse = [&pooled](const QString& reason) {
        return isGap(pooled.value) ? withInterval(pooled, gap, gap)
                                   : Estimate{.value = pooled.value, .reason = reason};
    };
    if (m == 1 && !imputed) {
        return r < 2 ? refuse(Tr::tr("An interval needs at least two synthetic files."))
                     : withExtra(pooled, within / r, r);
    }
    if (m < 2 || r < 2 ||
        std::ranges::any_of(files, [r](const auto& each) { return double(each.size()) != r; })) {
        return refuse(
            Tr::tr("An interval needs at least two imputations, each with the same number of synthetic "
                   "files, at least two."));
    }
    const double between = (1 + 1 / m) * pooled.between;
    const double total = between - within / r + pooled.variance;
    if (total <= 0) {
        // The conservative estimator of Reiter (2008) leaves out the term that made it negative.
        return withExtra(pooled, between, m);
    }
    const double df = square(total) / (square(between) / (m - 1) + square(within / r) / (m * (r - 1)));
    // A total near zero would give degrees of freedom near zero, and an interval without end.
    return withInterval(pooled, total, std::max(df, m - 1));
}

double intervalOverlap(const Estimate& a, const Estimate& b) {
    if (!(a.high > a.low && b.high > b.low)) {
        return gap;
    }
    const double shared = std::min(a.high, b.high) - std::max(a.low, b.low);
    return (shared / (a.high - a.low) + shared / (b.high - b.low)) / 2;
}

} // namespace semblance
