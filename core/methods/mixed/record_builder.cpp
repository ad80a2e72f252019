#include "core/methods/mixed/record_builder.h"

#include "core/base/tr.h"
#include "core/edits/nearest_passing.h"
#include "core/edits/rule_columns.h"

#include <algorithm>

namespace semblance::mixed {
namespace {

constexpr int drawsOfAnItem = 8;
constexpr int returnsToAnItem = 6;
constexpr int returnsInARecord = 30;
constexpr int drawsOfARecord = 200;

} // namespace

Layout::Layout(const Problem& given, const Source& source, const QStringList& order)
    : problem(given), conditions((given.roles.cells + given.roles.keep).size()),
      firstFree(conditions + ruledTextItems(given).size()), variableOf(given.items.names.size()),
      complete(variableOf.size(), true) {
    for (const QString& name : problem.roles.cells + problem.roles.keep + order) {
        const auto item = int(problem.items.names.indexOf(name));
        const Column& column = source.data.column(name);
        if (item >= 0) {
            variableOf[item] = columns.size();
        }
        for (Row row = 0; item >= 0 && row < column.size(); ++row) {
            if (isGap(column.numbers()[row]) && problem.collected[problem.cells.groupOf[row]][item]) {
                complete[item] = false;
                break;
            }
        }
        itemOf.push_back(item);
        columns.push_back(column);
    }
    if (firstFree > conditions) {
        const RuleColumns ruled = ruleColumns(problem.rules, source.data, problem.study.bounds);
        QStringList kept = problem.roles.keep;
        kept.removeIf([&](const QString& name) { return !(ruled.all + ruled.boundKeys).contains(name); });
        contextOf = groupBy(source.data, problem.roles.cells + kept).groupOf;
    }
}

RecordBuilder::RecordBuilder(const Layout& layout, const Stratum& stratum, Drawer& drawer, Random& random)
    : m_layout(layout), m_stratum(stratum), m_drawer(drawer), m_random(random),
      m_values(layout.columns.size()), m_items(layout.variableOf.size()), m_failures(m_values.size()) {}

/// The edits for the kept values of `row` and the text that has been drawn.
EditSystem RecordBuilder::bindTo(Row row) const {
    const Problem& problem = m_layout.problem;
    Table record = problem.data().take(std::span(&row, 1));
    for (std::size_t variable = m_layout.conditions; variable < m_layout.firstFree; ++variable) {
        const Column& column = m_layout.columns[variable];
        const double code = m_values[variable];
        record.set(
            Column(column.name(), {isGap(code) ? Column::noLabel : std::int32_t(code)}, column.labels()));
    }
    return withoutUncollected(bindRules(problem.rules, record, problem.items, problem.study.bounds),
                              std::span(&problem.cells.groupOf[row], 1), problem.collected)
        .of(0);
}

const RecordBuilder::Schedule& RecordBuilder::scheduleFor(Row row) {
    const BoundRules& edits = m_layout.problem.edits;
    const bool dependsOnText = !m_layout.contextOf.empty();
    m_key.assign(1, dependsOnText ? m_layout.contextOf[row] : edits.systemOf[row]);
    for (std::size_t variable = m_layout.conditions; variable < m_layout.firstFree; ++variable) {
        m_key.push_back(isGap(m_values[variable]) ? -1 : m_values[variable]);
    }
    if (const auto known = m_schedules.find(m_key); known != m_schedules.end()) {
        return known->second;
    }
    Schedule schedule{dependsOnText ? bindTo(row) : edits.of(row)};
    schedule.edits.resize(m_values.size());
    for (std::size_t index = 0; index < schedule.system.edits.size(); ++index) {
        const Edit& edit = schedule.system.edits[index];
        const std::vector<int> items = edit.items();
        if (items.empty()) {
            schedule.hopeless = schedule.hopeless || edit.check(m_items) == Verdict::Fail;
        } else {
            const auto variableOf = [this](int item) { return m_layout.variableOf[item]; };
            schedule.edits[variableOf(std::ranges::max(items, {}, variableOf))].push_back(index);
        }
    }
    return m_schedules.emplace(m_key, std::move(schedule)).first->second;
}

void RecordBuilder::set(std::size_t variable, double value) {
    m_values[variable] = value;
    if (m_layout.itemOf[variable] >= 0) {
        m_items[m_layout.itemOf[variable]] = value;
    }
}

/// The value that a failing balance asks of the variable.
std::optional<double> RecordBuilder::derive(const Schedule& schedule, std::size_t variable) const {
    const int item = m_layout.itemOf[variable];
    for (const std::size_t index : schedule.edits[variable]) {
        const Edit& edit = schedule.system.edits[index];
        if (edit.constraint.relation != Relation::Equal || edit.check(m_items) != Verdict::Fail) {
            continue;
        }
        double rest = edit.constraint.constant;
        double coefficient = 0;
        for (const Term& term : edit.constraint.terms) {
            rest += term.item == item ? 0 : term.coefficient * m_items[term.item];
            coefficient += term.item == item ? term.coefficient : 0;
        }
        if (coefficient != 0) {
            return m_layout.problem.items.units[item].round(-rest / coefficient);
        }
    }
    return {};
}

/// False if the value that it ends with fails an edit.
bool RecordBuilder::drawOne(const Schedule& schedule, std::size_t variable, Row row) {
    const Problem& problem = m_layout.problem;
    const int item = m_layout.itemOf[variable];
    const bool collected = item < 0 || problem.collected[problem.cells.groupOf[row]][item];
    bool passes = false;
    for (int draws = 0; !passes && draws < drawsOfAnItem; ++draws) {
        const double drawn = m_drawer.draw(variable, m_random);
        set(variable, collected ? drawn : gap);
        const std::optional<double> derived = derive(schedule, variable);
        if (derived) {
            set(variable, *derived);
        }
        // In a pool, a gap may come from a cell that does not collect the item.
        const bool strayGap = isGap(drawn) && item >= 0 && collected && m_layout.complete[item];
        passes = !strayGap && std::ranges::none_of(schedule.edits[variable], [&](std::size_t index) {
            return schedule.system.edits[index].check(m_items) == Verdict::Fail;
        });
        if (derived) {
            break;
        }
    }
    m_drawer.take(variable, m_values[variable]);
    return passes;
}

bool RecordBuilder::drawItems(const Schedule& schedule, Row row) {
    std::ranges::fill(m_failures, 0);
    int returns = 0;
    for (std::size_t variable = m_layout.firstFree; variable < m_values.size();) {
        if (drawOne(schedule, variable, row) || m_failures[variable] == returnsToAnItem ||
            returns == returnsInARecord) {
            ++variable;
            continue;
        }
        // To start afresh would favour the kinds of record that pass easily, so it goes back little at first.
        const auto failures = std::size_t(m_failures[variable]++);
        variable -= std::min(1 + failures * failures, variable - m_layout.firstFree);
        ++returns;
    }
    return schedule.system.check(m_items) != Verdict::Fail;
}

bool RecordBuilder::moveToPassing(const EditSystem& system) {
    EditSystem decidable;
    std::ranges::copy_if(system.edits, std::back_inserter(decidable.edits), [this](const Edit& edit) {
        return edit.check(m_items) == Verdict::Fail ||
               std::ranges::none_of(edit.items(), [this](int item) { return isGap(m_items[item]); });
    });
    const std::vector<Unit>& units = m_layout.problem.items.units;
    std::vector<double> target = m_items;
    std::vector<double> cost(target.size());
    for (std::size_t item = 0; item < target.size(); ++item) {
        const bool fixed =
            isGap(target[item]) || m_stratum.variables[m_layout.variableOf[item]].isCategorical();
        cost[item] = fixed ? HUGE_VAL : 1 / (std::abs(target[item]) + units[item].size());
        target[item] = isGap(target[item]) ? 0 : target[item];
    }
    const std::optional<std::vector<double>> nearest = nearestPassing(decidable, units, target, cost);
    for (std::size_t item = 0; nearest && item < target.size(); ++item) {
        set(m_layout.variableOf[item], isGap(m_items[item]) ? gap : (*nearest)[item]);
    }
    const bool passes = system.check(m_items) != Verdict::Fail;
    m_moved += passes ? 1 : 0;
    return passes;
}

std::span<const double> RecordBuilder::build(Row row) {
    for (std::size_t variable = 0; variable < m_layout.conditions; ++variable) {
        m_drawer.take(variable, m_values[variable] = valueOf(m_layout.columns[variable], row));
    }
    for (int draws = 0; draws < drawsOfARecord; ++draws) {
        for (std::size_t variable = m_layout.conditions; variable < m_layout.firstFree; ++variable) {
            m_drawer.take(variable, m_values[variable] = m_drawer.draw(variable, m_random));
        }
        const Schedule& schedule = scheduleFor(row);
        if (!schedule.hopeless && (drawItems(schedule, row) || moveToPassing(schedule.system))) {
            return m_values;
        }
        m_drawer.abandon(m_random);
    }
    throw Error(
        Tr::tr("No record with the cell and the kept values of %1 could be made to pass the edits. Correct "
               "those values, or the rules on them.")
            .arg(m_layout.problem.recordLabel(row)));
}

} // namespace semblance::mixed
