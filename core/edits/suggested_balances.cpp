#include "core/edits/suggested_balances.h"

#include "core/base/parallel.h"
#include "core/edits/linear_program.h"

#include <Eigen/LU>

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

using Record = std::vector<double>;

constexpr std::size_t recordsToVerify = 5000;
constexpr double leastShare = 0.5;
constexpr double stepsInOne = 20;

struct Candidate {
    int total = 0;
    std::vector<Term> parts;
    double share = 0;
};

class BalanceFinder {
public:
    BalanceFinder(const Table& data, const ItemList& items) : m_items(items), m_sizes(items.units.size(), 1) {
        const std::size_t count = std::min(data.rowCount(), recordsToVerify);
        m_records.resize(count);
        for (std::size_t item = 0; item < m_sizes.size(); ++item) {
            const std::span<const double> values = data.column(items.names[static_cast<int>(item)]).numbers();
            std::vector<double> sizes;
            for (std::size_t index = 0; index < count; ++index) {
                const double value = m_records[index].emplace_back(values[index * values.size() / count]);
                if (std::abs(value) > 0) {
                    sizes.push_back(std::abs(value));
                }
            }
            std::ranges::sort(sizes);
            m_sizes[item] = sizes.empty() ? 1 : sizes[sizes.size() / 2];
        }
        std::ranges::stable_sort(m_records, {},
                                 [](const Record& record) { return std::ranges::count_if(record, isGap); });
    }

    std::optional<Candidate> candidateFor(int total) const {
        Candidate candidate{total, regression(total)};
        std::size_t complete = 0;
        std::size_t meeting = 0;
        // Each item may have been rounded by itself.
        Constraint balance{candidate.parts, 0, Relation::Equal};
        balance.terms.push_back({total, -1});
        for (const Term& term : balance.terms) {
            balance.tolerance += std::abs(term.coefficient) * m_items.units[term.item].size() / 2;
        }
        for (const Record& record : m_records) {
            // A total that is hardly more than the tolerance meets nearly any balance.
            if (const Verdict verdict = balance.check(record);
                verdict != Verdict::Undetermined && std::abs(record[total]) > 4 * balance.tolerance) {
                ++complete;
                meeting += verdict == Verdict::Pass ? 1 : 0;
            }
        }
        candidate.share =
            static_cast<double>(meeting) / static_cast<double>(std::max<std::size_t>(complete, 1));
        const bool isRatio = candidate.parts.size() == 1 && candidate.parts.front().coefficient != 1;
        return meeting > balance.terms.size() + 1 && candidate.share >= leastShare && !isRatio
                   ? std::optional(candidate)
                   : std::nullopt;
    }

    /// Lower is better: few parts, then plain sums, except that an item with losses is a difference.
    auto rank(const Candidate& candidate) const {
        const auto negatives =
            std::ranges::count_if(m_records, [&](const Record& one) { return one[candidate.total] < 0; });
        const auto subtracted =
            std::ranges::count_if(candidate.parts, [](Term part) { return part.coefficient < 0; });
        return std::tuple(candidate.parts.size(), negatives * 50 <= std::ssize(m_records), subtracted,
                          -candidate.share);
    }

private:
    /// Least absolute deviations fit the records that meet a balance exactly, whatever the others do. A small
    /// charge on the coefficients picks the shortest of equivalent balances.
    std::vector<Term> regression(int total) const {
        const int count = static_cast<int>(m_sizes.size());
        LinearProgram program;
        for (int item = 0; item < count; ++item) {
            program.variables.resize(2 * item + 2, {0, item == total ? 0 : unlimited, 1e-3});
        }
        const std::size_t wanted = 60 + 4 * m_sizes.size();
        for (auto record = m_records.begin(); record != m_records.end() && program.ranges.size() < wanted;
             ++record) {
            // Scaled by its own size, no record outweighs the others, however wrong it is.
            double size = 0;
            for (int item = 0; item < count; ++item) {
                size += isGap((*record)[item]) ? 0 : std::abs((*record)[item]) / m_sizes[item];
            }
            if (isGap((*record)[total]) || size == 0) {
                continue;
            }
            const int residual = static_cast<int>(program.variables.size());
            program.variables.resize(residual + 2, {0, unlimited, 1});
            const double target = (*record)[total] / m_sizes[total] / size;
            LinearProgram::Range range{{{residual, 1}, {residual + 1, -1}}, target, target};
            for (int item = 0; item < count; ++item) {
                if (const double value = (*record)[item] / m_sizes[item] / size; !isGap(value)) {
                    range.terms.insert(range.terms.end(), {{2 * item, value}, {2 * item + 1, -value}});
                }
            }
            program.ranges.push_back(std::move(range));
        }
        const LinearProgram::Solution solution = program.solve();
        std::vector<Term> parts;
        for (int item = 0; item < count && solution.status == LinearProgram::Status::Solved; ++item) {
            const double scaled = solution.values[2 * item] - solution.values[2 * item + 1];
            const double coefficient =
                std::rint(scaled * m_sizes[total] / m_sizes[item] * stepsInOne) / stepsInOne;
            const double unitsMoved = std::abs(scaled) * m_sizes[total] / m_items.units[total].size();
            if (coefficient != 0 && (unitsMoved > 0.5 || std::abs(coefficient) == 1)) {
                parts.push_back({item, coefficient});
            }
        }
        return parts;
    }

    const ItemList& m_items;
    std::vector<double> m_sizes;   ///< the median size of each item
    std::vector<Record> m_records; ///< the most complete first
};

/// Appends the balance to the rows of `known`, unless it follows from them.
bool addIfNew(Eigen::MatrixXd& known, const BalanceForm& form, const QStringList& names) {
    Eigen::MatrixXd more = Eigen::MatrixXd::Zero(known.rows() + 1, known.cols());
    more.topRows(known.rows()) = known;
    more(known.rows(), names.indexOf(form.total)) = -1;
    for (const BalanceForm::Part& part : form.parts) {
        more(known.rows(), names.indexOf(part.item)) += part.coefficient;
    }
    if (more.fullPivLu().rank() < more.rows()) {
        return false;
    }
    known = std::move(more);
    return true;
}

} // namespace

std::vector<SuggestedBalance> suggestBalances(const Table& data, const ItemList& items,
                                              std::span<const BalanceForm> known, const Task& task) {
    const BalanceFinder finder(data, items);
    std::vector<std::optional<Candidate>> candidates(items.units.size());
    parallelFor(candidates.size(), [&](std::size_t total) {
        task.throwIfCancelled();
        candidates[total] = finder.candidateFor(static_cast<int>(total));
    });
    std::erase(candidates, std::nullopt);
    std::ranges::stable_sort(candidates, {}, [&](const auto& candidate) { return finder.rank(*candidate); });

    Eigen::MatrixXd basis(0, items.names.size());
    for (const BalanceForm& form : known) {
        addIfNew(basis, form, items.names);
    }
    std::vector<SuggestedBalance> suggestions;
    for (const auto& candidate : candidates) {
        BalanceForm form{items.names[candidate->total]};
        for (const Term& part : candidate->parts) {
            form.parts.push_back({items.names[part.item], part.coefficient});
        }
        std::ranges::stable_partition(form.parts, [](const auto& part) { return part.coefficient > 0; });
        if (addIfNew(basis, form, items.names)) {
            suggestions.push_back({std::move(form), candidate->share});
        }
    }
    return suggestions;
}

} // namespace semblance
