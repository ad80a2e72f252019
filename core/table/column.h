#pragma once

#include <QString>
#include <QStringList>

#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace semblance {

/// A record's position in a table, from 0.
using Row = std::uint32_t;

/// A missing number.
inline constexpr double gap = std::numeric_limits<double>::quiet_NaN();

inline bool isGap(double value) {
    return std::isnan(value);
}

enum class ColumnType : std::uint8_t { Number, Text };

/// A named, immutable column. Copies share their values, so they are cheap and safe to hand to a thread.
class Column {
public:
    static constexpr std::int32_t noLabel = -1;

    Column(QString name, std::vector<double> numbers);
    /// Text: each code is an index into the distinct `labels`, or `noLabel` for a gap.
    Column(QString name, std::vector<std::int32_t> codes, QStringList labels);
    /// Text from one string a record; an empty string is a gap.
    static Column fromTexts(QString name, const QStringList& texts);

    const QString& name() const { return m_name; }
    ColumnType type() const { return m_numbers ? ColumnType::Number : ColumnType::Text; }
    bool isNumber() const { return m_numbers != nullptr; }
    std::size_t size() const { return m_numbers ? m_numbers->size() : m_codes->size(); }

    std::span<const double> numbers() const { return *m_numbers; }   ///< number columns only
    std::span<const std::int32_t> codes() const { return *m_codes; } ///< text columns only
    const QStringList& labels() const { return m_labels; }           ///< text columns only

    bool isGapAt(Row row) const;
    /// The value as it is written to a file; empty for a gap.
    QString textAt(Row row) const;

    /// The given rows in the given order. Labels that none of them uses are dropped.
    Column take(std::span<const Row> rows) const;
    Column renamed(QString name) const;

    /// Equal in name, type and every value; gaps equal each other. Quick for copies of one column.
    bool operator==(const Column& other) const;

private:
    QString m_name;
    std::shared_ptr<const std::vector<double>> m_numbers;
    std::shared_ptr<const std::vector<std::int32_t>> m_codes;
    QStringList m_labels;
};

/// The shortest plain decimal that reads back as `value`; empty for a gap.
QString numberText(double value);

} // namespace semblance
