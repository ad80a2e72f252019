#pragma once

#include "core/release/review.h"

namespace semblance {

/// Writes a new, confidential project that holds just one run and its review, for a reviewer to open on their
/// own account. Throws an Error, and then leaves no file.
void writeBundle(const Run& run, const QString& title, const Review& review, const QString& path);

} // namespace semblance
