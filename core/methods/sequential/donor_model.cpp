#include "core/base/parallel.h"
#include "core/methods/sequential/item_model.h"
#include "core/stats/search.h"

#include <numeric>

namespace semblance::sequential {
namespace {

using mixed::noRecord;

/// Splits that fit noise make a tree copy records. A cut of one predictor must gain a chi-squared of 4.
constexpr double evidenceForItems = 1;
/// A leaf that kept values mark out holds a record's real neighbours. Such a cut must gain 13.7, which the
/// best cut of a predictor of noise does about once in a hundred times.
constexpr double evidenceForKept = 2.7;

/// One tree, or a forest whose trees each saw a part of the records.
struct Grove {
    std::vector<Tree> trees;
    std::vector<std::vector<bool>> inBag; ///< of a forest, by tree and record
};

TreeOptions treeOptions(const ItemFit& fit, Model model, std::size_t features) {
    // Beyond some ten thousand leaves a tree gains little, and no longer fits the processor's cache.
    const std::size_t leastLeaf = std::max<std::size_t>(5, fit.item().size() / 25'000);
    return {.leastLeaf = fit.options.leastLeaf.value_or(leastLeaf),
            .complexity = 0,
            .mostDepth = 60,
            .significance = model == Model::Ctree ? fit.options.significance : 0,
            .featuresTried = model == Model::Forest ? std::size_t(std::ceil(std::sqrt(double(features)))) : 0,
            .stop = fit.task.stop};
}

Grove growGrove(const ItemFit& fit, bool isForest, TreeOptions options, std::uint64_t part,
                std::span<const std::uint32_t> records, const std::function<Tree(const TreeOptions&)>& grow) {
    constexpr std::size_t leastForBags = 30;
    if (!isForest || records.size() < std::max(leastForBags, 3 * options.leastLeaf)) {
        options.sample = records;
        options.featuresTried = 0;
        return {{grow(options)}};
    }
    const std::size_t count = fit.options.trees;
    Grove grove{std::vector<Tree>(count), std::vector(count, std::vector<bool>(fit.item().size()))};
    // Each record stays out of one bag for certain.
    Random start(fit.seed, {part});
    std::vector<std::uint32_t> spared(records.size());
    std::ranges::generate(spared, [&] { return std::uint32_t(start.below(count)); });
    parallelFor(count, [&](std::size_t tree) {
        // A bootstrap sample holds this share of the records. Without repeats, a leaf's donors all differ.
        constexpr double bagShare = 0.632;
        Random random(fit.seed, {part, tree});
        std::vector<std::uint32_t> bag;
        for (std::size_t at = 0; at < records.size(); ++at) {
            if (spared[at] != tree) {
                bag.push_back(records[at]);
            }
        }
        const std::size_t size =
            std::min(bag.size(), std::size_t(std::ceil(bagShare * double(records.size()))));
        std::size_t taken = 0;
        for (std::size_t at = 0; at < bag.size(); ++at) {
            bag[taken] = bag[at];
            taken += std::size_t(random.below(bag.size() - at) < size - taken);
        }
        bag.resize(size);
        std::ranges::for_each(bag, [&](std::uint32_t record) { grove.inBag[tree][record] = true; });
        TreeOptions own = options;
        own.sample = bag;
        own.random = &random;
        grove.trees[tree] = grow(own);
    });
    return grove;
}

/// Picks donors for the records of one file. A record is never its own donor.
class Donors {
public:
    Donors(const Grove& grove, const Stratum& stratum, Draws draws, Random& random) : m_grove(grove) {
        if (draws == Draws::Bayesian || stratum.weighted) {
            // Exponential weights are Dirichlet within each leaf, which is the Bayesian bootstrap (Rubin
            // 1981).
            std::vector<double> weights = stratum.weights;
            for (double& weight : weights) {
                weight *= draws == Draws::Bayesian ? random.exponential() : 1;
            }
            for (const Tree& tree : grove.trees) {
                std::vector<double>& sums = m_sums.emplace_back(1, 0.0);
                for (const std::uint32_t record : tree.records()) {
                    sums.push_back(sums.back() + weights[record]);
                }
            }
        } else if (draws == Draws::Balanced && grove.trees.size() == 1) {
            m_deck.assign(grove.trees[0].records().begin(), grove.trees[0].records().end());
            m_dealt.resize(m_deck.size());
        }
    }

    std::uint32_t pick(const Known& known, Random& random) {
        std::size_t tree = 0;
        if (m_grove.trees.size() > 1) {
            do {
                tree = random.below(m_grove.trees.size());
            } while (known.own != noRecord && m_grove.inBag[tree][known.own]);
        }
        const Tree::Leaf leaf =
            m_grove.trees[tree].find([&](std::uint32_t feature) { return known.bins[feature]; });
        const std::span<const std::uint32_t> records =
            m_grove.trees[tree].records().subspan(leaf.first, leaf.count);
        std::uint32_t donor = !m_deck.empty()   ? deal(leaf, random)
                              : !m_sums.empty() ? records[weigh(m_sums[tree], leaf, random)]
                                                : records[random.below(leaf.count)];
        while (donor == known.own && leaf.count > 1) {
            donor = records[random.below(leaf.count)];
        }
        return donor;
    }

private:
    /// Each donor of a leaf is dealt once before any is dealt again.
    std::uint32_t deal(Tree::Leaf leaf, Random& random) {
        std::uint32_t& dealt = m_dealt[leaf.first];
        std::uint32_t* const next = &m_deck[leaf.first + dealt];
        std::swap(*next, next[random.below(leaf.count - dealt)]);
        dealt = dealt + 1 == leaf.count ? 0 : dealt + 1;
        return *next;
    }

    static std::size_t weigh(std::span<const double> sums, Tree::Leaf leaf, Random& random) {
        const double at = std::lerp(sums[leaf.first], sums[leaf.first + leaf.count], random.uniform());
        return countUpTo(sums.subspan(leaf.first + 1, leaf.count - 1), at);
    }

    const Grove& m_grove;
    std::vector<std::vector<double>> m_sums; ///< by tree: the weight before each of its records
    std::vector<std::uint32_t> m_deck;
    std::vector<std::uint32_t> m_dealt; ///< at the start of each leaf
};

} // namespace

ItemModel fitDonorModel(const ItemFit& fit, Model model, std::span<const Feature> features) {
    const Variable& item = fit.item();
    features = model == Model::Sample ? features.first(0) : features;
    std::vector<double> evidence(features.size(), evidenceForItems);
    std::fill_n(evidence.begin(), std::min(fit.stratum.conditions, evidence.size()), evidenceForKept);
    TreeOptions options = treeOptions(fit, model, features.size());
    options.evidence = model == Model::Ctree ? std::span<const double>() : evidence;
    const bool isForest = model == Model::Forest && !features.empty();
    const auto states = std::make_shared<Grove>();
    const auto amounts = std::make_shared<Grove>();
    if (item.stateCount() > 1) {
        const std::vector<std::uint32_t> classes = item.states();
        std::vector<std::uint32_t> all(item.size());
        std::iota(all.begin(), all.end(), 0U);
        *states = growGrove(fit, isForest, options, 0, all,
                            [&](const TreeOptions& own) { return Tree::classify(features, classes, own); });
    }
    if (item.scale() != nullptr) {
        std::vector<double> scores(item.size());
        for (std::size_t record = 0; record < scores.size(); ++record) {
            scores[record] = item.scoreAt(record);
        }
        *amounts = growGrove(fit, isForest, options, 1, item.recordsWithAmounts(),
                             [&](const TreeOptions& own) { return Tree::regress(features, scores, own); });
    }
    return [&item, &stratum = fit.stratum, draws = fit.options.draws, states, amounts](Random& start) {
        Donors ofStates(*states, stratum, draws, start);
        Donors ofAmounts(*amounts, stratum, draws, start);
        return ItemDraw([&item, stateDonors = std::move(ofStates),
                         amountDonors = std::move(ofAmounts)](const Known& known, Random& random) mutable {
            const std::uint32_t state =
                item.stateCount() > 1 ? item.stateAt(stateDonors.pick(known, random)) : 0;
            return item.isAmount(state) ? item.amountLike(amountDonors.pick(known, random), random)
                                        : item.valueOfState(state);
        });
    };
}

} // namespace semblance::sequential
