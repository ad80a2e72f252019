#include "ui/lessons/progress.h"

#include "core/engine/engine.h"
#include "core/model/plan_file.h"
#include "core/model/roles.h"
#include "core/release/review.h"
#include "ui/lessons/controls.h"
#include "ui/state/workspace.h"

#include <numeric>
#include <ranges>

namespace semblance {
namespace {

using Kind = Figure::Kind;

bool isInCell(const Table& table, Row row, const Figure& figure) {
    return std::ranges::all_of(figure.cell, [&](const auto& label) {
        const Column* column = table.find(label.first);
        return column != nullptr && column->textAt(row) == label.second;
    });
}

/// Its index among the rules that are switched on.
std::optional<std::size_t> findRule(const Problem& problem, const QString& name) {
    const std::vector<Rule>& rules = problem.rules.rules;
    const auto found = std::ranges::find(rules, name, &Rule::name);
    return found == rules.end() || !found->enabled ? std::nullopt
                                                   : std::optional(std::size_t(found - rules.begin()));
}

double recordCount(const Figure& figure, const Analysis& analysis) {
    const Table& data = analysis.study.data;
    if (!figure.rule.isEmpty()) {
        const std::optional<std::size_t> rule = findRule(*analysis.problem, figure.rule);
        return !rule ? gap : double(std::ranges::count_if(analysis.check.failingRows[*rule], [&](Row row) {
            return isInCell(data, row, figure);
        }));
    }
    const Verdict wanted = figure.kind == Kind::Passing   ? Verdict::Pass
                           : figure.kind == Kind::Failing ? Verdict::Fail
                                                          : Verdict::Undetermined;
    double count = 0;
    for (Row row = 0; row < data.rowCount(); ++row) {
        const bool counts = figure.kind == Kind::Records || analysis.check.verdicts[row] == wanted;
        count += counts && isInCell(data, row, figure) ? 1 : 0;
    }
    return count;
}

double boundOf(const Figure& figure, const Problem& problem) {
    const std::optional<std::size_t> rule = findRule(problem, figure.rule);
    const BandForm band =
        (rule ? bandOf(problem.rules.rules[*rule], problem.items.names) : std::nullopt).value_or(BandForm());
    return (figure.kind == Kind::Lower ? band.lower : band.upper).value_or(Limit()).number.value_or(gap);
}

double settingValue(const Figure& figure, const Study& study) {
    const std::vector<SettingSpec>& specs = findMethod(methodInfos(), study).settings;
    const auto spec = std::ranges::find(specs, figure.setting, &SettingSpec::key);
    return spec == specs.end() ? gap : study.plan.settings.value(*spec).value_or(gap);
}

/// By company where the table has them; a synthetic file has none.
double amountOf(const Figure& figure, const Classroom& room) {
    const Table& table =
        figure.run == 0 ? room.truth : room.runs[figure.run - 1]->output.synthetic.front().table;
    const Column* company = table.find(room.study.plan.columns.company);
    const std::span<const double> values = table.column(figure.item).numbers();
    std::map<QString, double> sums;
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (!isGap(values[row]) && isInCell(table, row, figure)) {
            sums[company != nullptr ? company->textAt(row) : QString::number(row)] += values[row];
        }
    }
    std::vector<double> sizes;
    std::ranges::copy(sums | std::views::values, std::back_inserter(sizes));
    std::ranges::sort(sizes, std::greater());
    sizes.resize(std::max<std::size_t>(sizes.size(), 2));
    return figure.kind == Kind::Largest ? sizes[0]
           : figure.kind == Kind::Second
               ? sizes[1]
               : std::accumulate(sizes.begin() + (figure.kind == Kind::Rest ? 2 : 0), sizes.end(), 0.0);
}

/// The same for every way of writing one balance.
std::map<QString, double> equationOf(const BalanceForm& form) {
    std::map<QString, double> terms{{form.total, -1}};
    for (const BalanceForm::Part& part : form.parts) {
        terms[part.item] += part.coefficient;
    }
    const double first = terms.begin()->second;
    for (double& coefficient : terms | std::views::values) {
        coefficient /= first;
    }
    return terms;
}

bool hasBalance(const Problem& problem, const BalanceForm& wanted) {
    return std::ranges::any_of(problem.rules.rules, [&](const Rule& rule) {
        const std::optional<BalanceForm> form = balanceOf(rule, problem.items.names);
        return rule.enabled && form && equationOf(*form) == equationOf(wanted);
    });
}

bool hasRoles(const Roles& roles, const std::map<QString, QStringList>& wanted) {
    std::map<QString, QStringList> given;
    for (const auto& [key, field] : listRoles) {
        given[key] = roles.*field;
    }
    for (const auto& [key, field] : singleRoles) {
        given[key] = QStringList{roles.*field};
    }
    return std::ranges::all_of(wanted, [&](const auto& role) {
        return std::ranges::all_of(role.second,
                                   [&](const QString& column) { return given[role.first].contains(column); });
    });
}

} // namespace

double figureValue(const Classroom& room, const Workspace& workspace, const QString& name) {
    const auto found = room.lesson.figures.find(name);
    if (found == room.lesson.figures.end()) {
        return gap;
    }
    const Figure& figure = found->second;
    const std::shared_ptr<const Analysis> analysis = workspace.analysis();
    switch (figure.kind) {
    case Kind::Records:
    case Kind::Passing:
    case Kind::Failing:
    case Kind::Undetermined:
        return analysis->problem ? recordCount(figure, *analysis) : gap;
    case Kind::Lower:
    case Kind::Upper:
        return analysis->problem ? boundOf(figure, *analysis->problem) : gap;
    case Kind::Setting:
        return settingValue(figure, workspace.study());
    case Kind::Sum: {
        const auto plus = [&](double sum, const QString& term) {
            return sum + figureValue(room, workspace, term);
        };
        return std::accumulate(figure.add.begin(), figure.add.end(), 0.0, plus) -
               std::accumulate(figure.subtract.begin(), figure.subtract.end(), 0.0, plus);
    }
    default:
        return amountOf(figure, room);
    }
}

bool isMet(const Goal& goal, const Classroom& room, const Workspace& workspace, const QWidget& window) {
    const std::shared_ptr<const Analysis> analysis = workspace.analysis();
    const std::vector<RunSummary> runs = workspace.runs();
    const auto isInRange = [&](const auto& range) {
        const double value = figureValue(room, workspace, range.first);
        return value >= range.second.lower && value <= range.second.upper;
    };
    const auto isTaken = [&](const ControlEntry& entry) {
        return isChosen(window, *entry.control, entry.key);
    };
    return !workspace.isAnalysing() && (goal.shown == nullptr || isShown(window, *goal.shown)) &&
           std::ranges::all_of(goal.chosen, isTaken) && std::ranges::all_of(goal.between, isInRange) &&
           (!goal.balance || (analysis->problem && hasBalance(*analysis->problem, *goal.balance))) &&
           hasRoles(analysis->roles, goal.columns) &&
           (goal.runs == 0 || (runs.size() >= goal.runs && !runs.back().stale)) &&
           (goal.signedOff == 0 || parseReview(workspace.review(goal.signedOff), {}).signOff);
}

} // namespace semblance
