#pragma once

#include "core/methods/establishment_privacy/answers.h"
#include "core/methods/establishment_privacy/fay_herriot.h"

namespace semblance::establishment_privacy {

/// The areas to estimate, and the public facts that help.
struct SmallAreaDesign {
    QStringList columns;    ///< each combination of their values is an area; empty for no estimates
    QStringList covariates; ///< numbers enter as the log of the area's sum, and text as a shared effect
    Table neighbors;        ///< pairs of bordering values of one of `columns`, which names the first column
};

/// Small-area estimates from noisy answers and public columns alone.
class SmallAreas {
public:
    /// `known` has the public columns, with a row for each establishment in the layout's order.
    /// Throws an Error for covariates or neighbours that do not fit.
    SmallAreas(const Table& known, const Layout& layout, const SmallAreaDesign& design);

    /// Each area's labels and number of establishments.
    const Table& labels() const { return m_labels; }

    /// The model for one item. `fitted` is the item's microdata, which says how an area's total is spread.
    AreaModel model(const Answers& answers, std::span<const double> fitted, const Item& item) const;

private:
    const Layout& m_layout;
    std::vector<std::uint32_t> m_areaOf; ///< for each establishment
    Table m_labels;
    AreaModel m_model; ///< all but the direct estimates
};

} // namespace semblance::establishment_privacy
