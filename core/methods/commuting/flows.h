#pragma once

#include "core/methods/commuting/geography.h"

namespace semblance::commuting {

struct Flow {
    Block work = 0;
    std::uint32_t stratum = 0;
    Block home = 0;
    double jobs = 0;
};

/// At one workplace, in one stratum and year.
inline constexpr double mostJobs = 16e6;

/// Sorted by workplace, stratum and home, with no flow twice and none of zero jobs.
using Flows = std::vector<Flow>;

/// Sorts, and adds up repeated flows.
Flows tidied(std::vector<Flow> flows);

/// The flows of the workplaces from `first` to just before `end`.
std::span<const Flow> flowsOf(const Flows& flows, Block first, Block end);

/// A file of jobs, original or synthetic.
struct Jobs {
    std::vector<Flows> years; ///< in rising order
    Table yearLabels;         ///< a row for each year; no columns if the file has none
    Table strataLabels;       ///< a row for each stratum
};

/// Throws an Error for a missing year or workplace, or a count that is not a whole number of zero or more.
Jobs readJobs(const Table& file, const Design& design, const Geography& geography);

/// The public flows, and for each stratum of the jobs, the stratum of these flows that it belongs to.
std::pair<Flows, std::vector<std::uint32_t>> readPrior(const Design& design, const Geography& geography,
                                                       const Jobs& jobs);

/// Applies the changes of blocks that took effect after one year and up to another, in order.
Flows withChanges(Flows flows, const Design& design, const Geography& geography, double after, double upTo);

} // namespace semblance::commuting
