#pragma once

#include "core/methods/edit_synthesis/drawer.h"
#include "core/methods/edit_synthesis/latents.h"
#include "core/methods/edit_synthesis/setting.h"

namespace semblance::edit_synthesis {

/// A Markov chain over a model's mixture: its parameters, and each record's component and latent coordinates.
/// The records are split into shards that each own a random stream, so threads do not change the result.
class MixtureChain {
public:
    /// Counts since `startCounting`.
    struct Rejections {
        double refreshes = 0; ///< of one record's rejected draws
        double rejected = 0;
        double capped = 0;
    };
    /// May move the records of a shard, in the middle of a sweep.
    using Mover = std::function<void(std::size_t shard, Random& random)>;

    /// A record has at most this many rejected draws, which bounds the cost of a sweep.
    static constexpr int usualCap = 20;

    MixtureChain(const Model& model, std::uint64_t seed, int cap, const Task& task);

    void sweep(const Task& task, const Mover& mover = {});

    /// Scales each record by its factor, and starts new streams.
    void scale(std::span<const double> factors, std::uint64_t seed);

    std::size_t shards() const { return m_shards.size(); }
    Stretch recordsOf(std::size_t shard) const { return m_shards[shard].records; }
    void moveRecord(std::size_t record, RecordView to, std::uint16_t label);

    void startCounting();
    Rejections rejections() const;
    /// Renews the rejected draws less often if the counts show few.
    void adaptToRejections();

    const Model& model() const { return *m_model; }
    const Mixture& mixture() const { return m_mixture; }
    std::span<const std::uint16_t> labels() const { return m_labels; }
    const Points& points() const { return m_points; }
    std::size_t sweeps() const { return m_sweeps; }
    Random& random() { return m_random; }

    /// Of the records' observed coordinates under the restricted mixture, as a mean and up to a constant. The
    /// share of rejected draws stands for the mass that the edits cut off.
    double logDensity() const;

private:
    /// The draws that failed an edit on the way to one that passed, for a slice of a shard's records.
    /// Counted with the records, they make the restricted mixture conjugate (Rao, Lin and Dunson 2016).
    struct Rejected {
        Points points;
        std::vector<std::uint16_t> labels;
        std::vector<double> weights;
        std::vector<std::uint32_t> groups;
    };
    static constexpr std::size_t slices = 8;

    struct alignas(64) Shard {
        Stretch records;
        std::vector<std::pair<std::uint32_t, Stretch>> groups;
        Random random;
        Drawer drawer;
        MixtureTally tally;
        std::vector<Rejected> rejected; ///< by slice
        std::vector<Points::Strip> scratch;
        double logDensity = 0;
        Rejections rejections;
    };

    void addShard(Stretch records, Random random);
    void place(Shard& shard, const Task& task);
    void splitBySize(const Task& task);
    void assign(Shard& shard);
    void redrawRejected(Shard& shard, std::size_t slice);
    void tally(Shard& shard);
    void updateMixture();
    void prepareForMixture();
    bool usesMarginal() const { return m_model->space.observed < m_model->space.dimension; }

    const Model* m_model;
    int m_cap;
    Random m_random;
    Mixture m_mixture;
    Mixture::Packed m_marginal; ///< of the observed coordinates
    Points m_points;
    Latents m_latents;
    std::vector<std::uint16_t> m_labels;
    std::vector<Shard> m_shards;
    std::vector<const Normal*> m_liveNormals;
    std::size_t m_redrawPeriod = 1; ///< in sweeps, of a slice of rejected draws
    std::size_t m_sweeps = 0;
};

} // namespace semblance::edit_synthesis
