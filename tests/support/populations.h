#pragma once

#include "core/release/review.h"
#include "core/stats/random.h"
#include <numeric>

// Populations to draw originals and fresh samples from, and ways to leak an original.

namespace semblance::test {

/// Skewed whole amounts that grow with a firm's size. Small firms have few possible values, one value in ten
/// is rounded to tens, and the last item is zero for a third of the firms.
inline Table firms(std::uint64_t seed, std::size_t records, int items = 6) {
    Random random(seed, {7});
    std::vector<std::vector<double>> values(items);
    for (std::size_t row = 0; row < records; ++row) {
        const double size = std::exp(2 + 1.3 * random.normal());
        for (int item = 0; item < items; ++item) {
            const double step = item > 0 && random.uniform() < 0.1 ? 10 : 1;
            const double value = size * (item == 0 ? 1 : 12 * item * std::exp(0.35 * random.normal()));
            const bool zero = item > 2 && item == items - 1 && random.uniform() < 0.33;
            values[item].push_back(zero ? 0 : std::ceil(value / step) * step);
        }
    }
    Table table;
    for (int item = 0; item < items; ++item) {
        table.set({QString("v%1").arg(item + 1), values[item]});
    }
    return table;
}

/// Categories of five levels, each of which leans on the one before it.
inline Table persons(std::uint64_t seed, std::size_t records, int items = 7) {
    Random random(seed, {8});
    std::vector<QStringList> labels(items);
    for (std::size_t row = 0; row < records; ++row) {
        std::size_t level = 0;
        for (QStringList& column : labels) {
            level = random.uniform() < 0.35 ? level : std::size_t(5 * std::pow(random.uniform(), 1.5));
            column << QChar(char16_t(u'a' + level));
        }
    }
    Table table;
    for (int item = 0; item < items; ++item) {
        table.set(Column::fromTexts(QString("c%1").arg(item + 1), labels[item]));
    }
    return table;
}

inline std::vector<Row> shuffledRows(std::size_t count, std::uint64_t seed) {
    std::vector<Row> rows(count);
    std::iota(rows.begin(), rows.end(), Row(0));
    Random(seed, {9}).shuffle(rows);
    return rows;
}

inline Table withNoise(const Table& table, double share, std::uint64_t seed = 1) {
    Random random(seed, {10});
    Table noisy = table;
    for (const Column& column : table.columns()) {
        if (column.isNumber()) {
            std::vector<double> values(column.numbers().begin(), column.numbers().end());
            std::ranges::for_each(values, [&](double& value) { value *= 1 + share * random.normal(); });
            noisy.set({column.name(), values});
        }
    }
    return noisy;
}

/// `table`, with the numbers of these rows taken from `source`.
inline Table withRowsOf(Table table, const Table& source, const std::vector<Row>& rows) {
    for (const Column& column : source.columns()) {
        const std::span<const double> own = table.column(column.name()).numbers();
        std::vector<double> values(own.begin(), own.end());
        std::ranges::for_each(rows, [&](Row row) { values[row] = column.numbers()[row]; });
        table.set({column.name(), values});
    }
    return table;
}

inline Row largestRow(const Table& table, const QString& item = "v2") {
    const std::span<const double> values = table.column(item).numbers();
    return Row(std::ranges::max_element(values) - values.begin());
}

/// As if another program had made the files.
inline Run runOf(const Table& original, const std::vector<Table>& synthetic, const Roles& roles = {}) {
    Run run{.study = {.plan = {.columns = roles}, .dataName = "firms.csv", .data = original}};
    for (const Table& table : synthetic) {
        run.output.synthetic.push_back({1, int(run.output.synthetic.size()) + 1, table});
    }
    return run;
}

/// The keys of the rules that a run fails under the default policy.
inline QStringList failedRules(const Run& run) {
    QStringList keys;
    for (const Finding& finding : judge(assess(run, {}), {}, {}).failures()) {
        keys << finding.key;
    }
    return keys;
}

} // namespace semblance::test
