#pragma once

#include "core/methods/edit_synthesis/swarm_kernel.h"

namespace semblance::edit_synthesis {

/// Regrows a block of positive items many times at once, under the record's component and one other, and
/// chooses among the results and the current values (iterated sampling importance resampling; Andrieu, Doucet
/// and Holenstein 2010). It finds explanations that differ in several items, for the price of one or two
/// `Regrowth`s. Its particles follow a rough likelihood, and a Metropolis test keeps the posterior exact.
class Swarm {
public:
    enum class Outcome : std::uint8_t { Stays, InOwn, InOther };

    explicit Swarm(const Space& space);

    /// The `block` is of free items that may change and whose current values are positive. The two normals
    /// count as equally likely.
    Outcome move(const Setting& setting, std::span<const int> block, const Normal& own, const Normal& other,
                 RecordView current, Random& random);

private:
    double logDensityOfRest(const Normal& normal, const Conditionals& conditionals, const double* point);
    double likelihoodOf(const Setting& setting, std::span<const int> block, const double* values) const;

    const Space* m_space;
    Particles m_particles;
    std::vector<int> m_coordinates;
    std::vector<double> m_scratch;
    std::vector<double> m_values;
};

} // namespace semblance::edit_synthesis
