#include "core/utility/values.h"

#include "core/base/tr.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace semblance {

std::vector<double> weightsOf(const Table& table, const QString& weight) {
    const Column* column = weight.isEmpty() ? nullptr : table.find(weight);
    return column != nullptr ? std::vector(column->numbers().begin(), column->numbers().end())
                             : std::vector(table.rowCount(), 1.0);
}

double effectiveSize(std::span<const double> weights) {
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    return weights.empty()
               ? 0
               : sum * sum / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
}

std::vector<SortedValue> sortedValues(std::span<const double> values) {
    std::vector<SortedValue> sorted;
    sorted.reserve(values.size());
    for (Row row = 0; row < values.size(); ++row) {
        if (!isGap(values[row])) {
            sorted.push_back({values[row], row});
        }
    }
    boost::sort::pdqsort_branchless(
        sorted.begin(), sorted.end(),
        [](const SortedValue& a, const SortedValue& b) { return a.value < b.value; });
    return sorted;
}

std::vector<const Table*> allTables(const ComparedFiles& files, Baseline baseline) {
    std::vector<const Table*> tables;
    for (const Table& table : files.originals(baseline)) {
        tables.push_back(&table);
    }
    for (const SyntheticFile& file : files.synthetic) {
        tables.push_back(&file.table);
    }
    return tables;
}

Logarithm::Logarithm(const std::vector<const Table*>& tables, const QString& column) {
    for (const Table* table : tables) {
        m_positive = m_positive && std::ranges::none_of(table->column(column).numbers(),
                                                        [](double value) { return value <= 0; });
    }
}

Categories::Categories(const std::vector<const Table*>& tables, const QString& column) : m_column(column) {
    std::set<double> numbers;
    std::set<QString> texts;
    for (const Table* table : tables) {
        const Column& values = table->column(column);
        if (values.isNumber()) {
            std::ranges::remove_copy_if(values.numbers(), std::inserter(numbers, numbers.end()), isGap);
        } else {
            texts.insert(values.labels().begin(), values.labels().end());
        }
    }
    m_numbers.assign(numbers.begin(), numbers.end());
    std::ranges::transform(numbers, std::back_inserter(m_labels), numberText);
    for (const QString& text : texts) {
        m_codeOf[text] = size();
        m_labels << text;
    }
    m_labels << QString();
}

std::vector<std::uint32_t> Categories::codes(const Table& table) const {
    const Column& column = table.column(m_column);
    std::vector<std::uint32_t> codes(column.size());
    if (column.isNumber()) {
        std::ranges::transform(column.numbers(), codes.begin(), [this](double value) {
            return isGap(value)
                       ? size() - 1
                       : std::uint32_t(std::ranges::lower_bound(m_numbers, value) - m_numbers.begin());
        });
        return codes;
    }
    std::vector<std::uint32_t> known;
    for (const QString& label : column.labels()) {
        known.push_back(m_codeOf[label]);
    }
    std::ranges::transform(column.codes(), codes.begin(), [&](std::int32_t code) {
        return code == Column::noLabel ? size() - 1 : known[code];
    });
    return codes;
}

std::vector<double> Categories::shares(const Table& table, const QString& weight) const {
    const std::vector<double> weights = weightsOf(table, weight);
    const std::vector<std::uint32_t> all = codes(table);
    std::vector<double> sums(size());
    for (std::size_t row = 0; row < all.size(); ++row) {
        sums[all[row]] += weights[row];
    }
    const double total = std::accumulate(sums.begin(), sums.end(), 0.0);
    std::ranges::transform(sums, sums.begin(), [total](double sum) { return sum / total; });
    return sums;
}

Combiner::Combiner(const ComparedFiles& files, Baseline baseline)
    : m_files(files), m_originals(files.originals(baseline).size()),
      m_effective(effectiveSize(weightsOf(files.reported, files.roles.weight))) {
    if (m_originals > 0) {
        m_baselineShare =
            double(allTables(files, baseline).front()->rowCount()) / double(files.reported.rowCount());
    }
    // A larger synthetic file knows no more than its original did, so its variance is scaled up to match.
    for (const SyntheticFile& file : files.synthetic) {
        m_scales.push_back(effectiveSize(weightsOf(file.table, files.roles.weight)) / m_effective);
    }
}

ComparedEstimate Combiner::combine(const QString& label, std::span<const FileEstimate> estimates) const {
    // Weights help one estimate and harm another, so a sample has an effective size for each.
    double designVariance = 0;
    for (const FileEstimate& estimate : estimates.first(m_originals)) {
        designVariance += estimate.variance * m_baselineShare / double(m_originals);
    }
    const bool useDesign = !m_files.roles.weight.isEmpty() && designVariance > 0;
    std::map<int, std::vector<FileEstimate>> byImputation;
    for (std::size_t file = 0; file < m_scales.size(); ++file) {
        FileEstimate estimate = estimates[m_originals + file];
        estimate.variance = useDesign ? designVariance : estimate.variance * m_scales[file];
        byImputation[m_files.synthetic[file].imputation].push_back(estimate);
    }
    std::vector<std::vector<FileEstimate>> nests;
    for (auto& [imputation, syntheses] : byImputation) {
        nests.push_back(std::move(syntheses));
    }
    ComparedEstimate compared{label, combineImputed(estimates.first(m_originals)),
                              combineSynthetic(nests, !m_files.imputed.empty())};
    judge(compared);
    return compared;
}

void judge(ComparedEstimate& estimate) {
    estimate.overlap = intervalOverlap(estimate.original, estimate.synthetic);
    estimate.reason = !isGap(estimate.overlap)              ? QString()
                      : !estimate.original.reason.isEmpty() ? estimate.original.reason
                      : !estimate.synthetic.reason.isEmpty()
                          ? estimate.synthetic.reason
                          : Tr::tr("It does not vary, so its interval has no width.");
}

} // namespace semblance
