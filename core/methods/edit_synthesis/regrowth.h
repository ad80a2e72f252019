#pragma once

#include "core/methods/edit_synthesis/conditionals.h"
#include "core/methods/edit_synthesis/setting.h"
#include "core/methods/edit_synthesis/space.h"

namespace semblance::edit_synthesis {

/// Regrows a block of a record's free items one after another, as in configurational-bias Monte Carlo
/// (Frenkel and Smit, chapter 13). At each item it weighs the values at which the likelihood spikes (as
/// reported, unslipped, whatever makes a reported total add up), zero, and one free draw from the
/// conditional normal, and picks among them. The product of the steps' total weights is an importance
/// weight, so a Metropolis test against the weight of the current values keeps the posterior exact.
class Regrowth {
public:
    enum class Mode : std::uint8_t {
        Fresh,   ///< proposes new values
        Retrace, ///< weighs the current values
        Gibbs,   ///< for one item: chooses among the current value and new ones, and needs no test
    };

    explicit Regrowth(const Space& space);

    /// Conditions `normal` on the coordinates of `point` outside the block of `items`. A `whole` block has
    /// all the free items and is conditional on nothing, so that its weights compare across components.
    void condition(const Normal& normal, const Region& region, std::span<const int> items,
                   const double* point, bool whole);

    /// Returns the log weight; minus infinity if no value fits. Unless it retraces, `result()` has the
    /// values.
    double grow(const Setting& setting, RecordView current, Mode mode, Random& random);

    RecordView result() { return {m_values.data(), m_point.data()}; }

private:
    struct Candidate {
        double value;
        double coordinate;

        bool operator==(const Candidate&) const = default;
    };
    struct Conditional {
        double mean;
        double perSpread; ///< one over the standard deviation
    };
    /// One item's turn.
    struct Step {
        const Setting& setting;
        int item;
        const Axis& axis;
        std::size_t position;
        Conditional magnitude;
        Interval range;
        double offset;
        bool mustStay;
    };

    Conditional conditional(std::size_t position) const;
    Conditional probitGiven(const Step& step, double magnitude);
    void set(std::size_t position, double coordinate);
    double takeStep(const Step& step, RecordView current, Mode mode, Random& random);
    std::size_t choose(const Candidate& now, Random& random);
    void listSpikes(const Step& step, double reportedCoordinate);
    void addFreeDraw(const Step& step, const Candidate* current, double mass, Random& random);
    void addCandidate(const Step& step, Candidate candidate, double mass);
    void write(const Step& step, double value);
    double place(const Step& step, double value);

    const Space* m_space;
    std::span<const int> m_items;
    std::size_t m_keptInBlock = 0;
    std::vector<int> m_coordinates; ///< of the block, in order
    Conditionals m_conditionals;
    std::vector<double> m_grown; ///< the coordinates of the block so far
    std::vector<double> m_values;
    std::vector<double> m_point;
    std::vector<double> m_spikes;
    std::vector<Candidate> m_candidates;
    std::vector<double> m_weights;
    double m_total = 0;
};

} // namespace semblance::edit_synthesis
