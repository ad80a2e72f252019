#include "core/methods/edit_synthesis/model.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/repairer.h"
#include "core/methods/edit_synthesis/reports.h"
#include "core/stats/median.h"

namespace semblance::edit_synthesis {
namespace {

/// With fewer records than this that fail no edit, the first guess has to rest on the failing ones too.
constexpr std::ptrdiff_t leastTrusted = 10;
constexpr std::size_t mostForPrior = 20000;
constexpr std::size_t reportsInBlock = 256;

MixturePrior priorFrom(const Pool& pool, const Space& space, const std::vector<bool>& used, int components) {
    std::vector<double> points;
    for (std::size_t record = 0; record < pool.size(); record += 1 + pool.size() / mostForPrior) {
        if (used[record]) {
            points.resize(points.size() + space.dimension);
            space.encode(pool, record, std::span(points).last(space.dimension).data());
        }
    }
    std::vector<double> sizeDirection(space.dimension);
    for (const Axis& axis : space.axes) {
        if (axis.magnitude >= 0) {
            sizeDirection[axis.magnitude] = 1;
        }
    }
    return MixturePrior::estimate(points, std::move(sizeDirection), components);
}

bool passesInThousands(const Pool& pool, const Report& report) {
    const Region& region = pool.regions[pool.records[report.record].plainRegion];
    return !report.inThousands.empty() && region.system().check(report.inThousands) != Verdict::Fail;
}

/// Dividing a record's money by 1,000 is a change as large as any. It is credible only if the other items,
/// such as employment, are then nearer to agreeing with the money than they were. Where they say that the
/// unit really is huge, its odds fall steeply: otherwise one wrong item could cost a real giant its size.
void weighUnitAgainstOtherItems(Report& report, const Pool& pool, const Space& space, const Normal& typical) {
    std::vector<double> point(space.dimension, gap);
    space.encodeMagnitudes(report.inThousands, pool.records[report.record].logYear, point.data());
    std::vector<double> money;
    std::vector<double> others;
    for (int item = 0; item < std::ssize(space.axes); ++item) {
        if (const int at = space.axes[item].magnitude; !isGap(point[at])) {
            (std::ranges::contains(pool.money, item) ? money : others)
                .push_back(point[at] - typical.mean[at]);
        }
    }
    constexpr double steepness = 8;
    if (const double excess = medianOf(others) - medianOf(money) - std::log(1000) / 2; excess > 0) {
        report.logUnitEvidence -= steepness * excess;
    }
}

/// The largest units decide the totals, so their repairs must mix best.
void shareOutMoves(Pool& pool, const Task& task) {
    constexpr double mostMoves = 32;
    constexpr std::size_t suspectsForAMove = 9;
    std::vector<double>& means = pool.meanSizes;
    means.assign(pool.items(), 0);
    for (std::size_t record = 0; record < pool.size(); ++record) {
        task.throwIfCancelled();
        const double weight = pool.weights[record] / static_cast<double>(pool.size());
        std::ranges::transform(means, pool.valuesOf(record), means.begin(), [&](double mean, double value) {
            return isGap(value) ? mean : mean + weight * std::abs(value);
        });
    }
    const auto timesTheMean = [&](std::size_t record, std::span<const double> values) {
        std::vector<double> multiples;
        for (std::size_t item = 0; item < means.size(); ++item) {
            if (std::abs(values[item]) > 0 && means[item] > 0) {
                multiples.push_back(pool.weights[record] * std::abs(values[item]) / means[item]);
            }
        }
        return multiples.empty() ? 0 : medianOf(multiples);
    };
    for (Report& report : pool.reports) {
        task.throwIfCancelled();
        report.looksHuge = timesTheMean(report.record, report.values) > 8;
        const double size = std::max(timesTheMean(report.record, report.reading(report.startsInThousands)),
                                     timesTheMean(report.record, pool.valuesOf(report.record)));
        report.moves = static_cast<int>(
            std::clamp(size * pool.bearing(), 1.0, report.pinned ? mostMoves / 4 : mostMoves));
        report.moves += report.pinned ? 0 : static_cast<int>(report.suspects.size() / suspectsForAMove);
    }
}

/// Tries the record's own region before its plain one, and keeping every reported value before changing any.
bool startRecord(Pool& pool, Report& report, const Space& space, const Repairer::Context& context,
                 Repairer& repairer, Random& random) {
    Pool::Record& record = pool.records[report.record];
    std::vector<double> point(space.dimension);
    space.encode(pool, report.record, point.data());
    const std::span<double> values = pool.valuesOf(report.record);
    std::uint16_t component = 0;
    std::uint8_t inThousands = 0;
    const auto attempt = [&](std::uint32_t region) {
        record.region = region;
        findSuspects(report, pool.regions[region]);
        std::ranges::copy(report.values, values.begin());
        if (!repairer.start(context, report, {{values.data(), point.data()}, component, inThousands},
                            random)) {
            return false;
        }
        for (std::size_t item = 0; item < values.size(); ++item) {
            if (report.locked[item] != 0 && !isGap(report.values[item]) &&
                values[item] != report.values[item]) {
                return false;
            }
        }
        report.startsInThousands = inThousands != 0;
        return true;
    };
    const std::uint32_t own = record.region;
    const auto attemptBoth = [&] {
        return attempt(own) || (own != record.plainRegion && attempt(record.plainRegion));
    };
    if (!report.inThousands.empty()) {
        weighUnitAgainstOtherItems(report, pool, space, context.mixture.normal(1));
    }
    if (report.pinned) {
        const Report::Values inThousandsReading = report.inThousands;
        if (!passesInThousands(pool, report)) {
            report.inThousands.clear();
        }
        if (attemptBoth()) {
            return true;
        }
        report.pinned = false;
        report.inThousands = inThousandsReading; // Qt 6.4 would leak the old list in a move
    }
    return attemptBoth();
}

} // namespace

Model startModel(Pool pool, int components, Random& random, const std::function<QString(Row)>& nameOf,
                 const Task& task) {
    const std::vector<bool> all(pool.size(), true);
    std::vector<bool> trusted = all;
    for (const Report& report : pool.reports) {
        trusted[report.record] = report.pinned && !passesInThousands(pool, report);
    }
    if (std::count(trusted.begin(), trusted.end(), true) < leastTrusted) {
        trusted = all;
    }
    const Space firstSpace(pool, trusted, true);
    task.throwIfCancelled();
    const Mixture firstGuess(priorFrom(pool, firstSpace, trusted, 1), pool.groups);
    const ErrorModel errors(pool);
    const std::uint64_t seed = random.bits();
    parallelFor((pool.reports.size() + reportsInBlock - 1) / reportsInBlock, [&](std::size_t block) {
        Random stream(seed, {block});
        Repairer repairer(firstSpace);
        const std::size_t end = std::min(pool.reports.size(), (block + 1) * reportsInBlock);
        for (std::size_t index = block * reportsInBlock; index < end; ++index) {
            task.throwIfCancelled();
            Report& report = pool.reports[index];
            if (startRecord(pool, report, firstSpace, {pool, firstGuess, errors}, repairer, stream)) {
                continue;
            }
            const QString name = nameOf(pool.records[report.record].row);
            throw Error(
                std::ranges::contains(report.locked, 1)
                    ? Tr::tr(
                          "%1 cannot pass the edits with its locked values. Unlock one, or change the edits.")
                          .arg(name)
                    : Tr::tr("%1 cannot pass the edits with any values in the items' reporting units. Widen "
                             "the edits, or set finer units.")
                          .arg(name));
        }
    });
    shareOutMoves(pool, task);
    Space space(pool, all, false);
    task.throwIfCancelled();
    MixturePrior prior = priorFrom(pool, space, all, components);
    task.throwIfCancelled();
    return {std::move(pool), std::move(space), std::move(prior)};
}

} // namespace semblance::edit_synthesis
