#include "core/edits/nearest_passing.h"

#include "core/edits/linear_program.h"

#include <algorithm>
#include <array>
#include <deque>

namespace semblance {
namespace {

using Status = LinearProgram::Status;
using Record = std::vector<double>;

constexpr int branchesToImprove = 60;
constexpr int branchesToFind = 600;
/// How far from the solution without a grid to look for one on it, in steps. A small window bounds the
/// branching, and integers that are offsets stay exact however large the values are.
constexpr std::array windows{8.0, 200.0, 1e5};

Guard testOf(Constraint constraint, double sign, double shift, Relation relation) {
    for (Term& term : constraint.terms) {
        term.coefficient *= sign;
    }
    return {Guard::Kind::Test, {std::move(constraint.terms), sign * constraint.constant + shift, relation}};
}

/// The same condition, or its opposite, with no Not in it.
Guard withoutNot(const Guard& guard, bool deny) {
    if (guard.kind == Guard::Kind::Not) {
        return withoutNot(guard.parts.front(), !deny);
    }
    if (guard.kind != Guard::Kind::Test) {
        Guard result{(guard.kind == Guard::Kind::All) != deny ? Guard::Kind::All : Guard::Kind::Any};
        for (const Guard& part : guard.parts) {
            result.parts.push_back(withoutNot(part, deny));
        }
        return result;
    }
    const Constraint& test = guard.test;
    if (!deny) {
        return guard;
    }
    if (test.relation != Relation::Equal) {
        return testOf(test, -1, 0, test.relation == Relation::Below ? Relation::AtMost : Relation::Below);
    }
    return {Guard::Kind::Any,
            {},
            {testOf(test, -1, test.tolerance, Relation::Below),
             testOf(test, 1, test.tolerance, Relation::Below)}};
}

/// Branch and bound over the alternatives of conditional edits. An alternative is taken up only when the
/// nearest record without it fails it, which most never do.
class Search {
public:
    Search(std::span<const Unit> units, std::span<const double> target, std::span<const double> cost)
        : m_units(units), m_target(target.begin(), target.end()), m_weights(target.size()) {
        double heaviest = std::numeric_limits<double>::min();
        for (std::size_t item = 0; item < target.size(); ++item) {
            m_weights[item] = cost[item] * units[item].size();
            if (isFree(item)) {
                m_target[item] = std::isfinite(target[item]) ? units[item].round(target[item]) : 0;
                heaviest = std::max(heaviest, m_weights[item]);
            }
        }
        // The solver would take a cost far below the others for none, and move that item needlessly.
        for (double& weight : m_weights) {
            weight = std::max(weight / heaviest, 1e-11) * 1e3;
        }
    }

    PassingSearch run(const EditSystem& system, std::span<const Guard> demands) {
        Node root;
        for (const Edit& edit : system.edits) {
            if (edit.guard) {
                root.add(m_conditions.emplace_back(
                    Guard{Guard::Kind::Any,
                          {},
                          {{Guard::Kind::Test, edit.constraint}, withoutNot(*edit.guard, true)}}));
            } else {
                root.constraints.push_back(&edit.constraint);
            }
        }
        for (const Guard& demand : demands) {
            root.add(m_conditions.emplace_back(withoutNot(demand, false)));
        }
        explore(root);
        if (m_result.record && !system.passes(*m_result.record)) {
            return {{}, false};
        }
        return m_result;
    }

private:
    struct Node {
        std::vector<const Constraint*> constraints;
        std::vector<const Guard*> choices;

        void add(const Guard& guard) {
            if (guard.kind == Guard::Kind::Test) {
                constraints.push_back(&guard.test);
            } else if (guard.kind == Guard::Kind::Any) {
                choices.push_back(&guard);
            } else {
                std::ranges::for_each(guard.parts, [&](const Guard& part) { add(part); });
            }
        }

        bool holds(const Record& record) const {
            return std::ranges::all_of(
                constraints, [&](const Constraint* one) { return one->check(record) == Verdict::Pass; });
        }
    };

    bool isFree(std::size_t item) const { return !std::isinf(m_weights[item]); }

    double costOf(const Record& record) const {
        double cost = 0;
        for (std::size_t item = 0; item < record.size(); ++item) {
            cost += isFree(item)
                        ? m_weights[item] * std::abs(m_units[item].steps(record[item] - m_target[item]))
                        : 0;
        }
        return cost;
    }

    void explore(Node node) {
        if (++m_branches > (m_result.record ? branchesToImprove : branchesToFind)) {
            m_result.proven = false;
            return;
        }
        std::optional<Record> record = nearestIn(node);
        if (!record || (m_result.record && costOf(*record) >= costOf(*m_result.record))) {
            return;
        }
        const auto failed = std::ranges::find_if(
            node.choices, [&](const Guard* choice) { return choice->check(*record) != Verdict::Pass; });
        if (failed == node.choices.end()) {
            m_result.record = std::move(record);
            return;
        }
        const Guard& choice = **failed;
        node.choices.erase(failed);
        for (const Guard& alternative : choice.parts) {
            Node child = node;
            child.add(alternative);
            explore(std::move(child));
        }
    }

    /// Solves without the grid first, and then on the grid around that point.
    std::optional<Record> nearestIn(const Node& node) {
        if (node.holds(m_target)) {
            return m_target;
        }
        const auto relaxed = programAround(m_target, node, unlimited, 0).solve();
        if (relaxed.status != Status::Solved) {
            m_result.proven &= relaxed.status == Status::Infeasible;
            return {};
        }
        const Record centre = moved(m_target, relaxed.values);
        if (node.holds(centre) && costOf(centre) <= relaxed.cost * (1 + 1e-3)) {
            return centre;
        }
        Status status = Status::GaveUp;
        for (const double window : windows) {
            // The solver accepts a point that is out by a hair. If the evaluator does not, keep off the
            // edges.
            for (const double margin : {0.0, 1e-3, 0.2}) {
                const auto solution = programAround(centre, node, window, margin).solve();
                status = margin == 0 ? solution.status : status;
                if (solution.status != Status::Solved) {
                    break;
                }
                if (Record record = moved(centre, solution.values); node.holds(record)) {
                    return record;
                }
            }
            if (node.holds(centre)) {
                return centre;
            }
        }
        m_result.proven &= status == Status::Infeasible;
        return {};
    }

    Record moved(Record record, std::span<const double> steps) const {
        for (std::size_t item = 0; item < record.size(); ++item) {
            if (isFree(item)) {
                const Unit& unit = m_units[item];
                record[item] = unit.value(std::rint(unit.steps(record[item]) + steps[item])) + 0.0;
            }
        }
        return record;
    }

    /// Variable i is the steps that item i takes from `centre`: whole ones, if they are within a window.
    LinearProgram programAround(const Record& centre, const Node& node, double window, double margin) const {
        LinearProgram program;
        program.variables.resize(centre.size(), {0, 0});
        for (int item = 0; item < std::ssize(centre); ++item) {
            if (!isFree(item)) {
                continue;
            }
            const double away = std::rint(m_units[item].steps(centre[item] - m_target[item]));
            program.variables[item] = {-window, window, 0, std::isfinite(window)};
            if (std::abs(away) >= window) {
                program.variables[item].cost = std::copysign(m_weights[item], away);
                continue;
            }
            // Two more variables split its distance from the target into up and down.
            const int up = static_cast<int>(program.variables.size());
            program.variables.resize(up + 2, {0, unlimited, m_weights[item]});
            program.ranges.push_back({{{item, 1}, {up, -1}, {up + 1, 1}}, -away, -away});
        }
        for (const Constraint* constraint : node.constraints) {
            program.ranges.push_back(rangeOf(*constraint, centre, margin));
        }
        return program;
    }

    LinearProgram::Range rangeOf(const Constraint& constraint, const Record& centre, double margin) const {
        LinearProgram::Range range;
        long double sum = constraint.constant;
        double scale = std::abs(constraint.constant);
        double finest = unlimited;
        for (const Term& term : constraint.terms) {
            sum += static_cast<long double>(term.coefficient) * centre[term.item];
            scale += std::abs(term.coefficient * centre[term.item]);
            if (isFree(term.item)) {
                const double step = term.coefficient * m_units[term.item].size();
                finest = std::min(finest, std::abs(step));
                range.terms.push_back({term.item, step});
            }
        }
        if (range.terms.empty()) {
            return constraint.check(centre) == Verdict::Pass ? range : LinearProgram::Range{{}, 1, 0};
        }
        bool wholeSteps = true;
        for (Term& term : range.terms) {
            term.coefficient /= finest;
            wholeSteps &= std::abs(term.coefficient - std::rint(term.coefficient)) < 1e-12;
        }
        const double offset = static_cast<double>(sum) / finest;
        const double noise = std::min(1e-15 * scale / finest, 0.25);
        const double tolerance = constraint.tolerance / finest;
        range.upper =
            constraint.relation == Relation::Below ? -offset - 1e-4 - noise : tolerance - offset + noise;
        range.lower = constraint.relation == Relation::Equal ? -tolerance - offset - noise : -unlimited;
        if (wholeSteps) {
            // The left side is a whole number. With whole limits, balances need no branching.
            range.upper = std::floor(range.upper + 1e-9);
            range.lower = std::ceil(range.lower - 1e-9);
        } else {
            const double room = std::min(margin, (range.upper - range.lower) / 2);
            range.upper -= room;
            range.lower = std::min(range.lower + room, range.upper);
        }
        return range;
    }

    std::span<const Unit> m_units;
    Record m_target;
    std::vector<double> m_weights; ///< the cost of one step; infinite for an item that stays
    std::deque<Guard> m_conditions;
    PassingSearch m_result;
    int m_branches = 0;
};

} // namespace

PassingSearch searchPassing(const EditSystem& system, std::span<const Guard> demands,
                            std::span<const Unit> units, std::span<const double> target,
                            std::span<const double> cost) {
    return Search(units, target, cost).run(system, demands);
}

std::optional<std::vector<double>> nearestPassing(const EditSystem& system, std::span<const Unit> units,
                                                  std::span<const double> target,
                                                  std::span<const double> cost) {
    return searchPassing(system, {}, units, target, cost).record;
}

} // namespace semblance
