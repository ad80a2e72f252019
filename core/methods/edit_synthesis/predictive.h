#pragma once

#include "core/methods/edit_synthesis/mixture_chain.h"

namespace semblance::edit_synthesis {

/// One posterior draw of a mixture, made safe to synthesize from: the weight of each component that rests
/// on too few companies, or is so narrow that it would copy them, goes to one normal over all the records.
class Predictive {
public:
    struct Parameters {
        std::vector<Normal> normals;
        std::vector<double> weights; ///< group by normal
    };

    Predictive(const MixtureChain& chain, Random& random);
    Predictive(const Model& model, Parameters parameters);
    Predictive(Predictive&&) = default;
    Predictive& operator=(Predictive&&) = default;

    const Parameters& parameters() const { return m_parameters; }

    /// Leaves a passing stand-in for `record` in the drawer, one that `accept` agrees to if there is any.
    /// Throws an Error if it can find none that passes.
    void draw(std::size_t record, Drawer& drawer, Random& random,
              const std::function<bool(std::span<const double>)>& accept) const;

    /// Replaces `values` by a stand-in with the given signs, if the model makes one within a few dozen draws.
    void drawWithSigns(std::size_t record, std::span<const Sign> signs, Drawer& drawer, Random& random,
                       const std::function<bool(std::span<const double>)>& accept,
                       std::span<double> values) const;

private:
    void aim(Drawer& drawer, std::size_t record) const;

    const Model* m_model;
    Parameters m_parameters;
    std::vector<const Normal*> m_pointers;
};

} // namespace semblance::edit_synthesis
