#pragma once

#include "core/methods/edit_synthesis/chain.h"
#include "core/methods/edit_synthesis/frame.h"

#include <QByteArray>

namespace semblance::edit_synthesis {

/// Scales the largest companies by secret factors before synthesis, so that whatever an attacker learns
/// from many implicates converges on a wrong value. The factors do not depend on the seed: if they did,
/// they would average out over runs.
class Protection {
public:
    Protection(const Frame& frame, double percent, const Task& task);

    /// For each record of the chain's pool: 1, or its company's factor if that is among the two largest in
    /// some item, in a cell or in the pool.
    std::vector<double> factors(const Chain& chain, const Task& task) const;

    /// Between `percent` and twice that, above or below 1.
    double factorOf(Row row) const;

private:
    const Frame* m_frame;
    double m_percent;
    QByteArray m_key;
};

} // namespace semblance::edit_synthesis
