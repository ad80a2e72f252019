#pragma once

#include "core/methods/edit_synthesis/chain.h"
#include "core/model/run.h"

namespace semblance::edit_synthesis {

/// Follows quantities that do not depend on the labels of components: the log density, each item's total,
/// and the ratio of totals for each ratio edit.
class Diagnostics {
public:
    Diagnostics(const Model& model, std::size_t chains);

    /// Chains may record at the same time.
    void record(std::size_t index, const Chain& chain);
    void clear();

    std::vector<Convergence> convergence() const;
    double meanComponents() const;

    /// Whether a quantity mixes well, or varies too little for its mixing to matter.
    static bool isGood(const Convergence& convergence);

private:
    struct History {
        std::vector<double> logDensity;
        std::vector<std::vector<double>> totals; ///< by item
        double components = 0;
    };

    const Model* m_model;
    std::vector<double> m_cleanTotals;
    std::vector<History> m_histories;
};

} // namespace semblance::edit_synthesis
