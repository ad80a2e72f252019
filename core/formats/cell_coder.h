#pragma once

#include <QHash>

#include <string_view>
#include <vector>

namespace semblance {

/// Numbers the distinct cells of a column from 0, in the order in which they come. The cells must outlive it.
class CellCoder {
public:
    explicit CellCoder(std::size_t cells) : m_cells(cells) {}

    std::int32_t codeOf(std::string_view cell) {
        const auto next = static_cast<std::int32_t>(m_distinct.size());
        // As long as cells ascend, as ids mostly do, each is new and none need be looked up.
        if (m_codes.isEmpty() && next > 0 && !follows(cell, m_distinct.back())) {
            for (std::int32_t code = 0; code < next; ++code) {
                m_codes.insert(m_distinct[code], code + 1);
            }
        }
        if (!m_codes.isEmpty()) {
            std::int32_t& known = m_codes[cell];
            if (known != 0) {
                return known - 1;
            }
            known = next + 1;
            if (known == manyLabels) {
                m_codes.reserve(qsizetype(m_cells));
            }
        }
        m_distinct.push_back(cell);
        return next;
    }

    const std::vector<std::string_view>& distinct() const { return m_distinct; }

private:
    /// A column with this many is taken to be one of ids.
    static constexpr std::int32_t manyLabels = 100'000;

    static bool follows(std::string_view cell, std::string_view last) {
        return std::pair(cell.size(), cell) > std::pair(last.size(), last);
    }

    std::size_t m_cells;
    std::vector<std::string_view> m_distinct;
    QHash<QByteArrayView, std::int32_t> m_codes; ///< from 1
};

} // namespace semblance
