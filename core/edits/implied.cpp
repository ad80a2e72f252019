#include "core/edits/implied.h"

#include "core/edits/linear_program.h"

#include <algorithm>

namespace semblance {
namespace {

using Status = LinearProgram::Status;

constexpr int mostPrograms = 3000;
constexpr std::size_t mostSystems = 100;

/// Variable 0 multiplies the constants, and item i is variable i + 1. With variable 0 left free, fixing a
/// denominator at 1 turns a ratio into a linear objective (Charnes and Cooper).
class Region {
public:
    template <typename Keep>
    Region(const EditSystem& system, Keep keep) {
        m_program.variables.push_back({1, 1});
        for (const Edit& edit : system.edits) {
            if (keep(edit)) {
                LinearProgram::Range range{{{0, edit.constraint.constant}},
                                           edit.constraint.relation == Relation::Equal ? 0 : -unlimited,
                                           0};
                for (const Term& term : edit.constraint.terms) {
                    range.terms.push_back({variable(term.item), term.coefficient});
                }
                m_program.ranges.push_back(std::move(range));
            }
        }
    }

    void divideBy(int item) {
        m_program.variables[variable(item)] = {1, 1};
        m_program.variables[0] = {0, unlimited};
    }

    /// The most that `sign` times the terms can be; empty if the region is, or the solver gives up.
    std::optional<double> most(std::span<const Term> terms, double sign) {
        std::ranges::for_each(m_program.variables, [](auto& one) { one.cost = 0; });
        for (const Term& term : terms) {
            m_program.variables[variable(term.item)].cost = -sign * term.coefficient;
        }
        const LinearProgram::Solution solution = m_program.solve();
        if (solution.status == Status::Solved || solution.status == Status::Unbounded) {
            return solution.status == Status::Solved ? -solution.cost : unlimited;
        }
        return {};
    }

private:
    int variable(int item) {
        m_program.variables.resize(std::max<std::size_t>(m_program.variables.size(), item + 2));
        return item + 1;
    }

    LinearProgram m_program;
};

bool isImplied(const Edit& edit, const EditSystem& system, const std::vector<bool>& dropped) {
    const auto counts = [&](const Edit& other) {
        return other.rule != edit.rule && !dropped[other.rule] && (!other.guard || other.guard == edit.guard);
    };
    const Constraint& constraint = edit.constraint;
    if (std::ranges::any_of(system.edits, [&](const Edit& other) {
            return counts(other) && other.constraint == constraint;
        })) {
        return true;
    }
    Region region(system, counts);
    const double noise = 1e-9 * (1 + std::abs(constraint.constant));
    const auto stays = [&](double sign) {
        const auto most = region.most(constraint.terms, sign);
        return most && *most + sign * constraint.constant <=
                           (constraint.relation == Relation::Below ? -noise : noise);
    };
    return stays(1) && (constraint.relation != Relation::Equal || stays(-1));
}

} // namespace

std::optional<Band> impliedBand(const EditSystem& system, int except, int numerator,
                                std::optional<int> denominator) {
    const auto own = std::ranges::find(system.edits, except, &Edit::rule);
    Region region(system, [&](const Edit& edit) {
        return edit.rule != except &&
               (!edit.guard || (own != system.edits.end() && edit.guard == own->guard));
    });
    if (denominator) {
        region.divideBy(*denominator);
    }
    const Term term{numerator, 1};
    const auto least = region.most(std::span(&term, 1), -1);
    const auto most = region.most(std::span(&term, 1), 1);
    return least && most ? std::optional(Band{-*least + 0.0, *most + 0.0}) : std::nullopt;
}

std::vector<bool> redundantRules(const RuleSet& rules, const BoundRules& bound, const Task& task) {
    std::vector<std::vector<const EditSystem*>> systemsOf(rules.rules.size());
    for (const EditSystem& system : bound.systems) {
        for (const Edit& edit : system.edits) {
            if (auto& systems = systemsOf[edit.rule]; systems.empty() || systems.back() != &system) {
                systems.push_back(&system);
            }
        }
    }
    std::vector<bool> redundant(rules.rules.size());
    int programs = 0;
    // Of two rules that say the same, the later is marked.
    for (int rule = static_cast<int>(rules.rules.size()) - 1; rule >= 0; --rule) {
        const auto isImpliedIn = [&](const EditSystem* system) {
            task.throwIfCancelled();
            return std::ranges::all_of(system->edits, [&](const Edit& edit) {
                return edit.rule != rule ||
                       (++programs <= mostPrograms && isImplied(edit, *system, redundant));
            });
        };
        const auto& systems = systemsOf[rule];
        redundant[rule] =
            !systems.empty() && systems.size() <= mostSystems && std::ranges::all_of(systems, isImpliedIn);
    }
    return redundant;
}

} // namespace semblance
