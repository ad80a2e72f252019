#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/stats/random.h"
#include "core/stats/regression.h"
#include "core/stats/tree.h"
#include "core/utility/values.h"

#include <algorithm>
#include <numeric>

// Snoke, Raab, Nowok, Dibben and Slavkovic (2018): stack the two files, and model which one a record is from.

namespace semblance {
namespace {

/// Samples and permutations are the same each time, so that window, JSON and report agree.
constexpr std::uint64_t seed = 1;
constexpr std::size_t leastRecords = 10;
constexpr std::size_t permutations = 50;
/// Beyond this, a tree pruned in proportion to its records finds no split by chance, and has no null.
constexpr std::size_t mostTreeRecords = 10'000;
constexpr std::uint32_t treeBins = 256;
constexpr std::size_t mostLogisticRecords = 25'000;
constexpr std::size_t mostTerms = 400;
constexpr std::size_t mostTermsWithPairs = 80;

using Numbers = std::vector<double>;

/// The records in random order. Under weights each stays in proportion to its own, which leaves a simple
/// sample.
std::vector<Row> simpleSample(const Table& table, const QString& weight, Random& random) {
    const Numbers weights = weightsOf(table, weight);
    const double heaviest = weights.empty() ? 0 : std::ranges::max(weights);
    std::vector<Row> rows;
    for (Row row = 0; row < weights.size(); ++row) {
        if (random.uniform() * heaviest < weights[row]) {
            rows.push_back(row);
        }
    }
    random.shuffle(rows);
    return rows;
}

/// Records of an original, then records of one synthetic file.
class Stack {
public:
    /// Neither part has more than `most` records, nor more than `mostRatio` times those of the other.
    Stack(const ComparedFiles& files, Baseline baseline, std::size_t file, std::size_t most,
          std::size_t mostRatio) {
        Random random(seed, {file});
        const std::array sources{&files.originals(baseline)[files.originalOf(file, baseline)],
                                 &files.synthetic[file].table};
        std::array rows{simpleSample(*sources[0], files.roles.weight, random),
                        simpleSample(*sources[1], files.roles.weight, random)};
        most = std::min(most, mostRatio * std::min(rows[0].size(), rows[1].size()));
        for (const int side : {0, 1}) {
            rows[side].resize(std::min(most, rows[side].size()));
            std::ranges::sort(rows[side]);
            m_parts[side] = sources[side]->select(files.columns).take(rows[side]);
            isSynthetic.insert(isSynthetic.end(), rows[side].size(), side);
        }
    }

    std::size_t size() const { return isSynthetic.size(); }
    bool isTooSmall() const { return std::min(m_parts[0].rowCount(), m_parts[1].rowCount()) < leastRecords; }
    double syntheticShare() const { return double(m_parts[1].rowCount()) / double(size()); }

    Numbers numbers(const QString& column) const {
        Numbers values;
        for (const Table& part : m_parts) {
            std::ranges::copy(part.column(column).numbers(), std::back_inserter(values));
        }
        return values;
    }

    Feature categories(const QString& column) const {
        const Categories all({&m_parts[0], &m_parts[1]}, column);
        Feature feature{all.codes(m_parts[0]), all.size(), false};
        std::ranges::copy(all.codes(m_parts[1]), std::back_inserter(feature.bins));
        return feature;
    }

    std::vector<std::uint32_t> isSynthetic;

private:
    std::array<Table, 2> m_parts;
};

QString tooFew() {
    return Tr::tr("It needs at least %1 records in each file.").arg(leastRecords);
}

/// The predictors that stand for one column: its numbers and a mark for gaps, or a mark for each category
/// but the first. Marks that no record has are left out.
std::vector<Numbers> termsOf(const Stack& stack, const QString& column, bool numeric) {
    std::vector<Numbers> terms;
    if (numeric) {
        Numbers values = stack.numbers(column);
        if (std::ranges::any_of(values, isGap)) {
            std::ranges::transform(values, terms.emplace_back(values.size()).begin(), isGap);
            std::ranges::replace_if(values, isGap, 0);
        }
        terms.push_back(std::move(values));
        return terms;
    }
    const Feature feature = stack.categories(column);
    for (std::uint32_t code = 1; code < feature.binCount; ++code) {
        if (std::ranges::contains(feature.bins, code)) {
            std::ranges::transform(feature.bins, terms.emplace_back(stack.size()).begin(),
                                   [code](std::uint32_t bin) { return bin == code; });
        }
    }
    return terms;
}

struct LogisticPlan {
    std::size_t terms = 0;
    std::size_t pairs = 0; ///< products of terms from different columns

    LogisticPlan(const ComparedFiles& files, Baseline baseline) {
        const std::vector<const Table*> tables = allTables(files, baseline);
        for (const QString& column : files.columns) {
            const bool gaps = std::ranges::any_of(tables, [&column](const Table* table) {
                const Column& values = table->column(column);
                return values.isNumber() ? std::ranges::any_of(values.numbers(), isGap)
                                         : std::ranges::contains(values.codes(), Column::noLabel);
            });
            const std::size_t own =
                (files.isNumeric(column) ? 1 : std::max(Categories(tables, column).size(), 2U) - 2) +
                (gaps ? 1 : 0);
            pairs += terms * own;
            terms += own;
        }
    }
};

Propensity fitLogisticPropensity(const ComparedFiles& files, const Stack& stack, bool withPairs,
                                 const Task& task) {
    Regression data{.response = Numbers(stack.isSynthetic.begin(), stack.isSynthetic.end())};
    std::vector<Numbers> products;
    for (const QString& column : files.columns) {
        const std::vector<Numbers> terms = termsOf(stack, column, files.isNumeric(column));
        for (std::size_t earlier = 0; withPairs && earlier < data.predictors.size(); ++earlier) {
            for (const Numbers& term : terms) {
                std::ranges::transform(term, data.predictors[earlier],
                                       products.emplace_back(term.size()).begin(), std::multiplies());
            }
        }
        data.predictors.insert(data.predictors.end(), terms.begin(), terms.end());
    }
    std::ranges::move(products, std::back_inserter(data.predictors));

    const RegressionFit fit = fitLogistic(data, task);
    const double c = stack.syntheticShare();
    const auto records = double(stack.size());
    double squares = 0;
    for (const double score : fit.fitted) {
        squares += (score - c) * (score - c);
    }
    return {.pMse = squares / records,
            .nullPMse = (fit.rank - 1) * (1 - c) * (1 - c) * c / records,
            .records = stack.size()};
}

double treePMse(std::span<const Feature> features, std::span<const std::uint32_t> isSynthetic, double c) {
    const Tree tree = Tree::classify(features, isSynthetic);
    double squares = 0;
    for (const std::span<const std::uint32_t> leaf : tree.leaves()) {
        const auto size = double(leaf.size());
        const double score =
            double(std::ranges::count_if(leaf, [&](std::uint32_t row) { return isSynthetic[row] == 1; })) /
            size;
        squares += size * (score - c) * (score - c);
    }
    return squares / double(isSynthetic.size());
}

Propensity meanOver(const std::vector<Propensity>& files, const QString& withoutNull) {
    Mean observed;
    Mean null;
    std::size_t records = 0;
    for (const Propensity& file : files) {
        observed.add(file.pMse);
        null.add(file.nullPMse);
        records = std::max(records, file.records);
    }
    Propensity mean{.pMse = observed.value(), .nullPMse = null.value(), .records = records};
    if (isGap(mean.pMse) || isGap(mean.nullPMse)) {
        mean.reason = tooFew();
    } else if (mean.nullPMse > 0) {
        mean.ratio = mean.pMse / mean.nullPMse;
    } else {
        mean.reason = withoutNull;
    }
    return mean;
}

} // namespace

Propensity logisticPropensity(const ComparedFiles& files, Baseline baseline, const Task& task) {
    const LogisticPlan plan(files, baseline);
    const std::size_t records = files.originals(baseline).front().rowCount();
    if (records < leastRecords) {
        return {.reason = tooFew()};
    }
    if (plan.terms > std::min(mostTerms, records / 2)) {
        return {.reason = Tr::tr("The logistic model would have %1 terms, and these records allow %2.")
                              .arg(plan.terms)
                              .arg(std::min(mostTerms, records / 2))};
    }
    const bool withPairs = plan.terms + plan.pairs <= std::min(mostTermsWithPairs, records / 10);
    // The work grows with the square of the terms, so a wide model gets fewer records.
    const std::size_t terms = 1 + plan.terms + (withPairs ? plan.pairs : 0);
    const std::size_t most =
        std::clamp<std::size_t>(100'000'000 / (terms * terms), 5000, mostLogisticRecords);
    std::vector<Propensity> each(files.synthetic.size());
    parallelFor(each.size(), [&](std::size_t file) {
        if (const Stack stack(files, baseline, file, most, most); !stack.isTooSmall()) {
            each[file] = fitLogisticPropensity(files, stack, withPairs, task);
        }
    });
    Propensity result = meanOver(each, Tr::tr("No column varies, so nothing could tell the files apart."));
    result.order = withPairs ? 2 : 1;
    return result;
}

Propensity cartPropensity(const ComparedFiles& files, Baseline baseline, const Task& task) {
    std::vector<Propensity> each(files.synthetic.size());
    parallelFor(each.size(), [&](std::size_t file) {
        // Pruning by misclassification sees nothing when one file is far larger than the other.
        const Stack stack(files, baseline, file, mostTreeRecords, 2);
        if (stack.isTooSmall()) {
            return;
        }
        std::vector<Feature> features;
        for (const QString& column : files.columns) {
            if (files.isNumeric(column)) {
                const Numbers values = stack.numbers(column);
                features.push_back(Binning(values, treeBins).apply(values));
            } else {
                features.push_back(stack.categories(column));
            }
        }
        // The files share the permutations. The first tree of each is that of the true labels.
        Numbers trees(1 + (permutations + each.size() - 1) / each.size());
        parallelFor(trees.size(), [&](std::size_t tree) {
            task.throwIfCancelled();
            std::vector<std::uint32_t> labels = stack.isSynthetic;
            if (tree > 0) {
                Random(seed, {file, tree}).shuffle(labels);
            }
            trees[tree] = treePMse(features, labels, stack.syntheticShare());
        });
        // Permuted files are two samples, while a synthesis varies about a fixed original: half as much.
        const double null =
            std::accumulate(trees.begin() + 1, trees.end(), 0.0) / double(trees.size() - 1) / 2;
        each[file] = {.pMse = trees.front(), .nullPMse = null, .records = stack.size()};
    });
    return meanOver(
        each, Tr::tr("With shuffled labels no tree found a split, so there is nothing to compare with."));
}

} // namespace semblance
