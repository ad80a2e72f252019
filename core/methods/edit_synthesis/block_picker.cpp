#include "core/methods/edit_synthesis/block_picker.h"

namespace semblance::edit_synthesis {
namespace {

/// How often a place in a block goes to a changed item: mostly the first, and never the last of several.
double changedTries(std::size_t position, std::size_t size) {
    constexpr double first = 0.7;
    return position == 0 ? first
                         : first * static_cast<double>(size - 1 - position) / static_cast<double>(size - 1);
}

} // namespace

BlockPicker::BlockPicker(std::span<const double> tries, const Region& region, const double* reported)
    : m_tries(tries), m_freeItems(region.freeItems()), m_reported(reported) {}

std::size_t BlockPicker::countChanged(const double* values) const {
    std::size_t count = 0;
    for (const int item : m_freeItems) {
        count += static_cast<std::size_t>(values[item] != m_reported[item]);
    }
    return count;
}

int BlockPicker::pickChanged(std::size_t count, const double* values, Random& random) const {
    std::size_t left = random.below(count);
    return *std::ranges::find_if(m_freeItems,
                                 [&](int item) { return values[item] != m_reported[item] && left-- == 0; });
}

void BlockPicker::pick(std::size_t size, const double* values, Random& random,
                       std::vector<int>& block) const {
    const std::size_t changed = countChanged(values);
    size = std::min(size, m_freeItems.size());
    block.clear();
    while (block.size() < size) {
        const double tries = changed > 0 ? changedTries(block.size(), size) : 0;
        const int item = tries > 0 && random.uniform() < tries ? pickChanged(changed, values, random)
                                                               : static_cast<int>(random.choose(m_tries, 1));
        if (!std::ranges::contains(block, item)) {
            block.push_back(item);
        }
    }
}

double BlockPicker::chanceOf(std::span<const int> block, const double* values) const {
    const std::size_t changed = countChanged(values);
    double chance = 1;
    double takenOfAny = 0;
    double takenOfChanged = 0;
    for (std::size_t position = 0; position < block.size(); ++position) {
        const int item = block[position];
        const double tries = changed > 0 ? changedTries(position, block.size()) : 0;
        const double ofAny = m_tries[item];
        const double ofChanged = values[item] != m_reported[item] ? 1 / static_cast<double>(changed) : 0;
        chance *=
            (ofAny + tries * (ofChanged - ofAny)) / (1 - takenOfAny - tries * (takenOfChanged - takenOfAny));
        takenOfAny += ofAny;
        takenOfChanged += ofChanged;
    }
    return chance;
}

} // namespace semblance::edit_synthesis
