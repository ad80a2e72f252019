#pragma once

#include "core/stats/mixture_kernels.h"
#include "core/stats/moments.h"
#include "core/stats/random_batches.h"

#include <vector>

namespace semblance::edit_synthesis {

/// A multivariate normal in the forms that the sampler needs. Matrices are square, row by row.
struct Normal {
    std::vector<double> mean;
    std::vector<double> root;      ///< lower triangular; the covariance is root root'
    std::vector<double> whitening; ///< the inverse of the root
    std::vector<double> precision;

    std::size_t dimension() const { return mean.size(); }
    /// A copy with the whitening and the precision worked out from the root.
    Normal completed() const;
    /// Log density of the first `count` coordinates, up to a constant. Leaves their whitened values in `z`.
    double logDensityOfFirst(std::size_t count, const double* point, double* z) const;
    /// The marginal density of one coordinate.
    double densityOf(std::size_t coordinate, double value) const;
    /// Sets the coordinates from `first` on to those that have the whitened values in `z`.
    void colour(std::size_t first, const double* z, double* point) const;
};

/// What the mixture knows before the data: roughly where the records lie.
struct MixturePrior {
    std::vector<double> mean;
    std::vector<double> covariance;
    std::vector<double> sizeDirection; ///< 1 for the coordinates that grow with a unit's size, else 0
    int components = 50;

    /// Estimates them from points, one after another and with NaN for what is not known, however few.
    static MixturePrior estimate(std::span<const double> points, std::vector<double> sizeDirection,
                                 int components);
};

/// Sufficient statistics by component, and counts by group.
struct MixtureTally {
    Moments moments;
    std::vector<double> counts; ///< group by component
};

/// A Dirichlet-process mixture of normals, truncated, whose groups share components but not weights.
/// Component 0 is fixed and very broad in size. It makes a real giant plausible.
class Mixture {
public:
    static constexpr std::uint16_t background = 0;
    static constexpr double meanPull = 0.1; ///< the prior on a component's mean is worth this many records
    static constexpr double backgroundShape = 0.5;
    static constexpr double concentration = 1;

    /// Starts as the prior's one normal, beside the background.
    Mixture(MixturePrior prior, std::size_t groups);

    std::size_t dimension() const { return m_prior.mean.size(); }
    std::size_t capacity() const { return m_normals.size(); }
    /// Of the points that the kernels and the moments are for.
    const std::vector<double>& centre() const { return m_prior.mean; }
    /// Degrees of freedom of each component's inverse-Wishart prior.
    double freedom() const;

    /// The components whose weight is not negligible. Only they have parameters.
    const std::vector<std::uint16_t>& live() const { return m_live; }
    /// How many components have points in them, not counting the background.
    std::size_t occupied() const;
    const Normal& normal(std::size_t label) const { return m_normals[label]; }
    /// In the order of `live()`; they add up to 1.
    std::span<const double> weights(std::size_t group) const {
        return {&m_liveWeights[group * live().size()], live().size()};
    }

    /// The live components as the kernels want them.
    struct Packed {
        PackedNormals normals;
        std::vector<float> logScales; ///< group by live component

        MixtureTerms termsOf(std::size_t group) const {
            return {&normals, &logScales[group * normals.labels.size()]};
        }
    };
    const Packed& packed() const { return m_packed; }
    /// Packs the marginal mixture of the first `count` coordinates.
    void packFirst(std::size_t count, Packed& packed) const;

    /// Draws all parameters given the tally.
    void update(const MixtureTally& tally, Random& random);
    /// Draws a normal's parameters given the moments of one label; null for no data.
    void drawNormal(const Moments* moments, std::size_t label, Random& random, Normal& normal);

private:
    void drawSharedScale(Random& random);
    void drawWeights(const MixtureTally& tally, Random& random);
    void pack();

    MixturePrior m_prior;
    std::size_t m_groups;
    std::vector<Normal> m_normals;
    std::vector<double> m_sharedScale;       ///< of the inverse-Wishart prior; learned
    std::vector<double> m_hyperInverseScale; ///< of the Wishart prior on that
    std::vector<double> m_totals;            ///< weight of the points in each component
    std::vector<double> m_overallWeights;
    std::vector<double> m_weights; ///< group by component
    std::vector<double> m_liveWeights;
    std::vector<std::uint16_t> m_live;
    Packed m_packed;
    std::vector<double> m_scratch;
    Normal m_spare;
};

} // namespace semblance::edit_synthesis
