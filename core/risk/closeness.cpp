#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/risk/record_space.h"
#include "core/risk/records.h"
#include "core/stats/median.h"
#include <set>

namespace semblance {
namespace {

constexpr std::size_t mostSampled = 2000;
constexpr std::size_t sampledOverFiles = 5000;
constexpr std::size_t leastSampled = 200;
constexpr std::size_t mostUnusual = 1000;
/// A record is near an original when it is within this share of the distance to the next one.
constexpr double nearShare = 0.5;
/// Unusual records lie far apart, so that half of their spacing would be a wide reach.
constexpr double nearShareOfUnusual = 0.25;

using Neighbours = std::array<Points::Neighbour, 2>;

bool isNear(const Neighbours& found, double share) {
    return std::isfinite(found[1].distance) && found[0].distance < share * found[1].distance;
}

QString whyNot(const ComparedFiles& files, const RecordSpace& space) {
    return space.dimensions() == 0         ? Tr::tr("No synthesized item varies in the original.")
           : files.reported.rowCount() < 3 ? Tr::tr("It needs at least three original records.")
                                           : QString();
}

/// For each of some originals, the two nearest of the others.
std::vector<Neighbours> amongOriginals(const RecordSpace& space, std::span<const Row> rows,
                                       const Task& task) {
    std::vector<Neighbours> found(rows.size());
    parallelFor(rows.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        found[index] = space.originals().nearest(space.originals()[rows[index]], rows[index]);
    });
    return found;
}

double ratioOfMedians(std::vector<double> synthetic, std::vector<double> original) {
    const double spacing = medianOf(std::move(original));
    return spacing > 0 ? medianOf(std::move(synthetic)) / spacing : gap;
}

void listWorst(Closeness& closeness) {
    const auto share = [](const RecordPair& pair) { return pair.distance / pair.spacing; };
    std::ranges::stable_sort(closeness.cases, {}, share);
    std::set<Row> listed;
    std::erase_if(closeness.cases,
                  [&](const RecordPair& pair) { return !listed.insert(pair.original).second; });
    keepWorst(closeness.cases, share);
}

/// Adds the rows with the `count` highest scores. A gap is no score.
void addHighest(std::set<Row>& chosen, std::span<const Row> rows, std::size_t count, auto score) {
    std::vector<std::pair<double, Row>> scores;
    for (const Row row : rows) {
        if (const double value = score(row); std::isfinite(value)) {
            scores.emplace_back(value, row);
        }
    }
    const auto end = scores.begin() + std::ptrdiff_t(std::min(count, scores.size()));
    std::ranges::partial_sort(scores, end, std::greater());
    std::for_each(scores.begin(), end, [&](const auto& entry) { chosen.insert(entry.second); });
}

/// The largest records in each item, in the file and in each cell; and those with extreme ratios or losses.
std::array<std::set<Row>, 2> unusualRows(const ComparedFiles& files) {
    const Table& original = bestOriginal(files);
    const QStringList items = numericItems(files);
    const std::vector<Row> all = groupBy(original, {}).rows.front();
    const Grouping cells = groupBy(original, files.roles.cells);
    const std::size_t few = std::clamp<std::size_t>(60 / std::max<std::size_t>(items.size(), 1), 5, 30);
    std::set<Row> large;
    std::set<Row> outliers;
    std::vector<std::pair<QString, QString>> ratios;
    for (qsizetype index = 0; index < items.size(); ++index) {
        const std::span<const double> values = original.column(items[index]).numbers();
        const auto size = [values](Row row) { return values[row] > 0 ? values[row] : gap; };
        addHighest(large, all, 2 * few, size);
        for (const std::vector<Row>& rows : cells.rows) {
            addHighest(large, rows, 1, size);
        }
        if (std::ranges::any_of(values, [](double value) { return value < 0; })) {
            addHighest(outliers, all, few, size);
            addHighest(outliers, all, few,
                       [values](Row row) { return values[row] < 0 ? -values[row] : gap; });
        }
        if (files.ratios.empty() && index > 0) {
            ratios.emplace_back(items[index], items[index - 1]);
        }
    }
    for (const RatioEdit& ratio : files.ratios) {
        ratios.emplace_back(ratio.numerator, ratio.denominator);
    }
    for (const auto& [numerator, denominator] : ratios) {
        const std::span<const double> top = original.column(numerator).numbers();
        const std::span<const double> bottom = original.column(denominator).numbers();
        addHighest(outliers, all, few, [&](Row row) { return top[row] != 0 ? top[row] / bottom[row] : gap; });
        addHighest(outliers, all, few,
                   [&](Row row) { return top[row] != 0 ? -top[row] / bottom[row] : gap; });
    }
    return {large, outliers};
}

/// Looks from some originals for synthetic records close by.
class Watch {
public:
    Watch(const ComparedFiles& files, const RecordSpace& space, const std::set<Row>& chosen, const Task& task)
        : m_space(space), m_found(files.synthetic.size()) {
        const std::vector<Row> all(chosen.begin(), chosen.end());
        for (const Row index : sampleRows(all.size(), mostUnusual, 0)) {
            m_rows.push_back(all[index]);
        }
        m_spacing = amongOriginals(space, m_rows, task);
    }

    /// The points are these `rows` of the file.
    void search(std::size_t file, const Points& points, std::span<const Row> rows, const Task& task) {
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            task.throwIfCancelled();
            Points::Neighbour& found = m_found[file].emplace_back(
                points.nearest(m_space.originals()[m_rows[index]], {},
                               nearShareOfUnusual * m_spacing[index][0].distance)[0]);
            found.row = std::isfinite(found.distance) ? rows[found.row] : 0;
        }
    }

    Closeness result() const {
        if (m_rows.empty()) {
            return {.reason = Tr::tr("No record stands out in the numeric items.")};
        }
        Closeness closeness;
        const auto count = double(m_rows.size());
        closeness.matches.heldOut = {
            double(std::ranges::count_if(
                m_spacing, [](const Neighbours& each) { return isNear(each, nearShareOfUnusual); })),
            count};
        for (std::size_t file = 0; file < m_found.size(); ++file) {
            Matches::Count& own = closeness.matches.files.emplace_back(Matches::Count{0, count});
            for (std::size_t index = 0; index < m_rows.size(); ++index) {
                if (const Points::Neighbour& found = m_found[file][index]; std::isfinite(found.distance)) {
                    ++own.hits;
                    closeness.cases.push_back(
                        {m_rows[index], {file, found.row}, found.distance, m_spacing[index][0].distance});
                }
            }
        }
        listWorst(closeness);
        return closeness;
    }

private:
    const RecordSpace& m_space;
    std::vector<Row> m_rows;
    std::vector<Neighbours> m_spacing;
    std::vector<std::vector<Points::Neighbour>> m_found; ///< by file, for each of the rows
};

} // namespace

Closeness measureCloseness(const ComparedFiles& files, const RecordSpace& space, const Task& task) {
    Closeness closeness{.reason = whyNot(files, space)};
    if (!closeness.reason.isEmpty()) {
        return closeness;
    }
    std::vector<double> spacings;
    for (const Neighbours& found :
         amongOriginals(space, sampleRows(files.reported.rowCount(), mostSampled, 0), task)) {
        spacings.push_back(found[0].distance);
        closeness.matches.heldOut.hits += isNear(found, nearShare) ? 1 : 0;
    }
    closeness.matches.heldOut.trials = double(spacings.size());
    // Two records that are each other's nearest often count together.
    closeness.matches.cluster = 2;
    closeness.matches.copyShare =
        double(std::ranges::count_if(spacings, [](double each) { return each > 0; })) /
        double(spacings.size());

    const std::size_t each = std::clamp(sampledOverFiles / files.synthetic.size(), leastSampled, mostSampled);
    std::vector<double> distances;
    for (std::size_t file = 0; file < files.synthetic.size(); ++file) {
        const Table& table = files.synthetic[file].table;
        const std::vector<Row> rows = sampleRows(table.rowCount(), each, file + 1);
        const std::vector<float> points = space.coordinatesOf(table.take(rows));
        std::vector<Neighbours> found(rows.size());
        parallelFor(rows.size(), [&](std::size_t index) {
            task.throwIfCancelled();
            found[index] = space.originals().nearest(&points[index * space.dimensions()]);
        });
        Matches::Count& count = closeness.matches.files.emplace_back(Matches::Count{0, double(rows.size())});
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const auto& [nearest, next] = found[index];
            distances.push_back(nearest.distance);
            if (isNear(found[index], nearShare)) {
                ++count.hits;
                closeness.cases.push_back(
                    {nearest.row, {file, rows[index]}, nearest.distance, next.distance});
            }
        }
    }
    closeness.ratio = ratioOfMedians(std::move(distances), std::move(spacings));
    listWorst(closeness);
    return closeness;
}

std::array<Closeness, 2> measureUnusual(const ComparedFiles& files, const RecordSpace& space,
                                        const Task& task) {
    if (const QString reason = whyNot(files, space); !reason.isEmpty()) {
        return {Closeness{.reason = reason}, Closeness{.reason = reason}};
    }
    const std::array<std::set<Row>, 2> rows = unusualRows(files);
    std::array watches{Watch(files, space, rows[0], task), Watch(files, space, rows[1], task)};
    parallelFor(files.synthetic.size(), [&](std::size_t file) {
        // More records come nearer by chance alone, so a larger file is cut to the size of the original.
        const Table& table = files.synthetic[file].table;
        std::vector<Row> kept = sampleRows(table.rowCount(), files.reported.rowCount(), file + 1);
        std::ranges::sort(kept);
        const Points points(space.coordinatesOf(kept.size() < table.rowCount() ? table.take(kept) : table),
                            space.dimensions());
        for (Watch& watch : watches) {
            watch.search(file, points, kept, task);
        }
    });
    return {watches[0].result(), watches[1].result()};
}

} // namespace semblance
