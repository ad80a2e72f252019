#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/risk/record_space.h"
#include "core/risk/records.h"

namespace semblance {

Linkage measureLinkage(const ComparedFiles& files, const LocationAttack& attack, const Task& task) {
    constexpr std::size_t mostTargets = 1000;
    constexpr std::size_t mostFiles = 5;
    if (attack.rings.empty()) {
        return {.reason = attack.reason};
    }
    const QStringList& location = files.roles.location;
    QStringList shared = files.columns;
    shared.removeIf([&location](const QString& name) { return location.contains(name); });
    const RecordSpace space(files, shared);
    if (space.dimensions() == 0) {
        return {.reason = Tr::tr("The records differ in nothing but their locations.")};
    }
    const Table& original = bestOriginal(files);
    const std::vector<Row> targets = sampleRows(original.rowCount(), mostTargets, 0);
    Linkage linkage{.distance = attack.rings.front().distance};
    const auto link = [&](const Table& table, const Points& points) {
        std::vector<std::uint8_t> hits(targets.size());
        parallelFor(targets.size(), [&](std::size_t index) {
            task.throwIfCancelled();
            const Row target = targets[index];
            const Points::Neighbour match = points.nearest(
                space.originals()[target], &table == &original ? std::optional(target) : std::nullopt)[0];
            const auto apart = [&](int axis) {
                return table.column(location[axis]).numbers()[match.row] -
                       original.column(location[axis]).numbers()[target];
            };
            hits[index] = std::isfinite(match.distance) && std::hypot(apart(0), apart(1)) <= linkage.distance;
        });
        return Matches::Count{double(std::ranges::count(hits, 1)), double(targets.size())};
    };
    linkage.matches.heldOut = link(original, space.originals());
    for (const SyntheticFile& file :
         std::span(files.synthetic).first(std::min(files.synthetic.size(), mostFiles))) {
        linkage.matches.files.push_back(
            file.table.rowCount() == 0
                ? Matches::Count()
                : link(file.table, Points(space.coordinatesOf(file.table), space.dimensions())));
    }
    return linkage;
}

} // namespace semblance
