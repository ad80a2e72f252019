#include "core/methods/mixed/variable.h"

#include "core/stats/search.h"

#include <algorithm>
#include <map>

namespace semblance::mixed {
namespace {

constexpr double frequentZeros = 0.02;

double keyOf(double value) {
    return isGap(value) ? -HUGE_VAL : value;
}

} // namespace

Variable::Variable(Column column, const ColumnKind& kind, std::span<const Row> rows,
                   std::span<const double> weights)
    : m_column(std::move(column)), m_categorical(kind.categorical), m_rows(rows) {
    std::map<double, std::size_t> counts;
    std::vector<Scale::Amount> amounts;
    if (!m_column.isNumber()) {
        std::vector<std::size_t> byCode(m_column.labels().size() + 1);
        for (const Row row : rows) {
            ++byCode[m_column.codes()[row] + 1];
        }
        for (std::size_t at = 0; at < byCode.size(); ++at) {
            if (byCode[at] > 0) {
                counts[at == 0 ? keyOf(gap) : double(at - 1)] = byCode[at];
            }
        }
    } else {
        const auto zeros =
            std::size_t(std::ranges::count(rows, 0.0, [&](Row row) { return valueOf(m_column, row); }));
        const bool zeroIsState =
            double(zeros) >= frequentZeros * double(size()) || zeros + Scale::crowd > size();
        for (std::uint32_t record = 0; record < size(); ++record) {
            const double value = valueAt(record);
            if (m_categorical || isGap(value) || (value == 0 && zeroIsState) ||
                std::ranges::binary_search(kind.specialCodes, value)) {
                ++counts[keyOf(value)];
            } else {
                amounts.push_back({value, float(weights[record]), record});
            }
        }
    }
    std::size_t most = 0;
    for (const auto& [value, count] : counts) {
        m_otherState = count > most ? std::uint32_t(m_points.size()) : m_otherState;
        most = std::max(most, count);
        m_points.push_back(value);
    }
    if (amounts.size() < Scale::leastAmounts(kind.rare)) {
        m_dropped = amounts.size();
        return;
    }
    m_otherState = std::uint32_t(m_points.size());
    m_ranks.resize(size());
    m_scale.emplace(std::move(amounts), kind.unit, kind.rare, m_ranks);
}

std::uint32_t Variable::stateOf(double value) const {
    const double key = keyOf(value);
    const std::size_t next = countUpTo(m_points, key);
    return next > 0 && m_points[next - 1] == key ? std::uint32_t(next - 1) : m_otherState;
}

std::vector<std::uint32_t> Variable::states() const {
    std::vector<std::uint32_t> all(size());
    for (std::size_t record = 0; record < size(); ++record) {
        all[record] = stateAt(record);
    }
    return all;
}

std::vector<std::uint32_t> Variable::recordsWithAmounts() const {
    std::vector<std::uint32_t> records;
    for (std::uint32_t record = 0; record < size(); ++record) {
        if (isAmount(stateAt(record))) {
            records.push_back(record);
        }
    }
    return records;
}

} // namespace semblance::mixed
