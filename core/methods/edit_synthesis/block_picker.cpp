#include "core/methods/edit_synthesis/block_picker.h"

namespace semblance::edit_synthesis {
namespace {

constexpr double changedTries = 0.7;
constexpr double suspectTries = 0.9;

} // namespace

BlockPicker::BlockPicker(const Report& report, const Region& region, const double* reported)
    : m_suspects(report.suspects.empty() ? region.freeItems() : report.suspects),
      m_freeItems(region.freeItems()), m_reported(reported) {}

int BlockPicker::pickAny(Random& random) const {
    const std::span<const int> from = random.uniform() < suspectTries ? m_suspects : m_freeItems;
    return from[random.below(from.size())];
}

double BlockPicker::chanceOfAny(int item) const {
    return suspectTries * static_cast<double>(std::ranges::count(m_suspects, item)) /
               static_cast<double>(m_suspects.size()) +
           (1 - suspectTries) / static_cast<double>(m_freeItems.size());
}

std::size_t BlockPicker::countChanged(const double* values) const {
    return std::ranges::count_if(m_freeItems, [&](int item) { return values[item] != m_reported[item]; });
}

void BlockPicker::pick(std::size_t size, const double* values, Random& random,
                       std::vector<int>& block) const {
    block.resize(m_freeItems.size());
    std::size_t changed = 0;
    for (const int item : m_freeItems) {
        block[changed] = item;
        changed += values[item] != m_reported[item] ? 1 : 0;
    }
    block[0] =
        changed > 0 && random.uniform() < changedTries ? block[random.below(changed)] : pickAny(random);
    block.resize(1);
    while (block.size() < std::min(size, m_freeItems.size())) {
        if (const int item = pickAny(random); std::ranges::find(block, item) == block.end()) {
            block.push_back(item);
        }
    }
}

double BlockPicker::chanceOf(std::span<const int> block, const double* values) const {
    const int first = block.front();
    double taken = chanceOfAny(first);
    double chance = taken;
    if (const std::size_t changed = countChanged(values); changed > 0) {
        chance = std::lerp(taken, values[first] != m_reported[first] ? 1 / static_cast<double>(changed) : 0,
                           changedTries);
    }
    for (const int item : block.subspan(1)) {
        const double own = chanceOfAny(item);
        chance *= own / (1 - taken);
        taken += own;
    }
    return chance;
}

} // namespace semblance::edit_synthesis
