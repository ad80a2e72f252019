#pragma once

#include "core/methods/mixed/synthesizer.h"
#include "core/methods/sequential/sequential.h"
#include "core/stats/sparse_models.h"
#include "core/stats/tree.h"

namespace semblance::sequential {

using mixed::Stratum;
using mixed::Variable;

/// How the donors in a leaf take turns.
enum class Draws : std::uint8_t { Independent, Balanced, Bayesian };

struct Options {
    Model model = Model::Cart;
    std::map<QString, Model> models; ///< by item
    Draws draws = Draws::Balanced;
    std::optional<std::size_t> leastLeaf;
    double significance = 0.05;
    std::size_t trees = 20;

    Model modelOf(const QString& item) const { return models.contains(item) ? models.at(item) : model; }
};

/// The record that is being drawn, as models read it: one bin and one term for each variable so far.
struct Known {
    std::vector<std::uint32_t> bins;
    std::vector<DesignTerm> terms;
    std::uint32_t own = mixed::noRecord;
};

/// Draws an item for the records of one file.
using ItemDraw = std::function<double(const Known&, Random&)>;
/// A fitted model, which gives the ItemDraw for a new file.
using ItemModel = std::function<ItemDraw(Random&)>;

struct ItemFit {
    const Stratum& stratum;
    std::size_t variable;
    const Options& options;
    std::uint64_t seed;
    const Task& task;
    QStringList& notes;

    const Variable& item() const { return stratum.variables[variable]; }
};

/// A model that draws real records, from the leaves of trees on the earlier variables, which are `features`.
ItemModel fitDonorModel(const ItemFit& fit, Model model, std::span<const Feature> features);

/// Each variable as a predictor of a regression: an indicator for each state, and the score of an amount.
class Terms {
public:
    explicit Terms(const Stratum& stratum);

    DesignTerm of(std::size_t variable, double value) const;
    /// For the given records, with the variables before `end`.
    SparseDesign design(std::size_t end, std::span<const std::uint32_t> records) const;
    std::size_t columnsBefore(std::size_t variable) const { return m_starts[variable]; }

private:
    const Stratum& m_stratum;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::vector<DesignTerm>> m_fitted; ///< by variable and record
};

/// Empty, with the reason in the notes, if the data cannot bear the model.
ItemModel fitParametricModel(const ItemFit& fit, Model model, const Terms& terms);

} // namespace semblance::sequential
