#pragma once

#include "core/edits/rule_text.h"
#include "core/edits/sector_templates.h"
#include "core/edits/suggested_bounds.h"
#include "core/model/study.h"

// Changes to a study's rules that reach beyond one line. Each throws an Error that says why it cannot be
// made.

namespace semblance {

/// Adds a template's rules, with bounds from the full-year reporters, and marks its flow, first-quarter,
/// profit and money items where the plan marks none. Items that `given` lacks are matched by name. A rule
/// that the study has already, by name or on the same items, stays as it is.
Study withTemplate(Study study, const SectorTemplate& sector, const ItemColumns& given, QStringList& notes);

/// Whether a table has a row for each cell and ratio, under `numerator`, `denominator`, `lower` and `upper`.
bool listsRatios(const Table& table);

/// Takes such a table, or one with a column for each bound, as the bounds by cell. Each ratio that is listed,
/// or has columns such as `a_per_b_lower`, gets one rule; a plain rule on that ratio becomes that rule, and
/// its limits remain for cells that the table leaves out.
Study withImportedBounds(Study study, const Table& table);

/// Moves the limits of a ratio or range rule into the table of bounds, with a suggestion for each cell of
/// `keys` from the records `rows`. A cell with fewer than 20 values takes the suggestion for all cells.
Study withBoundsByCell(Study study, const Rule& rule, BandForm form, const QStringList& keys,
                       std::span<const Row> rows, BoundsMethod method);

/// Adds a rule of that form with resistant fences for limits, or puts it in place of the body of rule
/// `index`.
Study withSuggestedRule(Study study, BandForm form, std::optional<int> index = {});

/// The bounds that differ between two tables, one for each cell and bound.
std::vector<RuleDifference> compareBounds(const Table& before, const Table& after, const Table& data);

/// Rewrites the rule `index` of `rulesOf(study)`. Rules that override its derived edits follow a new name.
Study withChangedRule(Study study, const RuleSet& rules, int index, const RuleDraft& draft);

} // namespace semblance
