#include "core/sensitivity/suppression.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/sensitivity/sum_program.h"

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

constexpr std::size_t mostCells = 20'000;
constexpr double infinite = std::numeric_limits<double>::infinity();
/// Relative differences below this are the solver's rounding.
constexpr double tolerance = 1e-7;

/// Hides cells one sensitive cell at a time, by finding the cheapest other table that adds up and in which
/// that cell differs by its protection. No cell may change by more than its value, so the opposite change
/// gives a table too, and one solution protects both ways.
class Suppressor {
public:
    Suppressor(const CrossTable& table, std::span<const CellRisk> risks)
        : m_risks(risks), m_count(static_cast<int>(risks.size())), m_hidden(risks.size()),
          m_safe(risks.size()), m_program(table, cellsTwice(), signs()) {
        for (int cell = 0; cell < m_count; ++cell) {
            release(cell);
            setHidden(cell, risks[cell].sensitivity != Sensitivity::Safe);
        }
    }

    void protect(int cell) {
        if (m_safe[cell]) {
            return;
        }
        m_program.setBounds(cell, m_risks[cell].protection, m_risks[cell].protection);
        m_program.setBounds(m_count + cell, 0, 0);
        m_program.solve(SumProgram::Changed::Bounds);
        std::vector<std::pair<int, double>> changes;
        double stretch = infinite;
        for (int other = 0; other < m_count; ++other) {
            const double change = std::abs(m_program.value(other) - m_program.value(m_count + other));
            if (change > tolerance * std::min(m_risks[cell].protection, m_risks[other].value) &&
                m_risks[other].value > 0) {
                changes.emplace_back(other, change);
                stretch = std::min(stretch, m_risks[other].value / change);
            }
        }
        // The same change, stretched as far as it goes, often protects other cells too.
        for (const auto& [other, change] : changes) {
            setHidden(other, true);
            m_safe[other] = m_safe[other] || stretch * change >= m_risks[other].protection;
        }
        release(cell);
    }

    const std::vector<bool>& hidden() const { return m_hidden; }

private:
    /// Each cell has one variable for going up and one for going down.
    std::vector<int> cellsTwice() const {
        std::vector<int> cells(2 * m_risks.size());
        std::ranges::generate(cells, [&, next = 0]() mutable { return next++ % m_count; });
        return cells;
    }
    std::vector<double> signs() const {
        std::vector<double> all(m_risks.size(), 1);
        all.resize(2 * m_risks.size(), -1);
        return all;
    }

    void release(int cell) {
        m_program.setBounds(cell, 0, m_risks[cell].value);
        m_program.setBounds(m_count + cell, 0, m_risks[cell].value);
    }

    /// A cost that grows slowly with the value hides few cells, and spares the large ones.
    void setHidden(int cell, bool hidden) {
        m_hidden[cell] = hidden;
        const double cost = (hidden ? 1e-3 : 1) * std::log(2 + m_risks[cell].value);
        m_program.setCost(cell, cost);
        m_program.setCost(m_count + cell, cost);
    }

    std::span<const CellRisk> m_risks;
    int m_count;
    std::vector<bool> m_hidden;
    std::vector<bool> m_safe;
    SumProgram m_program;
};

/// The hidden cells, in sets that no sum connects.
std::vector<std::vector<int>> independentSets(const CrossTable& table, const std::vector<bool>& hidden) {
    std::vector<int> leader(hidden.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto find = [&](int cell) {
        while (leader[cell] != cell) {
            cell = leader[cell] = leader[leader[cell]];
        }
        return cell;
    };
    for (const CrossTable::Sum& sum : table.sums) {
        int last = hidden[sum.total] ? sum.total : -1;
        for (const int part : sum.parts) {
            if (hidden[part]) {
                leader[find(part)] = find(last < 0 ? part : last);
                last = part;
            }
        }
    }
    std::vector<std::vector<int>> sets(hidden.size());
    for (int cell = 0; cell < std::ssize(hidden); ++cell) {
        if (hidden[cell]) {
            sets[find(cell)].push_back(cell);
        }
    }
    std::erase(sets, std::vector<int>());
    return sets;
}

/// Finds the lowest (direction -1) or highest (1) value of each of the cells.
void findLimits(const CrossTable& table, std::span<const CellRisk> risks, std::span<const int> cells,
                int direction, std::span<CellAudit> audits, const Task& task) {
    const auto count = static_cast<int>(cells.size());
    SumProgram program(table, cells, std::vector<double>(cells.size(), 1));
    for (int variable = 0; variable < count; ++variable) {
        program.setBounds(variable, -risks[cells[variable]].value, infinite);
    }
    std::vector<bool> seenAtZero(cells.size());
    for (int variable = 0; variable < count; ++variable) {
        task.throwIfCancelled();
        double& limit = direction < 0 ? audits[cells[variable]].low : audits[cells[variable]].high;
        if (seenAtZero[variable]) {
            limit = 0;
            continue;
        }
        program.setCost(variable, -direction);
        limit = program.solve(SumProgram::Changed::Costs)
                    ? std::max(0.0, risks[cells[variable]].value + program.value(variable))
                    : infinite;
        program.setCost(variable, 0);
        for (int other = variable + 1; direction < 0 && other < count; ++other) {
            seenAtZero[other] = seenAtZero[other] || program.value(other) <= -risks[cells[other]].value;
        }
    }
}

} // namespace

std::vector<bool> suppress(const CrossTable& table, std::span<const CellRisk> risks, const Task& task) {
    if (risks.size() > mostCells) {
        throw Error(Tr::tr("The table has %L1 cells, and cell suppression takes at most %L2. Choose coarser "
                           "areas or industries.")
                        .arg(risks.size())
                        .arg(mostCells));
    }
    std::vector<int> order(risks.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int cell) { return risks[cell].protection <= 0; });
    std::ranges::stable_sort(order, std::greater(), [&](int cell) { return risks[cell].protection; });
    Suppressor suppressor(table, risks);
    for (const int cell : order) {
        task.throwIfCancelled();
        suppressor.protect(cell);
    }
    return suppressor.hidden();
}

std::vector<CellAudit> audit(const CrossTable& table, std::span<const CellRisk> risks,
                             const std::vector<bool>& hidden, const Task& task) {
    std::vector<CellAudit> audits;
    std::ranges::transform(risks, std::back_inserter(audits),
                           [](const CellRisk& risk) { return CellAudit{risk.value, risk.value}; });
    const std::vector<std::vector<int>> sets = independentSets(table, hidden);
    parallelFor(2 * sets.size(), [&](std::size_t index) {
        findLimits(table, risks, sets[index / 2], index % 2 == 0 ? 1 : -1, audits, task);
    });
    for (std::size_t cell = 0; cell < risks.size(); ++cell) {
        const CellRisk& risk = risks[cell];
        audits[cell].exposed = std::min(risk.value - audits[cell].low, audits[cell].high - risk.value) <
                               risk.protection - 10 * tolerance * risk.value;
    }
    return audits;
}

} // namespace semblance
