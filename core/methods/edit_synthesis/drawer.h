#pragma once

#include "core/methods/edit_synthesis/model.h"

namespace semblance::edit_synthesis {

/// Draws stand-ins for a record from an unrestricted mixture: they share its edits and kept columns.
class Drawer {
public:
    explicit Drawer(const Model& model);

    /// `weights` add up to 1. Both lists must outlive the draws.
    void aimAt(std::size_t record, std::span<const Normal* const> normals, std::span<const double> weights);
    /// Returns whether the draw passes the edits.
    bool draw(Random& random);
    /// Draws a record that has the given signs, by item. Returns its importance weight (Geweke, Hajivassiliou
    /// and Keane), which is zero if it fails an edit.
    double drawWithSigns(std::span<const Sign> signs, Random& random);
    /// Moves the last draw to values that pass, and then about inside the edits. For where few draws pass.
    bool moveInside(Random& random);

    std::size_t component() const { return m_component; } ///< index into the normals
    std::span<const double> point() const { return m_point; }
    std::span<const double> values() const { return m_values; }

private:
    const Normal& pickComponent(Random& random);

    const Model* m_model;
    const Region* m_region = nullptr;
    double m_logYear = 0;
    std::span<const Normal* const> m_normals;
    std::span<const double> m_weights;
    std::vector<double> m_weightsGivenKept;
    std::size_t m_component = 0;
    NormalSupply m_supply;
    std::vector<double> m_whitened;
    std::vector<Interval> m_ranges; ///< by coordinate
    std::vector<double> m_point;
    std::vector<double> m_values;
};

} // namespace semblance::edit_synthesis
