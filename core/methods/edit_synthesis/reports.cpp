#include "core/methods/edit_synthesis/reports.h"

namespace semblance::edit_synthesis {
namespace {

constexpr double thousand = 1000;

bool hasGap(const Region& region, std::span<const double> values) {
    return std::ranges::any_of(region.freeItems(), [&](int item) { return isGap(values[item]); }) ||
           std::ranges::any_of(region.derivations(),
                               [&](const auto& derived) { return isGap(values[derived.item]); });
}

Report::Values withTotalsRecomputed(Report::Values values, const Region& region,
                                    std::span<const std::uint8_t> locked, double toleranceInUnits) {
    for (const Region::Derivation& derived : region.derivations()) {
        const double slack =
            std::max(derived.roundingSlack, toleranceInUnits * derived.unit.size()) * (1 + 1e-9);
        double& total = values[derived.item];
        const double sum = derived.formula.of(values.data());
        // A zero may be a part left blank, and parts of both signs may cancel.
        const bool isPlainSum = std::ranges::all_of(derived.formula.terms, [&](const Term& part) {
            return part.coefficient * values[part.item] > 0;
        });
        if (locked[derived.item] == 0 &&
            (std::abs(sum - total) <= slack || (isPlainSum && isAbsurdTotal(total, sum)))) {
            total = derived.of(values.data(), total);
        }
    }
    return values;
}

/// Whether the parts of a total exceed it by just one of them, which may then be the error rather than
/// rounding.
bool hasDoubtfulPart(const Region& region, std::span<const double> values) {
    return std::ranges::any_of(region.derivations(), [&](const Region::Derivation& derived) {
        const double excess = derived.formula.of(values.data()) - values[derived.item];
        return std::ranges::any_of(derived.formula.terms, [&](const Term& part) {
            return values[part.item] != 0 &&
                   std::abs(part.coefficient * values[part.item] - excess) < derived.unit.size() / 2;
        });
    });
}

/// Reads the money items as dollars where thousands were asked for.
void addReadingInThousands(Report& report, const Pool& pool) {
    const Region& region = pool.regionOf(report.record);
    Report::Values scaled = report.values;
    // The dropped digits are either all real, or else zeros but for the odd item with an error of its own.
    double logIfReal = 0;
    double logIfZeros = 0;
    for (const int item : pool.money) {
        const double value = report.values[item];
        if (isGap(value) || value == 0) {
            continue;
        }
        if (report.locked[item] != 0) {
            return;
        }
        scaled[item] = pool.units[item].round(value / thousand);
        // The digits of a total that adds up follow from those of its parts.
        const Region::Derivation* derived = region.derivationOf(item);
        if (derived != nullptr &&
            std::abs(derived->formula.of(report.values.data()) - value) <= derived->roundingSlack) {
            continue;
        }
        const bool endsInZeros = std::abs(scaled[item] * thousand - value) < pool.units[item].size() / 2;
        logIfReal -= std::log(thousand);
        logIfZeros += std::log((endsInZeros ? 0.9 : 0) + 0.1 / thousand);
    }
    if (logIfReal == 0) {
        return;
    }
    const double larger = std::max(logIfReal, logIfZeros);
    report.logUnitEvidence =
        larger + std::log((std::exp(logIfReal - larger) + std::exp(logIfZeros - larger)) / 2);
    report.inThousands = withTotalsRecomputed(std::move(scaled), region, report.locked, 0);
}

} // namespace

bool isAbsurdTotal(double reported, double sum) {
    return sum > 0 && reported > 1e5 * sum;
}

void findReports(Pool& pool, const Frame& frame, const Task& task) {
    for (std::uint32_t index = 0; index < pool.size(); ++index) {
        task.throwIfCancelled();
        Pool::Record& record = pool.records[index];
        const Region& plain = pool.regions[record.plainRegion];
        const std::span<double> values = pool.valuesOf(index);
        Verdict verdict = plain.system().check(values);
        if (verdict == Verdict::Pass && !hasGap(plain, values)) {
            continue;
        }
        Report report{.record = index,
                      .values = {values.begin(), values.end()},
                      .locked = Report::Flags(std::ssize(values), 0)};
        for (const LockedValue& lock :
             std::ranges::equal_range(frame.locks, record.row, {}, &LockedValue::row)) {
            report.locked[lock.item] = 1;
        }
        const double tolerance = frame.problem.study.plan.balanceTolerance;
        if (verdict == Verdict::Fail && (tolerance > 0.5 || !hasDoubtfulPart(plain, values))) {
            const Report::Values recomputed =
                withTotalsRecomputed(report.values, pool.regionOf(index), report.locked, tolerance);
            verdict = plain.system().check(recomputed);
            if (verdict != Verdict::Fail) {
                report.values = recomputed;
                std::ranges::copy(recomputed, values.begin());
            }
            if (verdict == Verdict::Pass && !hasGap(plain, values)) {
                continue;
            }
        }
        report.pinned = verdict != Verdict::Fail;
        addReadingInThousands(report, pool);
        pool.reports.push_back(std::move(report));
    }
}

void findSuspects(Report& report, const Region& region) {
    Report::Flags suspect(report.values.size(), 0);
    if (!report.pinned) {
        // With the gaps that a balance fills, and the totals as their parts give them, more edits can be
        // judged.
        Report::Values summed = report.values;
        region.derive(summed.data(), report.values.data());
        const auto accuse = [&](Verdict verdict) {
            for (const Edit& edit : region.system().edits) {
                if (edit.check(report.values) != verdict && edit.check(summed) != verdict) {
                    continue;
                }
                for (const int item : edit.items()) {
                    std::ranges::for_each(region.sources(item),
                                          [&](const Term& term) { suspect[term.item] = 1; });
                }
            }
        };
        accuse(Verdict::Fail);
        if (!std::ranges::contains(suspect, 1)) {
            accuse(Verdict::Undetermined);
        }
    }
    report.addsUp.clear();
    report.addsUp.resize(report.values.size(), 0);
    for (const Region::Derivation& derived : region.derivations()) {
        const double excess = derived.formula.of(report.values.data()) - report.values[derived.item];
        report.addsUp[derived.item] =
            !derived.formula.terms.empty() && std::abs(excess) <= derived.tolerance() ? 1 : 0;
    }
    report.gaps.clear();
    report.suspects.clear();
    for (const int item : region.freeItems()) {
        if (isGap(report.values[item])) {
            report.gaps.push_back(item);
        }
        if (isGap(report.values[item]) || (suspect[item] != 0 && report.locked[item] == 0)) {
            report.suspects.push_back(item);
        }
    }
}

} // namespace semblance::edit_synthesis
