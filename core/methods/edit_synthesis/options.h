#pragma once

#include "core/model/settings.h"

namespace semblance::edit_synthesis {

/// No model or component that rests on fewer companies than this is synthesized from.
inline constexpr std::size_t leastCompanies = 5;

/// The totals and shares of fewer companies than this are mostly noise. Matching them would undo the pooling.
inline constexpr std::size_t leastForOwnFigures = 30;

/// The first key of each random stream.
enum Stream : std::uint8_t { Start, Sweeps, Refit, Draws, Order };

struct Options {
    explicit Options(const Settings& settings = {});

    int imputations;
    int syntheses;
    int chains;
    int burnIn;
    int thinning;
    bool fixedLength; ///< the plan set the length, so the chain does not run on until it has converged
    int components;
    std::size_t poolBelow;
    double protectPercent;
    bool calibrate;
    bool population;
};

std::vector<SettingSpec> settingSpecs();

} // namespace semblance::edit_synthesis
