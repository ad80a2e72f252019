#include "core/edits/outside_rows.h"

#include "core/base/stretches.h"
#include "core/edits/screen.h"

#include <array>

namespace semblance {

std::vector<Row> rowsOutside(const Band& ratio, std::span<const double> x, std::span<const double> y) {
    constexpr std::size_t blockSize = 2048;
    std::vector<Constraint> sides;
    for (const auto& [bound, sign] : {std::pair(ratio.lower, 1.0), {ratio.upper, -1.0}}) {
        if (std::isfinite(bound)) {
            sides.push_back({{{0, sign * bound}, {1, -sign}}});
        }
    }
    return joinStretches(x.size(), [&](std::size_t first, std::size_t end) {
        std::vector<Row> rows;
        std::array<Row, blockSize> doubtful{};
        for (; first < end; first += blockSize) {
            const std::array columns{&x[first], &y[first]};
            const auto start = std::ssize(rows);
            for (const Constraint& side : sides) {
                const auto middle = std::ssize(rows);
                for (const Row at : std::span(doubtful).first(
                         screen(side, columns, std::min(blockSize, end - first), doubtful.data()))) {
                    if (side.checkWith([&](int item) { return columns[item][at]; }) == Verdict::Fail) {
                        rows.push_back(Row(first + at));
                    }
                }
                std::inplace_merge(rows.begin() + start, rows.begin() + middle, rows.end());
            }
        }
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        return rows;
    });
}

OutsideRows::OutsideRows(const Column& x, const Column& y)
    : m_find([x, y](const Band& band) { return rowsOutside(band, x.numbers(), y.numbers()); }) {}

std::span<const Row> OutsideRows::of(const Band& band) const {
    if (m_band != band) {
        m_rows = m_find(band);
        m_band = band;
    }
    return m_rows;
}

} // namespace semblance
