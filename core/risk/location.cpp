#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/risk/records.h"
#include "core/stats/median.h"
#include "core/stats/random.h"
#include "core/stats/tree.h"
#include "core/table/unit.h"
#include "core/utility/values.h"
#include <numeric>

namespace semblance {
namespace {

constexpr std::size_t leastRecords = 50;
constexpr std::size_t mostTargets = 2000;
constexpr std::size_t mostLearnt = 50'000;
constexpr std::size_t treeCount = 7;
constexpr std::uint32_t bins = 64;
/// Of the diagonal of the original's extent.
constexpr std::array ringShares{0.005, 0.02, 0.1};

using Place = std::array<double, 2>;

/// Records with a location, gathered from one or more files.
struct Located {
    std::vector<Feature> features;
    std::vector<Place> places;

    Located take(std::span<const Row> rows) const {
        Located part;
        for (const Feature& feature : features) {
            Feature& own = part.features.emplace_back(Feature{{}, feature.binCount, feature.ordered});
            std::ranges::transform(rows, std::back_inserter(own.bins),
                                   [&](Row row) { return feature.bins[row]; });
        }
        std::ranges::transform(rows, std::back_inserter(part.places),
                               [this](Row row) { return places[row]; });
        return part;
    }
};

/// The original, and the synthetic files as one. Each is in random order.
std::array<Located, 2> gather(const ComparedFiles& files, const QStringList& known) {
    const QStringList& location = files.roles.location;
    std::vector<Table> parts;
    for (std::size_t index = 0; index <= files.synthetic.size(); ++index) {
        const Table& table = index == 0 ? bestOriginal(files) : files.synthetic[index - 1].table;
        std::vector<Row> rows = sampleRows(
            table.rowCount(), index == 0 ? mostLearnt : mostLearnt / files.synthetic.size() + 1, index);
        std::erase_if(rows, [&](Row row) {
            return table.column(location[0]).isGapAt(row) || table.column(location[1]).isGapAt(row);
        });
        parts.push_back(table.select(known + location).take(rows));
    }
    std::array<Located, 2> sides;
    for (const QString& column : known) {
        const std::optional<Categories> categories =
            files.isNumeric(column) ? std::nullopt
                                    : std::optional(Categories(allTables(files, Baseline::Imputed), column));
        const Binning binning(categories ? std::span<const double>() : parts[0].column(column).numbers(),
                              bins);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Feature feature = categories
                                        ? Feature{categories->codes(parts[index]), categories->size(), false}
                                        : binning.apply(parts[index].column(column).numbers());
            if (index < sides.size()) {
                sides[index].features.push_back(feature);
            } else {
                std::ranges::copy(feature.bins, std::back_inserter(sides[1].features.back().bins));
            }
        }
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        std::ranges::transform(parts[index].column(location[0]).numbers(),
                               parts[index].column(location[1]).numbers(),
                               std::back_inserter(sides[index == 0 ? 0 : 1].places),
                               [](double x, double y) { return Place{x, y}; });
    }
    return sides;
}

/// For each coordinate, the median over bagged trees that are grown in full.
std::vector<Place> predict(const Located& learnt, const Located& targets, const Task& task) {
    std::vector<std::vector<double>> guesses(2 * treeCount);
    parallelFor(guesses.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        Random random(riskSeed, {index});
        std::vector<Row> bag(learnt.places.size());
        std::ranges::generate(bag, [&] { return Row(random.below(learnt.places.size())); });
        const Located sample = learnt.take(bag);
        std::vector<double> values;
        std::ranges::transform(sample.places, std::back_inserter(values),
                               [index](const Place& place) { return place[index % 2]; });
        const Tree tree = Tree::regress(sample.features, values, {.leastLeaf = 1, .complexity = 1e-9});
        for (std::size_t target = 0; target < targets.places.size(); ++target) {
            Mean mean;
            std::ranges::for_each(tree.leafOf(targets.features, target),
                                  [&](Row row) { mean.add(values[row]); });
            guesses[index].push_back(mean.value());
        }
    });
    std::vector<Place> places(targets.places.size());
    for (std::size_t target = 0; target < places.size(); ++target) {
        for (const std::size_t axis : {0, 1}) {
            std::vector<double> votes;
            for (std::size_t tree = axis; tree < guesses.size(); tree += 2) {
                votes.push_back(guesses[tree][target]);
            }
            places[target][axis] = medianOf(std::move(votes));
        }
    }
    return places;
}

/// Rounded to one digit.
double ringDistance(const std::vector<Place>& places, double share) {
    std::array<double, 2> extent{};
    for (const std::size_t axis : {0, 1}) {
        const auto [least, most] =
            std::ranges::minmax(places, {}, [axis](const Place& place) { return place[axis]; });
        extent[axis] = most[axis] - least[axis];
    }
    return roundedTo(share * std::hypot(extent[0], extent[1]), 1);
}

} // namespace

LocationAttack attackLocation(const ComparedFiles& files, const Task& task) {
    const QStringList location = releasedAmong(files, files.roles.location);
    QStringList known = files.columns;
    known.removeIf([&location](const QString& name) { return location.contains(name); });
    if (location.size() != 2 || files.roles.location.size() != 2 || known.isEmpty() ||
        !files.isNumeric(location[0]) || !files.isNumeric(location[1])) {
        return {.reason = Tr::tr("The files have no pair of coordinates with other columns beside it.")};
    }
    const auto [original, synthetic] = gather(files, known);
    if (std::min(original.places.size(), synthetic.places.size()) < leastRecords) {
        return {.reason = Tr::tr("It needs at least %1 records with a location.").arg(leastRecords)};
    }
    std::vector<Row> rows(original.places.size());
    std::iota(rows.begin(), rows.end(), Row(0));
    const std::size_t count = std::min(mostTargets, rows.size() / 5);
    const Located targets = original.take(std::span(rows).first(count));
    const std::vector<Place> placed = predict(synthetic, targets, task);
    const std::vector<Place> heldOut = predict(original.take(std::span(rows).subspan(count)), targets, task);

    const auto within = [&targets](const std::vector<Place>& guesses, double distance) {
        Matches::Count hits{0, double(targets.places.size())};
        for (std::size_t index = 0; index < targets.places.size(); ++index) {
            const Place& guess = guesses[index % guesses.size()];
            const Place& truth = targets.places[index];
            hits.hits += std::hypot(guess[0] - truth[0], guess[1] - truth[1]) <= distance ? 1 : 0;
        }
        return hits;
    };
    LocationAttack attack;
    for (const double share : ringShares) {
        const double distance = ringDistance(original.places, share);
        attack.rings.push_back({distance, within(placed, distance).share(), within(heldOut, distance).share(),
                                within(synthetic.places, distance).share()});
    }
    attack.matches = {{within(placed, attack.rings[0].distance)}, within(heldOut, attack.rings[0].distance)};
    return attack;
}

} // namespace semblance
