#pragma once

#include "core/edits/bound_rules.h"
#include "core/methods/establishment_privacy/small_areas.h"
#include "core/model/run.h"

namespace semblance::establishment_privacy {

/// All that the output may be made from besides the noisy answers. No confidential value is in it.
struct PublicFacts {
    Design design;
    Layout layout;
    Table known;         ///< cells and kept columns, in the layout's order
    QStringList columns; ///< of a synthetic file
    RuleSet rules;
    Table bounds;
    std::optional<SmallAreas> smallAreas;
};

/// One implicate from the answers for each item, added to `output` with its small-area estimates if it is
/// the first.
void publish(const PublicFacts& facts, std::span<const Answers> answers, std::uint64_t seed, Output& output,
             const Task& task);

} // namespace semblance::establishment_privacy
