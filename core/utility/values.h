#pragma once

#include "core/utility/utility.h"

#include <QHash>

#include <functional>

// What the measures have in common.

namespace semblance {

/// The column of that name, or else a 1 for each record.
std::vector<double> weightsOf(const Table& table, const QString& weight);

/// Kish's: the size of a simple sample that is as precise as one with these weights.
double effectiveSize(std::span<const double> weights);

struct SortedValue {
    double value;
    Row row;
};

/// Ascending, without the gaps.
std::vector<SortedValue> sortedValues(std::span<const double> values);

/// A mean that passes over gaps, and is one if there is nothing else.
class Mean {
public:
    void add(double value) {
        m_sum += isGap(value) ? 0 : value;
        m_count += isGap(value) ? 0 : 1;
    }
    double value() const { return m_count > 0 ? m_sum / m_count : gap; }

private:
    double m_sum = 0;
    double m_count = 0;
};

/// The originals of a baseline, then the synthetic files.
std::vector<const Table*> allTables(const ComparedFiles& files, Baseline baseline);

/// The natural logarithm if a column is positive in every file, and else sign(x) ln(1 + |x|).
class Logarithm {
public:
    Logarithm(const std::vector<const Table*>& tables, const QString& column);

    double operator()(double value) const {
        return m_positive ? std::log(value) : std::copysign(std::log1p(std::abs(value)), value);
    }

private:
    bool m_positive = true;
};

/// Numbers the distinct values of a column in several files alike, in their order. A gap comes last.
class Categories {
public:
    Categories(const std::vector<const Table*>& tables, const QString& column);

    /// As they are written; the last, for a gap, is empty.
    const QStringList& labels() const { return m_labels; }
    std::uint32_t size() const { return std::uint32_t(m_labels.size()); }
    std::vector<std::uint32_t> codes(const Table& table) const;
    /// The weighted share of each category in one of the files.
    std::vector<double> shares(const Table& table, const QString& weight) const;

private:
    QString m_column;
    QStringList m_labels;
    std::vector<double> m_numbers;
    QHash<QString, std::uint32_t> m_codeOf;
};

/// Combines one estimate from each of `allTables` into one for the original and one for the synthetic files.
class Combiner {
public:
    Combiner(const ComparedFiles& files, Baseline baseline);

    ComparedEstimate combine(const QString& label, std::span<const FileEstimate> estimates) const;
    /// Of the whole original that the synthetic files stand for.
    double effectiveRecords() const { return m_effective; }

private:
    const ComparedFiles& m_files;
    std::size_t m_originals;
    double m_effective;
    double m_baselineShare = 1;   ///< of the reported records
    std::vector<double> m_scales; ///< for the variance of each synthetic file
};

/// Sets the overlap, or the reason why there is none.
void judge(ComparedEstimate& estimate);

} // namespace semblance
