#include "core/methods/edit_synthesis/heaps.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

constexpr std::size_t leastHeapCompanies = 10;
constexpr double leastShare = 0.01;
/// A heap has this many times the records of the two grid values next to it.
constexpr double leastExcess = 4;

} // namespace

std::vector<Heap> findHeaps(const Frame& frame, std::span<const Row> rows,
                            std::span<const std::vector<double>> items, const Task& task) {
    std::vector<Heap> heaps;
    for (int item = 0; item < std::ssize(items); ++item) {
        task.throwIfCancelled();
        const auto valueOf = [&](Row row) { return items[item][row]; };
        const auto weightOf = [&](auto range) {
            return std::accumulate(range.begin(), range.end(), 0.0,
                                   [&](double sum, Row row) { return sum + frame.weight(row); });
        };
        std::vector<Row> sorted;
        std::ranges::copy_if(rows, std::back_inserter(sorted), [&](Row row) { return !isGap(valueOf(row)); });
        std::ranges::sort(sorted, {}, valueOf);
        const double total = weightOf(std::span(sorted));
        const Unit& unit = frame.problem.items.units[item];
        double below = 0;
        for (auto first = sorted.begin(); first != sorted.end();) {
            const double value = valueOf(*first);
            const std::span<const Row> equal(
                first, std::find_if(first, sorted.end(), [&](Row row) { return valueOf(row) != value; }));
            const double weight = weightOf(equal);
            const auto records = static_cast<double>(equal.size());
            const auto countAt = [&](double other) {
                return static_cast<double>(
                    std::ranges::equal_range(sorted, unit.round(other), {}, valueOf).size());
            };
            if (value != 0 && weight >= leastShare * total && equal.size() >= leastHeapCompanies &&
                records >= leastExcess * (countAt(value - unit.size()) + countAt(value + unit.size())) &&
                frame.hasCompanies(equal, leastHeapCompanies)) {
                heaps.push_back({item, value, weight / total, (below + weight / 2) / total, records});
            }
            below += weight;
            first += std::ssize(equal);
        }
    }
    std::ranges::stable_sort(heaps, std::greater(), &Heap::share);
    return heaps;
}

void restoreHeaps(Draft& draft, std::span<const Heap> heaps, Random& random) {
    draft.heaps.assign(draft.units.size(), {});
    std::vector<double> changed(draft.units.size());
    for (const Heap& heap : heaps) {
        std::vector<std::pair<double, std::size_t>> ranked;
        for (std::size_t record = 0; record < draft.size(); ++record) {
            if (const double value = draft.record(record)[heap.item]; !isGap(value)) {
                ranked.emplace_back(value, record);
            }
        }
        std::ranges::sort(ranked);
        const auto size = static_cast<double>(ranked.size());
        // The share varies from file to file as the posterior and the sampling of a file would make it.
        const double spread = std::sqrt(2 * (1 - heap.share) / heap.records);
        double wanted = heap.share * size * std::exp(spread * random.normal() - spread * spread / 2);

        // Sampling without replacement, with chances that fall with the distance in rank, leaves no hole.
        std::vector<double>& done = draft.heaps[heap.item];
        std::vector<std::pair<double, std::size_t>> queue;
        for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
            const auto [value, record] = ranked[rank];
            const double distance =
                ((static_cast<double>(rank) + 0.5) / size - heap.middle) / (heap.share / 2 + 0.01);
            wanted -= value == heap.value ? 1 : 0;
            if (value * heap.value > 0 && value != heap.value && std::abs(distance) < 3 &&
                !std::ranges::contains(done, value) && draft.regions[record]->isFree(heap.item)) {
                queue.emplace_back(2 * distance * distance + std::log(random.exponential()), record);
            }
        }
        std::ranges::sort(queue);
        for (auto next = queue.begin(); next != queue.end() && wanted >= 0.5; ++next) {
            const std::span<double> record = draft.record(next->second);
            std::ranges::copy(record, changed.begin());
            changed[heap.item] = heap.value;
            if (draft.admits(next->second, changed)) {
                std::ranges::copy(changed, record.begin());
                --wanted;
            }
        }
        done.push_back(heap.value);
    }
}

} // namespace semblance::edit_synthesis
