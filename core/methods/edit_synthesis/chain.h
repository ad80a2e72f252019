#pragma once

#include "core/methods/edit_synthesis/mixture_chain.h"
#include "core/methods/edit_synthesis/repairer.h"

namespace semblance::edit_synthesis {

/// One Markov chain over a model: the true values of its faulty records, the mixture and the error rates.
class Chain {
public:
    /// Counts since `startCounting`.
    struct Counts {
        double censuses = 0;        ///< times that the faulty records were looked at
        std::vector<float> changed; ///< report by item: in how many of those the value was not as reported
    };

    Chain(const Model& model, std::uint64_t seed, int cap = MixtureChain::usualCap, const Task& task = {});

    void sweep(const Task& task = {});

    /// Holds each record to the unit that most sweeps since `startCounting` gave it. The odd draw that takes
    /// dollars for a giant is right for the posterior, but ruins a file's totals. Likewise, one that looks
    /// huge is held to the size that nearly all sweeps gave it.
    void settleReadings();
    /// The share of those sweeps; empty until the readings are settled.
    std::optional<double> chanceOfWrongUnit(std::size_t report) const {
        return m_isSettled ? std::optional<double>(m_readings[report].chanceOfWrongUnit) : std::nullopt;
    }

    /// Adapts the `Pace` to the sweeps since `startCounting`.
    void adaptPace(Pace::Stage stage);

    void startCounting();
    const Counts& counts() const { return m_counts; }

    const Model& model() const { return m_mixing.model(); }
    const MixtureChain& mixing() const { return m_mixing; }
    std::span<const double> valuesOf(std::size_t record) const {
        const std::int32_t report = m_reportOf[record];
        return report < 0 ? model().pool.valuesOf(record) : std::span(&m_values[report * items()], items());
    }
    bool inThousands(std::size_t report) const { return m_readings[report].inThousands != 0; }
    /// Weighted totals of the faulty records' items.
    std::vector<double> faultyTotals() const;

private:
    /// How a faulty record is read as a whole.
    struct Reading {
        std::uint8_t inThousands = 0;
        Settled settled;
        float chanceOfWrongUnit = 0;
        float timesInThousands = 0; ///< in the censuses
        float timesShrunk = 0;
    };

    struct alignas(64) Shard {
        std::size_t firstReport;
        std::size_t lastReport;
        Repairer repairer;
        ErrorTally errors;
        std::vector<double> point;
    };

    std::size_t items() const { return model().pool.items(); }
    void move(std::size_t index, int moves, bool wavers, Shard& shard, Random& random);
    void count(std::size_t index, Shard& shard, Random& random);

    MixtureChain m_mixing;
    ErrorModel m_errors;
    Pace m_pace;
    std::vector<std::int32_t> m_reportOf; ///< by record; negative if it has none
    std::vector<double> m_values;         ///< report by item
    std::vector<double> m_weights;        ///< by report
    std::vector<Reading> m_readings;      ///< by report
    bool m_isSettled = false;
    Counts m_counts;
    std::vector<Shard> m_shards;
};

} // namespace semblance::edit_synthesis
