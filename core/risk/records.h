#pragma once

#include "core/risk/risk.h"
#include "core/table/grouping.h"
#include "core/table/unit.h"

#include <QHash>

// What the measures of risk have in common.

namespace semblance {

/// Samples and splits are the same each time, so that window, JSON and report agree.
inline constexpr std::uint64_t riskSeed = 1;

/// The first imputed file, or else the reported one: the nearest there is to the true values.
const Table& bestOriginal(const ComparedFiles& files);
/// The reported file, then the imputed ones.
std::vector<const Table*> everyOriginal(const ComparedFiles& files);

/// Those of `names` that the synthetic files have.
QStringList releasedAmong(const ComparedFiles& files, QStringList names);
QStringList numericItems(const ComparedFiles& files);
/// The reason that a measure gives if there are none.
QString noKeys();

/// For each record, a number that is equal in any file for records that agree in `columns`.
std::vector<std::uint64_t> recordHashes(const Table& table, const QStringList& columns);

/// The records of an original, by their values in some columns.
class RecordIndex {
public:
    struct Class {
        std::uint32_t count = 0;
        Row first = 0;
    };

    explicit RecordIndex(std::span<const std::uint64_t> hashes);

    /// With a count of 0 if there is none.
    Class find(std::uint64_t hash) const { return m_classes.value(hash); }
    const QHash<std::uint64_t, Class>& classes() const { return m_classes; }

private:
    QHash<std::uint64_t, Class> m_classes;
};

using FileHashes = std::vector<std::vector<std::uint64_t>>;

/// Of each synthetic file.
FileHashes syntheticHashes(const ComparedFiles& files, const QStringList& columns);

/// Counts the synthetic records that equal a unique original. `cases` gets one pair for each such original.
Matches matchUniques(const RecordIndex& original, const FileHashes& synthetic,
                     std::vector<RecordPair>& cases);

/// The groups that some lists of columns define, and the records that each file has in them. The whole file
/// comes first.
struct CellRows {
    CellRows(const ComparedFiles& files, const std::vector<QStringList>& levels);

    std::vector<QStringList> columns; ///< that define each
    QStringList labels;
    std::vector<std::vector<Row>> original;               ///< by cell
    std::vector<std::vector<std::vector<Row>>> synthetic; ///< by file and cell
};

/// The widest of the steps 1, 5, 10, 50 ... units that a value is a multiple of. Round values are common.
double roundness(double value, const Unit& unit);

/// Up to `most` of the rows, in random order.
std::vector<Row> sampleRows(std::size_t rows, std::size_t most, std::uint64_t stream);

/// Sorts by `rank`, lowest first, and keeps `mostCases`.
template <typename Case, typename Projection>
void keepWorst(std::vector<Case>& cases, Projection rank) {
    std::ranges::stable_sort(cases, {}, rank);
    cases.resize(std::min(cases.size(), mostCases));
}

/// Whether every synthetic file has the sampling weight, which is then checked and released.
bool carryWeight(const ComparedFiles& files);

} // namespace semblance
