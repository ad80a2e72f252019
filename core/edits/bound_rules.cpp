#include "core/edits/bound_rules.h"

#include "core/base/tr.h"
#include "core/edits/bounds_table.h"
#include "core/edits/linearizer.h"
#include "core/table/grouping.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace semblance {
namespace {

/// About half a gigabyte of systems.
constexpr std::size_t mostEdits = 2'000'000;

/// The columns of the data, other than items, that the enabled rules depend on.
QStringList contextColumns(const RuleSet& rules, const Table& data, const ItemList& items,
                           const Table& bounds) {
    QStringList columns;
    for (const Rule& rule : rules.rules) {
        for (const QString& name : rule.enabled ? rule.names() : QStringList()) {
            columns += data.find(name) ? QStringList{name} : boundKeys(bounds, data);
        }
    }
    columns.removeDuplicates();
    columns.removeIf([&](const QString& name) { return items.names.contains(name); });
    return columns;
}

Table contextOf(const Table& data, const QStringList& columns, const Table& bounds,
                std::span<const Row> rows) {
    Table context = data.select(columns).take(rows);
    const Table values = boundsOf(bounds, data, rows);
    for (const Column& bound : values.columns()) {
        context.set(bound);
    }
    return context;
}

std::size_t hashOf(const RuleEdits& bound) {
    std::size_t hash = bound.undecided ? 1 : 0;
    const auto mix = [&](const Constraint& constraint) {
        hash = qHashMulti(hash, constraint.constant);
        for (const Term& term : constraint.terms) {
            hash = qHashMulti(hash, term.coefficient);
        }
    };
    for (const Edit& edit : bound.edits) {
        mix(edit.constraint);
        if (edit.guard) {
            mix(edit.guard->test);
        }
    }
    return hash;
}

/// The distinct forms that one rule takes.
struct Variants {
    std::vector<RuleEdits> forms;
    std::vector<std::uint32_t> formOf; ///< by context; empty if the rule reads no context

    const RuleEdits& of(std::size_t context) const { return forms[formOf.empty() ? 0 : formOf[context]]; }
};

Variants variantsOf(const Rule& rule, int index, const Linearizer& linearizer, const Table& context) {
    QStringList columns = rule.names();
    columns.removeIf([&](const QString& name) { return context.find(name) == nullptr; });
    if (!rule.enabled || columns.isEmpty() || context.rowCount() == 0) {
        return {{rule.enabled ? linearizer.edits(rule, index, {}) : RuleEdits{}}, {}};
    }
    Variants variants{{}, std::vector<std::uint32_t>(context.rowCount())};
    std::unordered_map<RuleEdits, std::uint32_t, decltype(&hashOf)> known(0, hashOf);
    for (const std::vector<Row>& rows : groupBy(context, columns).rows) {
        const auto [form, isNew] =
            known.try_emplace(linearizer.edits(rule, index, rows.front()), known.size());
        if (isNew) {
            variants.forms.push_back(form->first);
        }
        for (const Row row : rows) {
            variants.formOf[row] = form->second;
        }
    }
    return variants;
}

EditSystem systemOf(const std::vector<Variants>& rules, std::size_t context) {
    EditSystem system;
    for (int rule = 0; rule < std::ssize(rules); ++rule) {
        const RuleEdits& form = rules[rule].of(context);
        system.edits.insert(system.edits.end(), form.edits.begin(), form.edits.end());
        if (form.undecided) {
            system.undecidedRules.push_back(rule);
        }
    }
    return system;
}

} // namespace

std::vector<RuleProblem> findProblems(const RuleSet& rules, const Table& data, const ItemList& items,
                                      const Table& bounds) {
    Table context = data.take({});
    for (const Column& bound : bounds.columns()) {
        if (!data.find(bound.name())) {
            context.set(bound.take({}));
        }
    }
    const Linearizer linearizer(items, context);
    std::vector<RuleProblem> problems = rules.problems;
    for (const Rule& rule : rules.rules) {
        try {
            if (rule.enabled) {
                linearizer.edits(rule, 0, {});
            }
        } catch (const RuleError& error) {
            const auto sameLine = [&](const RuleProblem& other) { return other.position.line == rule.line; };
            if (!rule.derived || std::ranges::none_of(problems, sameLine)) {
                problems.push_back(error.problem());
                problems.back().position.line = rule.line;
            }
        }
    }
    if (rules.rules.size() + rules.problems.size() <= mostRules) {
        std::ranges::stable_sort(problems, {},
                                 [](const RuleProblem& problem) { return problem.position.line; });
    }
    return problems;
}

BoundRules bindRules(const RuleSet& rules, const Table& data, const ItemList& items, const Table& bounds,
                     const Task& task) {
    if (const auto problems = findProblems(rules, data, items, bounds); !problems.empty()) {
        throw RuleError(problems.front());
    }
    const QStringList columns = contextColumns(rules, data, items, bounds);
    auto [contextOfRow, firstRows] = kindsBy(data, columns);
    const Table context = contextOf(data, columns, bounds, firstRows);
    const Linearizer linearizer(items, context);
    std::vector<Variants> variants;
    for (int index = 0; index < std::ssize(rules.rules); ++index) {
        task.throwIfCancelled();
        variants.push_back(variantsOf(rules.rules[index], index, linearizer, context));
    }

    BoundRules bound{{}, std::move(contextOfRow)};
    std::map<std::vector<std::uint32_t>, std::uint32_t> known;
    std::vector<std::uint32_t> systemOfContext;
    std::size_t edits = 0;
    for (std::size_t index = 0; index < std::max<std::size_t>(firstRows.size(), 1); ++index) {
        task.throwIfCancelled();
        std::vector<std::uint32_t> forms;
        for (const Variants& rule : variants) {
            if (rule.forms.size() > 1) {
                forms.push_back(rule.formOf[index]);
            }
        }
        const auto [found, isNew] = known.try_emplace(std::move(forms), known.size());
        systemOfContext.push_back(found->second);
        if (isNew) {
            bound.systems.push_back(systemOf(variants, index));
            edits += bound.systems.back().edits.size();
        }
        if (edits > mostEdits) {
            throw Error(
                Tr::tr("The rules differ with each value of %1, which makes more than 2 million edits. "
                       "Round these columns, or make them items.")
                    .arg(columns.join(", ")));
        }
    }
    for (std::uint32_t& system : bound.systemOf) {
        system = systemOfContext[system];
    }
    return bound;
}

BoundRules withBalanceTolerance(BoundRules bound, double units) {
    for (EditSystem& system : bound.systems) {
        for (Edit& edit : system.edits) {
            if (edit.constraint.terms.size() > 1) {
                edit.constraint.tolerance *= 2 * units;
            }
        }
    }
    return bound;
}

BoundRules withoutUncollected(BoundRules bound, std::span<const std::uint32_t> cellOf,
                              const std::vector<std::vector<bool>>& collected) {
    if (cellOf.empty() || std::ranges::all_of(collected, [](const auto& items) {
            return !std::ranges::contains(items, false);
        })) {
        return bound;
    }
    std::vector<EditSystem> systems;
    std::unordered_map<std::uint64_t, std::uint32_t> ofSystemAndCell;
    std::map<std::pair<std::uint32_t, std::vector<int>>, std::uint32_t> ofSystemAndDropped;
    const auto reduce = [&](std::uint32_t original, std::uint32_t cell) {
        std::vector<int> dropped;
        for (const Edit& edit : bound.systems[original].edits) {
            if (!std::ranges::all_of(edit.items(), [&](int item) { return collected[cell][item]; })) {
                dropped.push_back(edit.rule);
            }
        }
        const auto [found, isNew] = ofSystemAndDropped.try_emplace({original, dropped}, systems.size());
        if (isNew) {
            EditSystem& system = systems.emplace_back(bound.systems[original]);
            const auto isDropped = [&](int rule) { return std::ranges::binary_search(dropped, rule); };
            std::erase_if(system.edits, [&](const Edit& edit) { return isDropped(edit.rule); });
            std::erase_if(system.undecidedRules, isDropped);
        }
        return found->second;
    };
    // Most cells have one system throughout, so each remembers its last and what became of it.
    std::vector<std::pair<std::optional<std::uint32_t>, std::uint32_t>> lastOf(collected.size());
    for (std::size_t row = 0; row < cellOf.size(); ++row) {
        std::uint32_t& system = bound.systemOf[row];
        auto& [original, reduced] = lastOf[cellOf[row]];
        if (std::exchange(original, system) != system) {
            const auto [found, isNew] =
                ofSystemAndCell.try_emplace(std::uint64_t{system} << 32U | cellOf[row]);
            reduced = found->second = isNew ? reduce(system, cellOf[row]) : found->second;
        }
        system = reduced;
    }
    bound.systems = std::move(systems);
    return bound;
}

} // namespace semblance
