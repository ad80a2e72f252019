#include "core/methods/edit_synthesis/model.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/repairer.h"
#include "core/methods/edit_synthesis/reports.h"

namespace semblance::edit_synthesis {
namespace {

/// With fewer records than this that fail no edit, the first guess has to rest on the failing ones too.
constexpr std::ptrdiff_t leastTrusted = 10;
constexpr std::size_t mostForPrior = 20000;
constexpr std::size_t reportsInBlock = 256;

MixturePrior priorFrom(const Pool& pool, const Space& space, const std::vector<bool>& used, int components) {
    const std::size_t stride = PointBlock::strideFor(space.dimension);
    std::vector<double> points;
    for (std::size_t record = 0; record < pool.size(); record += 1 + pool.size() / mostForPrior) {
        if (used[record]) {
            points.resize(points.size() + stride);
            space.encode(pool, record, &points[points.size() - stride]);
        }
    }
    std::vector<double> sizeDirection(space.dimension);
    for (const Axis& axis : space.axes) {
        if (axis.magnitude >= 0) {
            sizeDirection[axis.magnitude] = 1;
        }
    }
    return MixturePrior::estimate({points.data(), points.size() / stride, space.dimension},
                                  std::move(sizeDirection), components);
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
    if (report.pinned) {
        std::vector<double> inThousandsReading = report.inThousands;
        if (!report.inThousands.empty() &&
            pool.regions[record.plainRegion].system().check(report.inThousands) == Verdict::Fail) {
            report.inThousands.clear();
        }
        if (attemptBoth()) {
            return true;
        }
        report.pinned = false;
        report.inThousands = std::move(inThousandsReading);
    }
    return attemptBoth();
}

} // namespace

Model startModel(Pool pool, int components, Random& random, const std::function<QString(Row)>& nameOf,
                 const Task& task) {
    const std::vector<bool> all(pool.size(), true);
    std::vector<bool> trusted = all;
    for (const Report& report : pool.reports) {
        trusted[report.record] = report.pinned;
    }
    if (std::count(trusted.begin(), trusted.end(), true) < leastTrusted) {
        trusted = all;
    }
    const Space firstSpace(pool, trusted, true);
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
                std::ranges::count(report.locked, 1) > 0
                    ? Tr::tr(
                          "%1 cannot pass the edits with its locked values. Unlock one, or change the edits.")
                          .arg(name)
                    : Tr::tr("%1 cannot pass the edits with any values in the items' reporting units. Widen "
                             "the edits, or set finer units.")
                          .arg(name));
        }
    });
    Space space(pool, all, false);
    MixturePrior prior = priorFrom(pool, space, all, components);
    return {std::move(pool), std::move(space), std::move(prior)};
}

} // namespace semblance::edit_synthesis
