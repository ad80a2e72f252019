#pragma once

#include "core/edits/rule_forms.h"
#include "core/model/problem.h"
#include "ui/plots/plot.h"

// Between the limits that a plot shows and the rule, or table of bounds, that holds them.

namespace semblance {

/// Whether the table of bounds holds either limit.
bool usesCellBounds(const Study& study, const BandForm& form);

/// The limits in the cell of the record `member`, or with none, in all cells. Empty if they are not two
/// numbers.
std::optional<Band> limitsOf(const Study& study, const BandForm& form, std::optional<Row> member);

/// Moves the limits of rule `index`, which `limitsOf` must know. Bounds by cell move for the cell of
/// `member`.
Study withLimits(Study study, const RuleSet& rules, int index, const BandForm& form,
                 std::optional<Row> member, const Band& limits);

/// The loosest limits that the other rules imply for any of the rows; none if their rules differ in many
/// ways.
Band impliedLimits(const Problem& problem, int rule, const BandForm& form, const std::vector<Row>& rows);

} // namespace semblance
