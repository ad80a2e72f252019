#pragma once

#include "core/methods/edit_synthesis/pace.h"
#include "core/methods/edit_synthesis/regrowth.h"
#include "core/methods/edit_synthesis/swarm.h"

namespace semblance::edit_synthesis {

/// What the burn-in decided about a faulty record, where it did.
struct Settled {
    std::optional<bool> inThousands;
    std::optional<bool> isShrunk; ///< as `Report::isShrunkTo` tells
};

/// The state of a faulty record in a chain.
struct RecordState {
    RecordView view;
    std::uint16_t& component;
    std::uint8_t& inThousands;
    Settled settled;
    Pace::Aim aim;
};

/// Moves faulty records through their posterior: which values are wrong, and what the true ones are.
class Repairer {
public:
    struct Context {
        const Pool& pool;
        const Mixture& mixture;
        const ErrorModel& errors;
    };

    explicit Repairer(const Space& space)
        : m_space(&space), m_regrowth(space), m_swarm(space), m_proposedValues(space.axes.size()),
          m_proposedPoint(space.dimension) {}

    /// A record's turn in a sweep. It passes its edits before and after.
    void update(const Context& context, const Report& report, const RecordState& state, Random& random);

    /// One of the moves of `update`: the unit error, the component and every value at once.
    void moveWhole(const Context& context, const Report& report, const RecordState& state, Random& random);

    /// Another: the component and several positive values, by a `Swarm`.
    void moveBySwarm(const Context& context, const Report& report, const RecordState& state, Random& random);

    /// Finds values that pass, with as little change to the report as the model thinks plausible.
    /// Returns false if there are none. Of the state's point, it needs the kept coordinates and promises
    /// nothing.
    bool start(const Context& context, const Report& report, const RecordState& state, Random& random);

private:
    Setting settingFor(const Context& context, const Report& report, const RecordState& state,
                       bool inThousands) const;

    void orderWholeRecord(const Report& report, const Region& region, Random& random);
    void leadWithChanged(const double* reported, const double* values);
    void weighComponents(const Context& context, const Report& report, bool inThousands);
    double proposeBlock(const Context& context, const Setting& setting, const RecordState& state,
                        Random& random);
    void moveGaps(const Context& context, const Report& report, const RecordState& state, Random& random);
    void moveBlock(const Context& context, const Report& report, const RecordState& state, Random& random);

    double growWhole(const Context& context, const Report& report, const RecordState& state,
                     std::uint16_t component, bool inThousands, Regrowth::Mode mode, Random& random);
    bool startBySolving(const Context& context, const Report& report, const RecordState& state);
    void keepResult();
    bool takeKept(const Setting& setting, RecordView current);
    void copy(RecordView from, RecordView to) const;

    const Space* m_space;
    Regrowth m_regrowth;
    Swarm m_swarm;
    std::vector<std::pair<double, int>> m_ranked; ///< items with their ranks
    std::vector<int> m_block;
    std::vector<double> m_componentTries; ///< by live component, the chance that a whole move proposes it
    std::vector<double> m_proposedValues;
    std::vector<double> m_proposedPoint;
};

} // namespace semblance::edit_synthesis
