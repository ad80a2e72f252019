#pragma once

#include "core/edits/bound_rules.h"

namespace semblance {

struct VerdictCounts {
    std::size_t passing = 0;
    std::size_t failing = 0;
    std::size_t undetermined = 0;

    bool operator==(const VerdictCounts&) const = default;
};

struct CheckResult {
    VerdictCounts records;
    std::vector<Verdict> verdicts;             ///< for each record, the worst of any rule
    std::vector<VerdictCounts> rules;          ///< for each rule of the set; zeros for one that is off
    std::vector<std::vector<Row>> failingRows; ///< for each rule of the set, ascending
};

/// Judges every record of the table that `bound` was made for.
CheckResult checkRecords(const RuleSet& rules, const BoundRules& bound, const Table& data,
                         const ItemList& items, const Task& task = {});

} // namespace semblance
