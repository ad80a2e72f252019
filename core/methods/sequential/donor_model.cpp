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
    /// Of a single tree, what each donor gives, in the order of its records: a state, a common amount, or the
    /// score of a rare one. In a large file, to look that up by record takes most of the time of a draw.
    std::vector<double> gifts;
    std::vector<bool> isScore;
};

struct Donor {
    std::size_t tree = 0;
    std::size_t place = 0; ///< among the records of the tree
};

void listGifts(Grove& grove, const Variable& item, bool ofAmounts, Random random) {
    if (grove.trees.size() != 1) {
        return;
    }
    grove.trees[0].shuffleLeaves(random);
    grove.gifts.reserve(grove.trees[0].records().size());
    for (const std::uint32_t record : grove.trees[0].records()) {
        grove.isScore.push_back(ofAmounts && item.isRareAt(record));
        grove.gifts.push_back(!ofAmounts             ? item.stateAt(record)
                              : grove.isScore.back() ? item.scoreAt(record)
                                                     : item.scale()->bounded(item.valueAt(record)));
    }
}

TreeOptions treeOptions(const ItemFit& fit, Model model, std::size_t features) {
    // Beyond some ten thousand leaves a tree gains little, and no longer fits the processor's cache.
    const std::size_t leastLeaf = std::max<std::size_t>(5, fit.item().size() / 10'000);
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
        // Half of the records vary as much as a bootstrap sample does, and a leaf's donors all differ.
        constexpr double bagShare = 0.5;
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
            m_next.assign(grove.trees[0].nodeCount(), noRecord);
        }
    }

    std::uint32_t drawState(const Variable& item, const Known& known, Random& random) {
        const Donor donor = pick(known, random);
        return m_grove.gifts.empty() ? item.stateAt(recordOf(donor))
                                     : std::uint32_t(m_grove.gifts[donor.place]);
    }

    double drawAmount(const Variable& item, const Known& known, Random& random) {
        const Donor donor = pick(known, random);
        if (m_grove.gifts.empty()) {
            return item.amountLike(recordOf(donor), random);
        }
        const double gift = m_grove.gifts[donor.place];
        return m_grove.isScore[donor.place] ? item.scale()->blur(gift, random) : gift;
    }

private:
    std::uint32_t recordOf(Donor donor) const { return m_grove.trees[donor.tree].records()[donor.place]; }

    Donor pick(const Known& known, Random& random) {
        Donor donor;
        if (m_grove.trees.size() > 1) {
            do {
                donor.tree = random.below(m_grove.trees.size());
            } while (known.own != noRecord && m_grove.inBag[donor.tree][known.own]);
        }
        const Tree::Leaf leaf =
            m_grove.trees[donor.tree].find([&](std::uint32_t feature) { return known.bins[feature]; });
        donor.place = leaf.first + (!m_next.empty()   ? deal(leaf, random)
                                    : !m_sums.empty() ? weigh(m_sums[donor.tree], leaf, random)
                                                      : random.below(leaf.count));
        if (!m_sums.empty() && leaf.count > 1 && recordOf(donor) == known.own) {
            donor.place = leaf.first + weighOthers(m_sums[donor.tree], leaf, donor.place, random);
        }
        while (known.own != noRecord && recordOf(donor) == known.own && leaf.count > 1) {
            donor.place = leaf.first + random.below(leaf.count);
        }
        return donor;
    }

    /// The donors of a leaf take turns, from a random start. Both they and the records come in random order.
    std::size_t deal(Tree::Leaf leaf, Random& random) {
        std::uint32_t& next = m_next[leaf.node];
        const std::size_t turn = next == noRecord ? random.below(leaf.count) : next;
        next = turn + 1 == leaf.count ? 0 : std::uint32_t(turn + 1);
        return turn;
    }

    /// As `weigh`, among all but the donor at `own`.
    static std::size_t weighOthers(std::span<const double> sums, Tree::Leaf leaf, std::size_t own,
                                   Random& random) {
        const double weight = sums[own + 1] - sums[own];
        const double at =
            std::lerp(sums[leaf.first], sums[leaf.first + leaf.count] - weight, random.uniform());
        return countUpTo(sums.subspan(leaf.first + 1, leaf.count - 1), at >= sums[own] ? at + weight : at);
    }

    static std::size_t weigh(std::span<const double> sums, Tree::Leaf leaf, Random& random) {
        const double at = std::lerp(sums[leaf.first], sums[leaf.first + leaf.count], random.uniform());
        return countUpTo(sums.subspan(leaf.first + 1, leaf.count - 1), at);
    }

    const Grove& m_grove;
    std::vector<std::vector<double>> m_sums; ///< by tree: the weight before each of its records
    std::vector<std::uint32_t> m_next;       ///< by node: whose turn it is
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
    listGifts(*states, item, false, Random(fit.seed, {2}));
    listGifts(*amounts, item, true, Random(fit.seed, {3}));
    return [&item, &stratum = fit.stratum, draws = fit.options.draws, states, amounts](Random& start) {
        Donors ofStates(*states, stratum, draws, start);
        Donors ofAmounts(*amounts, stratum, draws, start);
        return ItemDraw([&item, stateDonors = std::move(ofStates),
                         amountDonors = std::move(ofAmounts)](const Known& known, Random& random) mutable {
            const std::uint32_t state =
                item.stateCount() > 1 ? stateDonors.drawState(item, known, random) : 0;
            return item.isAmount(state) ? amountDonors.drawAmount(item, known, random)
                                        : item.valueOfState(state);
        });
    };
}

} // namespace semblance::sequential
