#pragma once

#include "core/base/task.h"
#include "core/methods/establishment_privacy/answers.h"

namespace semblance::establishment_privacy {

/// The least squares value of each establishment, with weights refitted from the solution. May be negative.
std::vector<double> fitAnswers(const Layout& layout, const Answers& answers, const Task& task = {});

/// Lifts negative values to zero and lowers the others by equal amounts, so that the totals of the file
/// and of the queries' groups stay, and those of cells as nearly as they can.
void removeNegatives(const Layout& layout, std::span<double> values);

/// Rounds to the unit such that any run of neighbouring values keeps its total to within one unit.
void roundKeepingTotals(std::span<double> values, const Unit& unit);

} // namespace semblance::establishment_privacy
