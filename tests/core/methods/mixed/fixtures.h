#pragma once

#include "core/engine/engine.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/near.h"

namespace semblance::test {

inline const QStringList synthesizers{
    "cart", "ctree", "forest", "parametric", "sample", "copula-frequency", "copula-one-hot", "meac"};

/// One row of test data for each synthesizer, in the column `method`.
inline void addSynthesizerRows() {
    QTest::addColumn<QString>("method");
    for (const QString& method : synthesizers) {
        QTest::newRow(qPrintable(method)) << method;
    }
}

inline Column numbersOf(const QString& name, std::size_t count, const std::function<double(Row)>& value) {
    std::vector<double> numbers;
    for (Row row = 0; row < count; ++row) {
        numbers.push_back(value(row));
    }
    return {name, std::move(numbers)};
}

inline Column textsOf(const QString& name, std::size_t count, const std::function<QString(Row)>& text) {
    QStringList texts;
    for (Row row = 0; row < count; ++row) {
        texts.append(text(row));
    }
    return Column::fromTexts(name, texts);
}

inline Study studyOf(const QString& method, std::vector<Column> columns, const Roles& roles = {},
                     int files = 1) {
    return {.plan = {.columns = roles, .method = method, .settings = {{{"syntheses", files}}}, .seed = 7},
            .dataName = "test.csv",
            .data = Table(std::move(columns))};
}

inline Table firstFile(const Study& study) {
    return execute(study).output.synthetic.at(0).table;
}

inline double meanOver(const Table& table, const std::function<double(Row)>& value) {
    double sum = 0;
    for (Row row = 0; row < table.rowCount(); ++row) {
        sum += value(row);
    }
    return sum / double(table.rowCount());
}

inline double shareOf(const Table& table, const QString& name, const QString& text) {
    return meanOver(table, [&, column = table.column(name)](Row row) { return column.textAt(row) == text; });
}

inline double correlationOf(const Table& table, const QString& first, const QString& second) {
    const std::span<const double> a = table.column(first).numbers();
    const std::span<const double> b = table.column(second).numbers();
    const auto covariance = [&](std::span<const double> x, std::span<const double> y) {
        return meanOver(table, [&](Row row) { return x[row] * y[row]; }) -
               meanOver(table, [&](Row row) { return x[row]; }) *
                   meanOver(table, [&](Row row) { return y[row]; });
    };
    return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

/// The records as lines of text, in sorted order.
inline QList<QByteArray> sortedLines(const Table& table) {
    QList<QByteArray> lines = csvOf(table).split('\n');
    std::ranges::sort(lines);
    return lines;
}

} // namespace semblance::test
