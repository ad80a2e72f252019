#include "core/edits/rule_columns.h"

#include "core/edits/bounds_table.h"

#include <algorithm>
#include <set>

namespace semblance {
namespace {

using Kind = Expression::Kind;

/// A share of the year, or a count of its months or weeks; or a factor with a few common values.
bool looksLikePeriod(const Column& column) {
    constexpr double months = 12;
    constexpr std::size_t weeks = 53;
    constexpr std::size_t recordsPerValue = 5;
    std::set<double> distinct;
    double largest = 0;
    double previous = gap;
    for (const double value : column.isNumber() ? column.numbers() : std::span<const double>()) {
        if (!isGap(value) && std::exchange(previous, value) != value) {
            largest = std::max(largest, std::abs(value));
            if (distinct.size() <= weeks + 1) {
                distinct.insert(value);
            }
        }
    }
    return column.isNumber() &&
           (largest <= months || (distinct.size() <= weeks + 1 &&
                                  (largest <= weeks || distinct.size() * recordsPerValue <= column.size())));
}

class ScaleFinder {
public:
    explicit ScaleFinder(const Table& data) : m_data(data) {}

    void read(const Expression& body) {
        if (!body.is(Kind::Compare)) {
            std::ranges::for_each(body.parts, [&](const Expression& part) { read(part); });
            return;
        }
        if (columnsOf(body).size() < 2) {
            return;
        }
        const auto ratio =
            std::ranges::find_if(body.parts, [&](const Expression& side) { return isRatio(side); });
        const bool oneSided = std::ranges::count_if(body.parts, [&](const Expression& side) {
                                  return !columnsOf(side).isEmpty();
                              }) == 1;
        for (auto side = body.parts.begin(); side != body.parts.end(); ++side) {
            const QStringList columns = columnsOf(*side);
            const bool product = side->is(Kind::Multiply) || side->is(Kind::Divide);
            if (product && !oneSided && side != ratio &&
                columns.size() == (ratio == body.parts.end() ? 2 : 1) &&
                (columns.size() == 1 || multipliesColumns(*side))) {
                m_candidates.push_back(columns);
            } else {
                m_measured += columns;
            }
        }
    }

    QStringList scales() const {
        QStringList scales;
        for (QStringList columns : m_candidates) {
            columns.removeIf([&](const QString& name) {
                return m_measured.contains(name) ||
                       !(scales.contains(name) || looksLikePeriod(m_data.column(name)));
            });
            if (columns.size() == 1 && !scales.contains(columns.front())) {
                scales += columns;
            }
        }
        return scales;
    }

private:
    QStringList columnsOf(const Expression& expression) const {
        QStringList names = expression.names();
        names.removeIf([&](const QString& name) { return m_data.find(name) == nullptr; });
        return names;
    }

    bool joinsColumns(const Expression& expression, Kind kind) const {
        const auto& parts = expression.parts;
        return (expression.is(kind) && !columnsOf(parts[0]).isEmpty() && !columnsOf(parts[1]).isEmpty()) ||
               std::ranges::any_of(parts, [&](const Expression& part) { return joinsColumns(part, kind); });
    }

    bool isRatio(const Expression& side) const { return joinsColumns(side, Kind::Divide); }
    bool multipliesColumns(const Expression& side) const { return joinsColumns(side, Kind::Multiply); }

    const Table& m_data;
    std::vector<QStringList> m_candidates; ///< one column of each list must be a scale
    QStringList m_measured;                ///< related to other columns as an item is
};

} // namespace

RuleColumns ruleColumns(const RuleSet& rules, const Table& data, const Table& bounds) {
    RuleColumns columns;
    ScaleFinder finder(data);
    for (const Rule& rule : rules.rules) {
        if (!rule.enabled) {
            continue;
        }
        for (const QString& name : rule.names()) {
            if (data.find(name)) {
                columns.all.append(name);
            } else if (bounds.find(name)) {
                columns.boundKeys = boundKeys(bounds, data);
            }
        }
        if (rule.condition) {
            columns.conditions += rule.condition->names();
        }
        finder.read(rule.body);
    }
    columns.all.removeDuplicates();
    columns.conditions.removeDuplicates();
    columns.conditions.removeIf([&](const QString& name) { return data.find(name) == nullptr; });
    columns.scales = finder.scales();
    return columns;
}

} // namespace semblance
