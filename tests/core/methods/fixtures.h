#pragma once

#include "core/methods/method.h"
#include "core/stats/random.h"

namespace semblance::test {

using Records = std::vector<std::vector<double>>;

Study studyOf(const QStringList& names, const Records& records, const QString& rules);

/// Employment, payroll, first-quarter payroll and sales of retailers that pass the rules of `retailStudy`.
Records retailers(std::size_t count, Random& random);
Study retailStudy(const Records& records);

/// Runs edit-synthesis for a fixed, short length unless the study sets one.
Output runBriefly(Study study, std::uint64_t seed = 1, const Task& task = {});

double totalOf(const Table& table, const QString& item);

/// The records of a run's files that do not pass the study's edits.
std::size_t failures(const Study& study, const Output& output);

} // namespace semblance::test
