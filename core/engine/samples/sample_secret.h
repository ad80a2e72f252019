#pragma once

#include "core/model/study.h"

namespace semblance {

/// Whether the study is a fictional sample with the secret that follows from its numbers, which anyone can
/// work out. Other data must not inherit it.
bool hasSampleSecret(const Study& study);

} // namespace semblance
