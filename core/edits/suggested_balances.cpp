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
constexpr int rounds = 3;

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
            const auto losses =
                std::ranges::count_if(m_records, [&](const Record& one) { return one[item] < 0; });
            m_hasLosses.push_back(losses * 50 > std::ssize(m_records));
            std::ranges::sort(sizes);
            m_sizes[item] = sizes.empty() ? 1 : sizes[sizes.size() / 2];
        }
        std::ranges::stable_sort(m_records, {},
                                 [](const Record& record) { return std::ranges::count_if(record, isGap); });
    }

    /// Later regressions leave out the records that fail the balance, since a wrong value misleads them too.
    void distrustFailures(const Candidate& candidate) {
        const Constraint balance = constraintOf(candidate);
        std::ranges::stable_partition(
            m_records, [&](const Record& record) { return balance.check(record) != Verdict::Fail; });
    }

    std::optional<Candidate> candidateFor(int total) const {
        Candidate candidate{total, regression(total)};
        std::size_t complete = 0;
        std::size_t meeting = 0;
        // Small counts meet a mere regression to within their rounding. A balance holds for large ones too.
        double largeMargin = 0;
        const Constraint balance = constraintOf(candidate);
        for (const Record& record : m_records) {
            // A total that is hardly more than the tolerance meets nearly any balance.
            if (const Verdict verdict = balance.check(record);
                verdict != Verdict::Undetermined && std::abs(record[total]) > 4 * balance.tolerance) {
                ++complete;
                meeting += verdict == Verdict::Pass ? 1 : 0;
                if (std::abs(record[total]) >= 2 * m_sizes[total]) {
                    largeMargin += (verdict == Verdict::Pass ? 1 : 0) - leastShare;
                }
            }
        }
        candidate.share =
            static_cast<double>(meeting) / static_cast<double>(std::max<std::size_t>(complete, 1));
        const bool isRatio = candidate.parts.size() == 1 && candidate.parts.front().coefficient != 1;
        return meeting > balance.terms.size() + 1 && candidate.share >= leastShare && largeMargin >= 0 &&
                       !isRatio && !candidate.parts.empty()
                   ? std::optional(candidate)
                   : std::nullopt;
    }

    /// Lower is better: few parts, then plain sums, except that an item with losses is a difference.
    auto rank(const Candidate& candidate) const {
        const auto subtracted =
            std::ranges::count_if(candidate.parts, [](Term part) { return part.coefficient < 0; });
        return std::tuple(candidate.parts.size(), !m_hasLosses[candidate.total], subtracted,
                          -candidate.share);
    }

private:
    Constraint constraintOf(const Candidate& candidate) const {
        Constraint balance{candidate.parts, 0, Relation::Equal};
        balance.terms.push_back({candidate.total, -1});
        // Each item may have been rounded by itself.
        for (const Term& term : balance.terms) {
            balance.tolerance += std::abs(term.coefficient) * m_items.units[term.item].size() / 2;
        }
        return balance;
    }

    /// Least absolute deviations fit the records that meet a balance exactly, whatever the others do. A small
    /// charge on the coefficients picks the shortest of equivalent balances.
    std::vector<Term> regression(int total) const {
        const int count = static_cast<int>(m_sizes.size());
        LinearProgram program;
        for (int item = 0; item < count; ++item) {
            program.variables.resize(2 * item + 2, {0, item == total ? 0 : unlimited, 0.01});
        }
        const std::size_t wanted = 60 + 4 * m_sizes.size();
        for (auto record = m_records.begin(); record != m_records.end() && program.ranges.size() < wanted;
             ++record) {
            // Scaled by its own size, no record outweighs the others, however wrong it is.
            double size = 0;
            double largest = 0;
            for (int item = 0; item < count; ++item) {
                const double scaled = isGap((*record)[item]) ? 0 : std::abs((*record)[item]) / m_sizes[item];
                size += scaled;
                largest = std::max(largest, scaled);
            }
            if (isGap((*record)[total]) || size == 0) {
                continue;
            }
            const int residual = static_cast<int>(program.variables.size());
            // One value that dwarfs the rest of its record would pull its coefficient to zero.
            program.variables.resize(residual + 2, {0, unlimited, 1.001 - largest / size});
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
    std::vector<double> m_sizes; ///< the median size of each item
    std::vector<bool> m_hasLosses;
    std::vector<Record> m_records; ///< the most complete first
};

/// Puts the total of `inner` in the place of its parts, if `outer` has them all in the same proportions.
void nest(Candidate& outer, const Candidate& inner) {
    const auto first = std::ranges::find(outer.parts, inner.parts.front().item, &Term::item);
    if (inner.parts.size() < 2 || inner.total == outer.total || first == outer.parts.end() ||
        std::ranges::contains(outer.parts, inner.total, &Term::item)) {
        return;
    }
    const double factor = first->coefficient / inner.parts.front().coefficient;
    std::vector<Term> parts = outer.parts;
    for (const Term& part : inner.parts) {
        if (std::erase(parts, Term{part.item, factor * part.coefficient}) == 0) {
            return;
        }
    }
    parts.insert(std::ranges::lower_bound(parts, inner.total, {}, &Term::item), {inner.total, factor});
    outer.parts = std::move(parts);
}

/// Each distinct way to write the balances with another of their items as the total.
std::vector<Candidate> rearranged(const std::vector<Candidate>& candidates) {
    std::vector<Candidate> all;
    for (const Candidate& candidate : candidates) {
        std::vector<Term> terms = candidate.parts;
        terms.insert(std::ranges::lower_bound(terms, candidate.total, {}, &Term::item),
                     {candidate.total, -1});
        for (const Term& total : terms) {
            Candidate form{total.item, {}, candidate.share};
            for (const Term& term : terms) {
                if (term.item != total.item) {
                    form.parts.push_back({term.item, -term.coefficient / total.coefficient});
                }
            }
            const auto isSame = [&](const Candidate& other) {
                return other.total == form.total && other.parts == form.parts;
            };
            if (std::abs(total.coefficient) == 1 && std::ranges::none_of(all, isSame)) {
                all.push_back(std::move(form));
            }
        }
    }
    return all;
}

std::vector<Candidate> findCandidates(BalanceFinder& finder, std::size_t itemCount, const Task& task) {
    std::vector<Candidate> candidates;
    for (int round = 0; round < rounds && (round == 0 || !candidates.empty()); ++round) {
        std::vector<std::optional<Candidate>> found(itemCount);
        parallelFor(itemCount, [&](std::size_t total) {
            task.throwIfCancelled();
            found[total] = finder.candidateFor(static_cast<int>(total));
        });
        for (const std::optional<Candidate>& candidate : found) {
            if (candidate) {
                finder.distrustFailures(candidates.emplace_back(*candidate));
            }
        }
    }
    // A balance that has been shortened may shorten another.
    for (int round = 0; round < rounds; ++round) {
        candidates = rearranged(candidates);
        for (const Candidate& inner : std::vector(candidates)) {
            std::ranges::for_each(candidates, [&](Candidate& outer) { nest(outer, inner); });
        }
    }
    return rearranged(candidates);
}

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
    BalanceFinder finder(data, items);
    std::vector<Candidate> candidates = findCandidates(finder, items.units.size(), task);
    std::ranges::stable_sort(candidates, {},
                             [&](const Candidate& candidate) { return finder.rank(candidate); });

    Eigen::MatrixXd basis(0, items.names.size());
    for (const BalanceForm& form : known) {
        addIfNew(basis, form, items.names);
    }
    std::vector<SuggestedBalance> suggestions;
    for (const Candidate& candidate : candidates) {
        BalanceForm form{items.names[candidate.total]};
        for (const Term& part : candidate.parts) {
            form.parts.push_back({items.names[part.item], part.coefficient});
        }
        std::ranges::stable_partition(form.parts, [](const auto& part) { return part.coefficient > 0; });
        if (addIfNew(basis, form, items.names)) {
            suggestions.push_back({std::move(form), candidate.share});
        }
    }
    return suggestions;
}

} // namespace semblance
