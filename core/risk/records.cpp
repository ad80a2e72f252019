#include "core/risk/records.h"

#include "core/base/parallel.h"
#include "core/stats/random.h"

#include <bit>
#include <numeric>

namespace semblance {
namespace {

/// The finalizer of SplitMix64.
std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

std::uint64_t extended(std::uint64_t hash, std::uint64_t value) {
    return scrambled(hash + 0x9e3779b97f4a7c15U + scrambled(value));
}

} // namespace

const Table& bestOriginal(const ComparedFiles& files) {
    return files.originals(Baseline::Imputed).front();
}

std::vector<const Table*> everyOriginal(const ComparedFiles& files) {
    std::vector<const Table*> tables{&files.reported};
    for (const Table& table : files.imputed) {
        tables.push_back(&table);
    }
    return tables;
}

QStringList releasedAmong(const ComparedFiles& files, QStringList names) {
    names.removeIf([&files](const QString& name) { return !files.columns.contains(name); });
    return names;
}

QStringList numericItems(const ComparedFiles& files) {
    QStringList items = releasedAmong(files, files.roles.items);
    items.removeIf([&files](const QString& name) { return !files.isNumeric(name); });
    return items;
}

std::vector<std::uint64_t> recordHashes(const Table& table, const QStringList& columns) {
    constexpr std::uint64_t ofGap = ~std::uint64_t(0);
    std::vector<std::uint64_t> hashes(table.rowCount());
    for (const QString& name : columns) {
        const Column& column = table.column(name);
        if (column.isNumber()) {
            std::ranges::transform(hashes, column.numbers(), hashes.begin(), [&](auto hash, double value) {
                return extended(hash, isGap(value) ? ofGap : std::bit_cast<std::uint64_t>(value + 0.0));
            });
            continue;
        }
        std::vector<std::uint64_t> ofLabel;
        for (const QString& label : column.labels()) {
            ofLabel.push_back(
                std::accumulate(label.begin(), label.end(), std::uint64_t(0),
                                [](auto hash, QChar c) { return extended(hash, c.unicode()); }));
        }
        std::ranges::transform(hashes, column.codes(), hashes.begin(), [&](auto hash, std::int32_t code) {
            return extended(hash, code == Column::noLabel ? ofGap : ofLabel[code]);
        });
    }
    return hashes;
}

RecordIndex::RecordIndex(std::span<const std::uint64_t> hashes) {
    for (Row row = 0; row < hashes.size(); ++row) {
        Class& found = m_classes[hashes[row]];
        found.first = found.count++ == 0 ? row : found.first;
    }
}

FileHashes syntheticHashes(const ComparedFiles& files, const QStringList& columns) {
    FileHashes hashes(files.synthetic.size());
    parallelFor(hashes.size(),
                [&](std::size_t file) { hashes[file] = recordHashes(files.synthetic[file].table, columns); });
    return hashes;
}

Matches matchUniques(const RecordIndex& original, const FileHashes& synthetic,
                     std::vector<RecordPair>& cases) {
    // A record that is left out equals a unique one among the rest just if it is one of a pair.
    Matches matches{.cluster = 2};
    double uniques = 0;
    for (const RecordIndex::Class& each : original.classes()) {
        matches.heldOut.trials += each.count;
        matches.heldOut.hits += each.count == 2 ? 2 : 0;
        uniques += each.count == 1 ? 1 : 0;
    }
    matches.copyShare = uniques / matches.heldOut.trials;
    std::vector<bool> listed(std::size_t(matches.heldOut.trials));
    for (std::size_t file = 0; file < synthetic.size(); ++file) {
        Matches::Count& count = matches.files.emplace_back(Matches::Count{0, double(synthetic[file].size())});
        for (Row row = 0; row < synthetic[file].size(); ++row) {
            if (const RecordIndex::Class found = original.find(synthetic[file][row]); found.count == 1) {
                ++count.hits;
                if (!listed[found.first]) {
                    listed[found.first] = true;
                    cases.push_back({found.first, {file, row}});
                }
            }
        }
    }
    return matches;
}

CellRows::CellRows(const ComparedFiles& files, const std::vector<QStringList>& levels)
    : synthetic(files.synthetic.size()) {
    const auto addLevel = [&](const QStringList& level) {
        Grouping cells = groupBy(files.reported, level);
        // A level that divides no further would only repeat the one before.
        if (!columns.empty() && cells.size() == std::size_t(std::ranges::count(columns, columns.back()))) {
            return;
        }
        const std::vector<std::uint64_t> own = recordHashes(files.reported, level);
        QHash<std::uint64_t, std::size_t> cellOf;
        for (std::vector<Row>& rows : cells.rows) {
            cellOf[own[rows.front()]] = original.size();
            columns.push_back(level);
            labels << groupLabel(files.reported, level, rows.front());
            original.push_back(std::move(rows));
        }
        const FileHashes hashes = syntheticHashes(files, level);
        parallelFor(synthetic.size(), [&](std::size_t file) {
            synthetic[file].resize(original.size());
            for (Row row = 0; row < hashes[file].size(); ++row) {
                if (const auto cell = cellOf.constFind(hashes[file][row]); cell != cellOf.cend()) {
                    synthetic[file][*cell].push_back(row);
                }
            }
        });
    };
    addLevel({});
    for (const QStringList& level : levels) {
        addLevel(releasedAmong(files, level));
    }
}

double roundness(double value, const Unit& unit) {
    const double steps = std::abs(std::rint(unit.steps(value)));
    double widest = 1;
    for (double next = 5, by = 2; next <= steps && std::fmod(steps, next) == 0; next *= by, by = 7 - by) {
        widest = next;
    }
    return widest * unit.size();
}

std::vector<Row> sampleRows(std::size_t rows, std::size_t most, std::uint64_t stream) {
    std::vector<Row> all(rows);
    std::iota(all.begin(), all.end(), Row(0));
    Random(riskSeed, {stream}).shuffle(all);
    all.resize(std::min(rows, most));
    return all;
}

bool carryWeight(const ComparedFiles& files) {
    return std::ranges::all_of(files.synthetic, [&](const SyntheticFile& file) {
        return file.table.find(files.roles.weight) != nullptr;
    });
}

} // namespace semblance
