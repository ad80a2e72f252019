#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/risk/record_space.h"
#include "core/risk/records.h"

// DiSCO and TCAP are defined as in the R package synthpop.

namespace semblance {
namespace {

constexpr std::size_t mostLevels = 20;
constexpr std::size_t mostLinked = 2000;

using Codes = std::vector<std::uint32_t>;

/// The target in the original and then in each synthetic file. Numbers with many values become deciles.
std::vector<Codes> targetCodes(const ComparedFiles& files, const QString& target) {
    std::vector<const Table*> tables = allTables(files, Baseline::Imputed);
    tables.erase(tables.begin() + 1, tables.end() - std::ssize(files.synthetic));
    std::vector<double> cuts;
    if (files.isNumeric(target)) {
        const std::vector<SortedValue> sorted = sortedValues(tables[0]->column(target).numbers());
        std::size_t distinct = 0;
        for (std::size_t index = 0; index < sorted.size(); ++index) {
            distinct += index == 0 || sorted[index].value > sorted[index - 1].value ? 1 : 0;
        }
        for (std::size_t tenth = 1; distinct > mostLevels && tenth < 10; ++tenth) {
            cuts.push_back(sorted[sorted.size() * tenth / 10].value);
        }
    }
    std::vector<Codes> codes;
    if (cuts.empty()) {
        const Categories categories(tables, target);
        std::ranges::transform(tables, std::back_inserter(codes),
                               [&](const Table* table) { return categories.codes(*table); });
        return codes;
    }
    for (const Table* table : tables) {
        std::ranges::transform(
            table->column(target).numbers(), std::back_inserter(codes.emplace_back()), [&cuts](double value) {
                return std::uint32_t(isGap(value) ? cuts.size() + 1
                                                  : std::ranges::lower_bound(cuts, value) - cuts.begin());
            });
    }
    return codes;
}

/// The classes of records with equal keys, numbered as they are in the original.
struct KeyClasses {
    static constexpr Row none = ~Row(0);

    KeyClasses(const ComparedFiles& files, const QStringList& keys) {
        const std::vector<std::uint64_t> hashes = recordHashes(bestOriginal(files), keys);
        const RecordIndex index(hashes);
        for (const std::uint64_t hash : hashes) {
            original.push_back(index.find(hash));
        }
        for (const std::vector<std::uint64_t>& file : syntheticHashes(files, keys)) {
            std::ranges::transform(file, std::back_inserter(synthetic.emplace_back()),
                                   [&](std::uint64_t hash) {
                                       const RecordIndex::Class found = index.find(hash);
                                       return found.count > 0 ? found.first : none;
                                   });
        }
    }

    std::vector<RecordIndex::Class> original; ///< for each record
    std::vector<std::vector<Row>>
        synthetic; ///< for each record of each file, the first original of its class
};

void addShares(Attribution& result, const KeyClasses& classes, const std::vector<Codes>& codes) {
    const auto records = double(codes[0].size());
    const auto pairOf = [](Row first, std::uint32_t code) { return std::uint64_t(first) << 32U | code; };
    std::map<std::uint32_t, double> margin;
    QHash<std::uint64_t, std::uint32_t> slotOf;
    std::vector<std::pair<Row, double>> cells; // the class, and how many originals have it with one target
    for (Row row = 0; row < codes[0].size(); ++row) {
        ++margin[codes[0][row]];
        std::uint32_t& slot = slotOf[pairOf(classes.original[row].first, codes[0][row])];
        if (slot == 0) {
            cells.emplace_back(classes.original[row].first, 0);
            slot = std::uint32_t(cells.size());
        }
        ++cells[slot - 1].second;
    }
    result.baseline = 0;
    for (const auto& [code, count] : margin) {
        result.baseline += std::pow(count / records, 2);
    }
    Mean cap;
    Mean disco;
    Mean tcap;
    for (std::size_t file = 0; file < classes.synthetic.size(); ++file) {
        std::vector<double> inClass(codes[0].size());
        std::vector<double> inCell(cells.size() + 1);
        for (Row row = 0; row < codes[file + 1].size(); ++row) {
            if (const Row first = classes.synthetic[file][row]; first != KeyClasses::none) {
                ++inClass[first];
                ++inCell[slotOf.value(pairOf(first, codes[file + 1][row]))];
            }
        }
        double found = 0;
        double right = 0;
        double certain = 0;
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (const auto& [first, count] = cells[cell]; inClass[first] > 0) {
                found += count;
                right += count * inCell[cell + 1] / inClass[first];
                certain += inCell[cell + 1] == inClass[first] ? count : 0;
            }
        }
        cap.add(right / records);
        disco.add(certain / records);
        tcap.add(found > 0 ? certain / found : 0);
    }
    result.cap = cap.value();
    result.disco = disco.value();
    result.tcap = tcap.value();
}

/// Counts, of the synthetic records that point to a single original, those that have its target. A gap in
/// `target` is nothing to give away.
void addMatches(Attribution& result, const KeyClasses& classes, const std::vector<Codes>& codes,
                const Column& target) {
    for (std::size_t file = 0; file < classes.synthetic.size(); ++file) {
        Matches::Count& count = result.matches.files.emplace_back();
        for (Row row = 0; row < codes[file + 1].size(); ++row) {
            const Row first = classes.synthetic[file][row];
            if (first == KeyClasses::none || classes.original[first].count != 1 || target.isGapAt(first)) {
                continue;
            }
            ++count.trials;
            if (codes[file + 1][row] == codes[0][first]) {
                ++count.hits;
                if (result.cases.size() < mostCases) {
                    result.cases.push_back({first, {file, row}});
                }
            }
        }
    }
}

/// Kept keys lead to their own record by design. What an attacker could learn without that record is shown by
/// the next original: these are some unique originals, each with its neighbour.
std::vector<std::pair<Row, Row>> neighboursOfUniques(const ComparedFiles& files, const QStringList& keys,
                                                     const KeyClasses& classes) {
    std::vector<std::pair<Row, Row>> pairs;
    const RecordSpace space(files, keys, RecordSpace::Scale::AsTheyAre);
    for (const Row row : sampleRows(classes.original.size(), classes.original.size(), 0)) {
        if (classes.original[row].count == 1 && pairs.size() < mostLinked && space.dimensions() > 0) {
            pairs.emplace_back(row, space.originals().nearest(space.originals()[row], row)[0].row);
        }
    }
    return pairs;
}

/// A record that is left out points to a single original just if their keys are those of no third.
std::vector<std::pair<Row, Row>> twins(const KeyClasses& classes) {
    std::vector<std::pair<Row, Row>> pairs;
    for (Row row = 0; row < classes.original.size(); ++row) {
        if (const RecordIndex::Class& own = classes.original[row]; own.count == 2 && own.first != row) {
            pairs.emplace_back(row, own.first);
        }
    }
    return pairs;
}

} // namespace

Attributions measureAttribution(const ComparedFiles& files, const Task& task) {
    const QStringList keys = releasedAmong(files, files.roles.keys);
    QStringList targets = releasedAmong(files, files.roles.items);
    if (keys.size() == 1) {
        targets.removeAll(keys.front());
    }
    if (keys.isEmpty() || targets.isEmpty()) {
        return {.reason = keys.isEmpty() ? noKeys() : Tr::tr("There is no item besides the key.")};
    }
    const KeyClasses byAllKeys(files, keys);
    QStringList fixed = keys;
    fixed.removeIf([&files](const QString& name) { return files.roles.items.contains(name); });
    std::optional<KeyClasses> byFixed;
    std::vector<std::pair<Row, Row>> neighbours;
    if (fixed == keys || std::ranges::any_of(fixed, [&files](const QString& name) {
            return files.roles.keep.contains(name);
        })) {
        neighbours = neighboursOfUniques(files, fixed, byFixed.emplace(files, fixed));
    }
    // Kept keys that single out nobody leave the synthesized ones to do so.
    const bool linksByFixed =
        byFixed &&
        (fixed == keys || 10 * neighbours.size() >= std::min(mostLinked, byAllKeys.original.size()));

    Attributions all{std::vector<Attribution>(targets.size())};
    parallelFor(all.targets.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        Attribution& result = all.targets[index];
        result.target = targets[qsizetype(index)];
        std::optional<KeyClasses> byOthers;
        if (QStringList others = keys; others.removeAll(result.target) > 0) {
            byOthers.emplace(files, others);
        }
        const KeyClasses& classes = byOthers ? *byOthers : byAllKeys;
        const std::vector<Codes> codes = targetCodes(files, result.target);
        addShares(result, classes, codes);
        result.matches.strictWhenFew = false;
        const Column& target = bestOriginal(files).column(result.target);
        addMatches(result, linksByFixed ? *byFixed : classes, codes, target);
        for (const auto& [row, other] : linksByFixed ? neighbours : twins(classes)) {
            if (!target.isGapAt(row)) {
                ++result.matches.heldOut.trials;
                result.matches.heldOut.hits += codes[0][row] == codes[0][other] ? 1 : 0;
            }
        }
    });
    return all;
}

} // namespace semblance
