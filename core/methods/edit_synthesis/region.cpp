#include "core/methods/edit_synthesis/region.h"

#include <tuple>

namespace semblance::edit_synthesis {
namespace {

double coefficientOf(const Linear& linear, int item) {
    const auto found = std::ranges::find(linear.terms, item, &Term::item);
    return found == linear.terms.end() ? 0 : found->coefficient;
}

/// `into += factor * other`, dropping terms that cancel.
void addScaled(Linear& into, const Linear& other, double factor) {
    into.constant += factor * other.constant;
    for (const Term& term : other.terms) {
        const double addend = factor * term.coefficient;
        const auto found = std::ranges::find(into.terms, term.item, &Term::item);
        if (found == into.terms.end()) {
            into.terms.push_back({term.item, addend});
        } else if (found->coefficient += addend; std::abs(found->coefficient) <= 1e-11 * std::abs(addend)) {
            into.terms.erase(found);
        }
    }
}

Linear without(Linear linear, int item) {
    std::erase_if(linear.terms, [&](const Term& term) { return term.item == item; });
    return linear;
}

/// The value of `item` at which `linear` is zero.
Linear solvedFor(const Linear& linear, int item) {
    Linear solution;
    addScaled(solution, without(linear, item), -1 / coefficientOf(linear, item));
    return solution;
}

struct Equation {
    Linear sides;
    std::optional<int> total;
};

/// The equation to solve next, and for which item. Best is a total that no other equation mentions: it
/// is computed last, from parts that are already rounded, so nested balances hold as written.
std::pair<std::size_t, int> nextPivot(const std::vector<Equation>& equations,
                                      std::span<const double> typicalSizes) {
    std::vector<int> mentions(typicalSizes.size());
    for (const Equation& equation : equations) {
        for (const Term& term : equation.sides.terms) {
            ++mentions[term.item];
        }
    }
    std::pair<std::size_t, int> best;
    std::tuple bestMerit(-1, 0.0);
    for (std::size_t index = 0; index < equations.size(); ++index) {
        const Equation& equation = equations[index];
        for (const Term& term : equation.sides.terms) {
            const bool alone = mentions[term.item] == 1;
            const int rank = equation.sides.terms.size() == 1
                                 ? 4
                                 : (equation.total == term.item ? 2 : 0) + (alone ? 1 : 0);
            const std::tuple merit(rank, std::abs(term.coefficient) * typicalSizes[term.item]);
            if (merit > bestMerit) {
                bestMerit = merit;
                best = {index, term.item};
            }
        }
    }
    return best;
}

} // namespace

Region::Region(EditSystem system, const std::vector<Constraint>& extras, const std::vector<bool>& collected,
               std::span<const Unit> units, std::span<const double> typicalSizes)
    : m_system(std::move(system)), m_isFree(collected.begin(), collected.end()), m_about(units.size()) {
    for (const Constraint& extra : extras) {
        m_system.edits.push_back({.rule = -1, .constraint = extra});
    }
    reduce(units, typicalSizes);
    expand();
    for (int index = 0; index < std::ssize(m_system.edits); ++index) {
        const Edit& edit = m_system.edits[index];
        if (const std::vector<Term>& terms = edit.constraint.terms;
            !edit.guard && edit.constraint.relation == Relation::AtMost && !terms.empty() &&
            terms.size() <= 2) {
            m_pairs.push_back(
                {edit.constraint.constant, terms[0], terms.size() == 2 ? terms[1] : Term{terms[0].item, 0}});
            m_pairEdits.push_back(index);
        } else {
            m_longerEdits.push_back(index);
        }
        if (!edit.guard && edit.constraint.relation != Relation::Equal) {
            addBounds(edit.constraint, units);
        }
        if (!edit.guard && edit.constraint.relation != Relation::Below) {
            continue;
        }
        for (const int item : edit.items()) {
            for (const Term& source : sources(item)) {
                m_about[source.item].otherEdits.push_back(index);
            }
        }
    }
}

bool Region::passes(std::span<const double> record) const {
    const auto meets = [&](int edit) { return m_system.edits[edit].check(record) == Verdict::Pass; };
    for (std::size_t index = 0; index < m_pairs.size(); ++index) {
        const auto& [constant, first, second] = m_pairs[index];
        if (!(constant + first.coefficient * record[first.item] + second.coefficient * record[second.item] <=
              0) &&
            !meets(m_pairEdits[index])) {
            return false;
        }
    }
    return std::ranges::all_of(m_longerEdits, meets);
}

void Region::reduce(std::span<const Unit> units, std::span<const double> typicalSizes) {
    std::vector<Equation> equations;
    for (const Edit& edit : m_system.edits) {
        if (!edit.guard && edit.constraint.relation == Relation::Equal) {
            equations.push_back({{edit.constraint.terms, edit.constraint.constant}, edit.constraint.total});
        }
    }
    const auto dropRedundant = [&] {
        std::erase_if(equations, [](const Equation& e) { return e.sides.terms.empty(); });
    };
    for (dropRedundant(); !equations.empty(); dropRedundant()) {
        const auto [index, item] = nextPivot(equations, typicalSizes);
        const Linear pivot = equations[index].sides;
        Derivation derivation{.item = item, .formula = solvedFor(pivot, item), .unit = units[item]};
        derivation.roundingSlack = units[item].size() / 2;
        for (const Term& term : derivation.formula.terms) {
            derivation.roundingSlack += std::abs(term.coefficient) * units[term.item].size() / 2;
        }
        m_derivations.insert(m_derivations.begin(), std::move(derivation));
        m_isFree[item] = 0;
        for (Equation& other : equations) {
            if (const double coefficient = coefficientOf(other.sides, item); coefficient != 0) {
                addScaled(other.sides, pivot, -coefficient / coefficientOf(pivot, item));
            }
        }
    }
}

void Region::expand() {
    m_expansions.resize(m_isFree.size());
    m_roundingError.resize(m_isFree.size());
    for (int item = 0; item < std::ssize(m_isFree); ++item) {
        if (isFree(item)) {
            m_freeItems.push_back(item);
            m_expansions[item].terms.push_back({item, 1});
        }
    }
    // Items that a formula reads through other formulas, even where they cancel in its expansion.
    std::vector<std::vector<std::uint8_t>> reads(m_isFree.size(), std::vector<std::uint8_t>(m_isFree.size()));
    for (int index = 0; index < std::ssize(m_derivations); ++index) {
        const Derivation& derivation = m_derivations[index];
        Linear& expansion = m_expansions[derivation.item];
        expansion.constant = derivation.formula.constant;
        m_roundingError[derivation.item] = derivation.unit.size() / 2;
        for (const Term& term : derivation.formula.terms) {
            addScaled(expansion, m_expansions[term.item], term.coefficient);
            m_roundingError[derivation.item] += std::abs(term.coefficient) * m_roundingError[term.item];
            std::ranges::transform(reads[derivation.item], reads[term.item], reads[derivation.item].begin(),
                                   std::bit_or());
            reads[derivation.item][term.item] = 1;
        }
        for (const int item : m_freeItems) {
            if (reads[derivation.item][item] != 0) {
                m_about[item].dependents.push_back(
                    {index, coefficientOf(expansion, item), without(expansion, item)});
            }
        }
    }
}

void Region::addBounds(const Constraint& constraint, std::span<const Unit> units) {
    Linear side{.constant = constraint.constant};
    for (const Term& term : constraint.terms) {
        addScaled(side, m_expansions[term.item], term.coefficient);
        side.constant -= std::abs(term.coefficient) * m_roundingError[term.item];
    }
    for (const Term& term : side.terms) {
        FreeItem& about = m_about[term.item];
        const bool upper = term.coefficient > 0;
        Linear bound = solvedFor(side, term.item);
        // A value exactly on the bound must not be lost to floating point.
        bound.constant += (upper ? 1e-3 : -1e-3) * units[term.item].size();
        if (!bound.terms.empty()) {
            (upper ? about.upper : about.lower).push_back(std::move(bound));
        } else if (upper) {
            about.fixed.high = std::min(about.fixed.high, bound.constant);
        } else {
            about.fixed.low = std::max(about.fixed.low, bound.constant);
        }
    }
}

} // namespace semblance::edit_synthesis
