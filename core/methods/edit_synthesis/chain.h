#pragma once

#include "core/methods/edit_synthesis/drawer.h"
#include "core/methods/edit_synthesis/latents.h"
#include "core/methods/edit_synthesis/pace.h"
#include "core/methods/edit_synthesis/repairer.h"

namespace semblance::edit_synthesis {

/// One Markov chain over a model: the true values of its faulty records, the mixture and the error rates.
/// The records are split into shards that each own a random stream, so threads do not change the result.
class Chain {
public:
    /// Counts since `startCounting`.
    struct Counts {
        double censuses = 0;        ///< times that the faulty records were looked at
        std::vector<float> changed; ///< report by item: in how many of those the value was not as reported
        double refreshes = 0;       ///< of one record's rejected draws
        double rejected = 0;
        double capped = 0;
    };

    /// A record has at most this many rejected draws, which bounds the cost of a sweep.
    static constexpr int usualCap = 20;

    Chain(const Model& model, std::uint64_t seed, int cap = usualCap, const Task& task = {});

    void sweep(const Task& task = {});

    /// Turns this into a chain over the mixture alone, for records that keep their present values but are
    /// scaled by `factors`.
    void holdScaled(std::span<const double> factors, std::uint64_t seed);

    /// Holds each record to the unit that most sweeps since `startCounting` gave it. The odd draw that takes
    /// dollars for a giant is right for the posterior, but ruins a file's totals. Likewise, one that looks
    /// huge is held to the size that nearly all sweeps gave it.
    void settleUnits();
    /// The share of those sweeps; empty until the units are settled.
    std::optional<double> chanceOfWrongUnit(std::size_t report) const;

    /// Adapts the `Pace` to the sweeps since `startCounting`.
    void adaptPace(Pace::Stage stage);

    void startCounting();
    Counts counts() const;

    const Model& model() const { return *m_model; }
    const Mixture& mixture() const { return m_mixture; }
    std::span<const double> valuesOf(std::size_t record) const {
        return {&m_values[record * items()], items()};
    }
    bool inThousands(std::size_t report) const { return m_inThousands[report] != 0; }
    std::span<const std::uint16_t> labels() const { return m_labels; }
    PointBlock points() const { return block(0, m_labels.size()); }

    /// Of the records' observed coordinates under the restricted mixture, as a mean and up to a constant. The
    /// share of rejected draws stands for the mass that the edits cut off.
    double logDensity() const;
    /// Weighted totals of the faulty records' items.
    std::vector<double> faultyTotals() const;

private:
    /// The draws that failed an edit on the way to one that passed, for a slice of a shard's records.
    /// Counted with the records, they make the restricted mixture conjugate (Rao, Lin and Dunson 2016).
    struct Rejected {
        std::vector<double> points;
        std::vector<std::uint16_t> labels;
        std::vector<double> weights;
        std::vector<std::uint32_t> groups;
    };
    static constexpr std::size_t slices = 8;

    struct alignas(64) Shard {
        std::size_t first;
        std::size_t last;
        std::size_t firstReport;
        std::size_t lastReport;
        Random random;
        Repairer repairer;
        Drawer drawer;
        ErrorTally errors;
        MixtureTally tally;
        std::array<Rejected, slices> rejected;
        NormalSupply normals;
        std::vector<float> uniforms;
        std::vector<float> scratch;
        double logDensity = 0;
        Counts counts;
    };

    std::size_t items() const { return m_model->pool.items(); }
    PointBlock block(std::size_t first, std::size_t last) const;
    double* pointOf(std::size_t record) { return &m_points[record * m_stride]; }

    void placeRecords(const Task& task);
    void splitBySize(const Task& task);
    void assign(Shard& shard);
    double drawLabelsFrom(const Mixture::Packed& mixture, Shard& shard);
    void drawHidden(Shard& shard, Latents::Extent extent);
    void repair(Shard& shard, bool takeCensus);
    void redrawRejected(Shard& shard, std::size_t slice);
    void tally(Shard& shard);
    void updateMixture();
    void prepareForMixture();

    const Model* m_model;
    int m_cap;
    std::size_t m_stride;
    Random m_random;
    Mixture m_mixture;
    Mixture::Packed m_marginal; ///< of the observed coordinates
    Latents m_latents;
    ErrorModel m_errors;
    Pace m_pace;
    std::vector<double> m_values;
    std::vector<double> m_points;
    std::vector<std::uint16_t> m_labels;
    std::vector<std::uint32_t> m_faulty;     ///< by report, its record
    std::vector<std::uint8_t> m_inThousands; ///< by report
    std::vector<float> m_timesInThousands;
    std::vector<float> m_thousandsShares; ///< by report; empty until the units are settled
    std::vector<float> m_timesShrunk;
    std::vector<std::optional<bool>> m_settledShrunk; ///< by report
    std::vector<double> m_logFactors;                 ///< empty until the records are held
    std::vector<Shard> m_shards;
    std::vector<const Normal*> m_liveNormals;
    std::size_t m_redrawPeriod = 1; ///< in sweeps, of a slice of rejected draws
    std::size_t m_sweeps = 0;
};

} // namespace semblance::edit_synthesis
