#pragma once

#include "core/table/column.h"

namespace semblance {

/// An estimate from one file.
struct FileEstimate {
    double value = gap;
    double variance = gap;
    double df = std::numeric_limits<double>::infinity();
};

/// An estimate with its 95% interval. `reason` says why anything is a gap.
struct Estimate {
    double value = gap;
    double standardError = gap;
    double df = gap;
    double low = gap;
    double high = gap;
    QString reason;
};

/// Rubin's rules; for one file, its own interval.
Estimate combineImputed(std::span<const FileEstimate> files);

/// One list of syntheses for each imputation: Reiter (2004). A single list that is not `imputed` is combined
/// as data that was only synthesized: Reiter (2003).
Estimate combineSynthetic(const std::vector<std::vector<FileEstimate>>& files, bool imputed);

/// The mean share of each interval that the other covers (Karr et al. 2006). Below zero they lie apart.
double intervalOverlap(const Estimate& a, const Estimate& b);

} // namespace semblance
