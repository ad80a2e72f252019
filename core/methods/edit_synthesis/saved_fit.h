#pragma once

#include "core/methods/edit_synthesis/fit.h"

// What a model's chains have made, as bytes that only this build reads, and only for the same run.

namespace semblance::edit_synthesis {

/// The model must still have its starting values.
QByteArray saveFit(const Fit& fit, std::span<const Imputation> imputations);

/// Fills in a fit whose model has been started, and its rows of the imputations. Returns false for bytes that
/// are damaged, and then changes nothing.
bool restoreFit(const QByteArray& bytes, Fit& fit, std::span<Imputation> imputations);

} // namespace semblance::edit_synthesis
