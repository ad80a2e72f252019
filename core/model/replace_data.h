#pragma once

#include "core/model/study.h"

namespace semblance {

struct DataReplacement {
    Study study;
    QStringList mismatches; ///< what no longer matches, in sentences; empty if all does
};

/// The study on a corrected extract. Rules, bounds, totals and locks are all kept; the plan loses only
/// what it said of columns that are gone. It gains the old data's secret, as two releases under different
/// secrets could be averaged to undo the scaling of the largest companies.
DataReplacement replaceData(const Study& study, const Table& data, const QString& dataName,
                            const Codebook& codebook = {});

} // namespace semblance
