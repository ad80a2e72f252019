#pragma once

#include "core/methods/edit_synthesis/conditionals.h"
#include "core/methods/edit_synthesis/setting.h"
#include "core/methods/edit_synthesis/space.h"

// The arithmetic of a `Swarm`, vectorized over its particles for the processor that the program runs on.

namespace semblance::edit_synthesis {

inline constexpr std::size_t particles = 16;

/// One number for each particle.
struct alignas(64) Lanes : std::array<double, particles> {};

/// The first half of the particles belongs to one component, and the second half to another. The very first
/// particle retraces the current values.
struct Particles {
    /// A value that each particle may give to the item in turn.
    struct Candidate {
        Lanes value;
        Lanes low; ///< it stands for the values from here
        Lanes high;
        Lanes coordinate;
        Lanes before; ///< the weight of the candidates before it
        Lanes weight;
        Lanes likelihood;
    };
    /// A total that the item in turn completes.
    struct Total {
        const Region::Dependent* dependent;
        Lanes rest;
    };

    std::array<Conditionals, 2> halves;
    std::vector<Lanes> values;      ///< by item
    std::vector<Lanes> coordinates; ///< by position in the block
    Lanes weight{};
    Lanes likelihood{}; ///< the rough one that is part of the weight

    std::vector<Candidate> candidates;
    std::vector<Total> totals;
    std::vector<double> progress; ///< the current values, with gaps for the items whose turn is to come
    std::vector<float> normals;
    std::vector<float> uniforms;
};

/// Gives every particle positive values for the `block` of free items, in that order, and an importance
/// weight. The likelihood knows no slips, and of the edits only the region's pairs count.
void growParticles(const Space& space, const Setting& setting, std::span<const int> block, RecordView current,
                   Random& random, Particles& swarm);

} // namespace semblance::edit_synthesis
