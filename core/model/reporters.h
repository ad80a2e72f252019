#pragma once

#include "core/edits/reporter_edits.h"
#include "core/model/study.h"

namespace semblance {

/// What the edits of part-year reporters are derived from.
ReporterScheme reporterScheme(const Study& study);

/// Throws an Error if the reporter types cannot be applied, and notes labels that no record has.
void checkReporterTypes(const Study& study, QStringList& notes);

/// The records that are neither births nor deaths.
std::vector<Row> fullYearRows(const Study& study);

/// The distinct values of a column as text, sorted, without the gap.
QStringList distinctLabels(const Table& data, const QString& column);

/// The types that labels such as "birth" or "death-q1" seem to mean.
ReporterTypes guessReporterTypes(const QStringList& labels);

} // namespace semblance
