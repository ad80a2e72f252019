#pragma once

#include "core/methods/edit_synthesis/error_model.h"

namespace semblance::edit_synthesis {

/// A record's true values with their place in the mixture.
struct RecordView {
    double* values;
    double* point;
};

/// What a move of a faulty record is conditional on, apart from the mixture. Its likelihoods are those of a
/// report given true values, over that of a right report.
struct Setting {
    const Region* region;
    const ErrorModel* errors;
    const Report* report;
    const double* reported; ///< one of the report's readings
    double logYear;
    std::optional<bool> settledShrunk;

    /// Whether a move may lead to these values: they pass, and do not give up a size that was settled on.
    bool admits(std::span<const double> values, const double* current) const {
        return region->passes(values) &&
               (!settledShrunk || report->isShrunkTo(values.data()) == settledShrunk ||
                report->isShrunkTo(current) != settledShrunk);
    }

    bool mustStay(int item) const {
        return !isGap(reported[item]) && (report->pinned || report->locked[item] != 0);
    }

    double likelihoodOf(int item, double value, const Unit& unit, double roundingSlack = 0) const {
        if (reported[item] == value || isGap(reported[item])) {
            return 1;
        }
        if (mustStay(item)) {
            return 0;
        }
        return roundingSlack > 0 && report->addsUp[item] != 0
                   ? errors->oddsOfCarrying(item)
                   : errors->oddsOf(item, reported[item], value, unit, roundingSlack);
    }

    /// 1 while the total is a gap.
    double likelihoodOf(const Region::Derivation& total, const double* values) const {
        if (isGap(values[total.item] + reported[total.item])) {
            return 1;
        }
        const bool isOwn = report->addsUp[total.item] == 0 && total.hasWrongPart(values, reported);
        return likelihoodOf(total.item, values[total.item], total.unit, total.roundingSlack) *
               (isOwn ? 1 - errors->chanceOfCarrying() : 1);
    }
};

} // namespace semblance::edit_synthesis
