#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/risk/record_space.h"
#include "core/risk/records.h"
#include <set>

namespace semblance {
namespace {

constexpr std::size_t mostExamined = 2000;

/// The logarithm of how many different records would fit between one and its two nearest neighbours. Only
/// half of it is counted, since items may follow from each other.
double roomAround(const ComparedFiles& files, const RecordSpace& space, const std::map<QString, Unit>& units,
                  Row row) {
    const Table& original = bestOriginal(files);
    const auto neighbours = space.originals().nearest(space.originals()[row], row);
    double room = 0;
    for (const auto& [item, unit] : units) {
        const std::span<const double> values = original.column(item).numbers();
        double width = 0;
        for (const Points::Neighbour& neighbour : neighbours) {
            width = std::isinf(neighbour.distance)
                        ? width
                        : std::fmax(width, std::abs(values[neighbour.row] - values[row]));
        }
        if (std::abs(values[row]) > 0) {
            room += std::log(std::max(1.0, width / roundness(values[row], unit)));
        }
    }
    return room / 2;
}

/// Moves the unmistakable copies to the front, and counts them.
std::size_t findUnmistakable(const ComparedFiles& files, const RecordSpace& space, Copies& copies,
                             const Task& task) {
    std::map<QString, Unit> units;
    for (const QString& item : numericItems(files)) {
        units.emplace(item, Unit::infer(files.reported.column(item).numbers()));
    }
    std::vector<std::pair<double, RecordPair>> rooms(std::min(copies.cases.size(), mostExamined));
    parallelFor(rooms.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        const RecordPair& pair = copies.cases[index];
        rooms[index] = {roomAround(files, space, units, pair.original), pair};
    });
    std::ranges::stable_sort(rooms, std::greater(), [](const auto& entry) { return entry.first; });
    std::ranges::transform(rooms, copies.cases.begin(), [](const auto& entry) { return entry.second; });
    // With this much room, all the synthetic records together hit one such original once in 100 releases.
    const double enough = std::log(100 * copies.matches.pooled().trials);
    return std::ranges::count_if(rooms, [enough](const auto& entry) { return entry.first > enough; });
}

Matches::Count mostEqualCounts(const RecordIndex& original, const FileHashes& synthetic) {
    Matches::Count most{0, double(original.classes().size())};
    for (const std::vector<std::uint64_t>& hashes : synthetic) {
        QHash<std::uint64_t, std::uint32_t> counts;
        for (const std::uint64_t hash : hashes) {
            if (original.find(hash).count > 0) {
                ++counts[hash];
            }
        }
        double equal = 0;
        for (const auto& [hash, count] : counts.asKeyValueRange()) {
            equal += original.find(hash).count == count ? 1 : 0;
        }
        most.hits = std::max(most.hits, equal);
    }
    return most;
}

} // namespace

Copies findCopies(const ComparedFiles& files, const RecordSpace& space, const Task& task) {
    const QStringList items = releasedAmong(files, files.roles.items);
    if (space.dimensions() == 0) {
        return {.reason = Tr::tr("No synthesized item varies in the original.")};
    }
    const FileHashes synthetic = syntheticHashes(files, items);
    const std::vector<const Table*> originals = everyOriginal(files);
    std::vector<Copies> each(originals.size());
    parallelFor(each.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        Copies& copies = each[index];
        const RecordIndex original(recordHashes(*originals[index], items));
        copies.matches = matchUniques(original, synthetic, copies.cases);
        copies.equalCounts = mostEqualCounts(original, synthetic);
    });
    Copies worst = *std::ranges::max_element(each, {}, [](const Copies& copies) {
        return copies.matches.pooled().share() - copies.matches.heldOut.share();
    });
    std::set<Row> listed;
    worst.cases.clear();
    for (const Copies& copies : each) {
        worst.equalCounts =
            std::ranges::max(worst.equalCounts, copies.equalCounts, {}, &Matches::Count::share);
        std::ranges::copy_if(
            copies.cases, std::back_inserter(worst.cases),
            [&listed](const RecordPair& pair) { return listed.insert(pair.original).second; });
    }
    worst.unmistakable = findUnmistakable(files, space, worst, task);
    worst.cases.resize(std::min(worst.cases.size(), mostCases));
    return worst;
}

} // namespace semblance
