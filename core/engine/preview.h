#pragma once

#include "core/model/study.h"

namespace semblance {

/// One quick synthetic file, to show the effect of a rule. It comes from a short chain on at most a
/// thousand of the records `rows` (all records if empty), and is for the screen only: nothing in it is
/// calibrated or protected. The same study and rows give the same table. Throws an Error or Cancelled.
Table previewSynthesis(const Study& study, std::span<const Row> rows = {}, const Task& task = {});

} // namespace semblance
