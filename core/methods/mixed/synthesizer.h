#pragma once

#include "core/methods/mixed/source.h"

#include <memory>

// What the methods for mixed data share. A method fits a Synthesizer to each stratum; `synthesize` does the
// rest: faulty records, strata, kept columns, totals, edits, progress and the files.

namespace semblance::mixed {

inline constexpr std::uint32_t noRecord = ~std::uint32_t{0};

/// Draws the records of one stratum of one file, value by value. Variables are those of the Stratum.
class Drawer {
public:
    virtual ~Drawer() = default;

    /// Starts the record at `index` among the templates. `own` is the record of the fit whose kept values it
    /// has, or `noRecord`.
    virtual void begin(std::size_t index, std::uint32_t own) = 0;
    /// Given what was last taken for each earlier variable. It may be asked again, or for an earlier item.
    virtual double draw(std::size_t variable, Random& random) = 0;
    /// The value that the record has. It need not be one that was drawn.
    virtual void take(std::size_t variable, double value) = 0;
    /// The record could not be made to pass, and its items will be drawn anew.
    virtual void abandon(Random& /*random*/) {}
};

class Synthesizer {
public:
    virtual ~Synthesizer() = default;

    /// `templates` are the rows of the data whose cells and kept values the records will have.
    virtual std::unique_ptr<Drawer> start(std::span<const Row> templates, Random& random,
                                          const Task& task) const = 0;
};

struct FitContext {
    const Stratum& stratum; ///< outlives the synthesizer
    std::uint64_t seed;
    const Task& task;                    ///< for cancellation only
    std::function<void(double)> advance; ///< by a share of this fit; from any thread
    QStringList& notes;
};

using Fit = std::function<std::unique_ptr<Synthesizer>(const FitContext&)>;

Output synthesize(const Problem& problem, const Fit& fit, std::uint64_t seed, const Task& task);

} // namespace semblance::mixed
