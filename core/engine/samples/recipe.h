#pragma once

#include "core/engine/samples.h"
#include "core/stats/random.h"

namespace semblance::sampling {

/// How one fictional sample is made.
struct Recipe {
    /// With every column that is no item, and the items' names in the plan.
    Study study;
    /// Draws a record's true items, with gaps for those that it is not asked for. It is called again
    /// until they pass the rules. Empty for a study that has its items already, without faults.
    std::function<void(Row, Random&, std::span<double>)> draw;
    /// So many of the first records are reported without fault.
    std::size_t faultless = 0;
    /// Adds what follows from the true values, such as published totals. May be empty.
    std::function<void(Sample&)> finish;
    /// How many times more often than usual records have errors and gaps.
    double faultRate = 1;
};

Recipe furniture(std::size_t records, Random& random);
Recipe census(std::size_t records, Random& random);
Recipe nation(std::size_t records, Random& random);
Recipe residents(std::size_t records, Random& random);
Recipe survey(std::size_t records, Random& random);
Recipe manufacturing(std::size_t records, Random& random);
Recipe establishments(std::size_t records, Random& random);
Recipe commuters(std::size_t records, Random& random);

/// E0001, E0002 and so on.
Column idColumn(std::size_t records);

/// Employees: most businesses are small, and a few are very large.
double drawSize(Random& random);

/// A log-normal draw; `spread` is the standard deviation of its logarithm.
double around(Random& random, double median, double spread);
/// The same, rounded to a whole number.
double amount(Random& random, double median, double spread);
/// Zero with the given chance, and else an amount.
double amountOrZero(Random& random, double zeroChance, double median, double spread);

/// The rule `item >= 0` for each item.
QString nonNegative(const QStringList& items);

} // namespace semblance::sampling
