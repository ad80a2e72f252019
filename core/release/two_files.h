#pragma once

#include "core/release/assessment.h"

// The other half of a two-file release: the real records without their fine geography.

namespace semblance {

/// Where it goes, and the columns that it lacks besides the location.
struct OriginalRelease {
    QString folder;
    QStringList without;
};

/// The real records, with the columns of the synthetic files less the fine geography, in a secret random
/// order. Throws an Error if the files have no location, or if the folders are not apart.
Table coarseOriginal(const Assessment& assessment, const OriginalRelease& original,
                     const QString& syntheticFolder);

/// For its owner only, with a README that says what it is. Whole or not at all.
void writeCoarseOriginal(const Table& records, const QString& folder, const Task& task);

/// What the README of the synthetic half adds.
QString controlledAccessNotice();

} // namespace semblance
