#include "core/model/rule_changes.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/edits/bounds_table.h"
#include "core/model/problem.h"
#include "core/model/reporters.h"
#include "core/model/rule_probes.h"
#include "core/table/grouping.h"

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

constexpr std::size_t fewestInCell = 20;

struct Side {
    const char* name;
    std::optional<Limit> BandForm::* limit;
    double Band::* value;
};
constexpr std::array sides{Side{"lower", &BandForm::lower, &Band::lower},
                           Side{"upper", &BandForm::upper, &Band::upper}};

QString numberColumn(const Table& data, const QString& name, const QString& source) {
    const QStringList names = data.names();
    const qsizetype index = indexOfName(names, name);
    if (index < 0 || !data.column(names[index]).isNumber()) {
        throw Error(Tr::tr("%1 names \"%2\", which is no column of numbers in the data.").arg(source, name) +
                    (index < 0 ? suggestion(name, names) : QString()));
    }
    return names[index];
}

const Column* findAnyCase(const Table& table, const QString& name) {
    return table.find(table.names().value(indexOfName(table.names(), name)));
}

void markRoles(Plan& plan, const SectorTemplate& sector, const ItemColumns& columns) {
    using Kind = SectorTemplate::Item::Kind;
    const auto mark = [&](QStringList& role, const std::function<bool(const SectorTemplate::Item&)>& has) {
        const bool marked = !role.isEmpty();
        for (const SectorTemplate::Item& item : sector.items) {
            if (!marked && columns.contains(item.key) && has(item)) {
                role.append(columns.at(item.key));
            }
        }
    };
    mark(plan.columns.money, [](const auto& item) { return item.money; });
    mark(plan.columns.flows,
         [](const auto& item) { return item.kind == Kind::Flow || item.kind == Kind::Cost; });
    mark(plan.columns.profit, [](const auto& item) { return item.kind == Kind::Cost; });
    mark(plan.columns.firstQuarter, [](const auto& item) { return item.kind == Kind::FirstQuarter; });
    if (plan.reporters.firstQuarterOf.empty() && columns.contains("payroll") &&
        columns.contains("payroll_q1")) {
        plan.reporters.firstQuarterOf[columns.at("payroll")] = columns.at("payroll_q1");
    }
}

/// One column for each limit of each ratio.
Table spread(const Table& list, const Table& data) {
    const QStringList keys = boundKeys(list, data);
    const Column& numerator = *findAnyCase(list, "numerator");
    const Column& denominator = *findAnyCase(list, "denominator");
    Table bounds;
    for (const std::vector<Row>& rows : groupBy(list, {numerator.name(), denominator.name()}).rows) {
        const QString source = Tr::tr("The table of bounds");
        const BandForm form{numberColumn(data, numerator.textAt(rows.front()), source),
                            numberColumn(data, denominator.textAt(rows.front()), source)};
        const Table cells = list.select(keys).take(rows);
        boundsOf(cells, data, {}); // refuses a cell that is listed twice
        for (const Side& side : sides) {
            const Column* limits = findAnyCase(list, side.name);
            if (limits && !limits->isNumber()) {
                throw Error(Tr::tr("The column \"%1\" of the bounds holds text.").arg(limits->name()));
            }
            if (limits && !std::ranges::all_of(rows, [&](Row row) { return limits->isGapAt(row); })) {
                bounds = withBound(bounds, cells,
                                   limits->take(rows).renamed(form.defaultName() + '_' + side.name));
            }
        }
    }
    return bounds;
}

/// Makes the rule on the ratio of `form` read the bounds that bear the name `stem`, if the table has any.
void useBounds(Study& study, BandForm form, const QString& stem, const QStringList& items) {
    const auto boundName = [&](const Side& side) { return stem + '_' + side.name; };
    if (std::ranges::none_of(sides, [&](const Side& side) { return study.bounds.find(boundName(side)); })) {
        return;
    }
    const RuleSet rules = rulesOf(study);
    const Rule* plain = nullptr;
    for (const Rule& rule : rules.rules) {
        if (std::ranges::any_of(sides,
                                [&](const Side& side) { return rule.names().contains(boundName(side)); })) {
            return;
        }
        const auto other = bandOf(rule, items);
        if (!plain && other && !rule.condition && other->defaultName() == form.defaultName()) {
            plain = &rule;
            form = *other;
        }
    }
    const Table general = anyCell(study.data, boundKeys(study.bounds, study.data));
    for (const Side& side : sides) {
        std::optional<Limit>& limit = form.*side.limit;
        if (!study.bounds.find(boundName(side))) {
            continue;
        }
        const Table given = boundsOf(study.bounds, general, std::vector<Row>{0});
        if (limit && limit->number && given.find(boundName(side)) &&
            given.column(boundName(side)).isGapAt(0)) {
            study.bounds = withBound(study.bounds, general, {boundName(side), std::vector{*limit->number}});
        }
        limit = Limit{
            {}, boundName(side), limit && limit->number ? limit->factor : QString(), limit && limit->strict};
    }
    RuleDraft draft = plain ? RuleDraft::of(*plain) : RuleDraft();
    draft.body = form.text();
    study.rules = plain ? withRule(study.rules, *plain, draft) : withNewRule(study.rules, draft);
}

} // namespace

Study withTemplate(Study study, const SectorTemplate& sector, const ItemColumns& given, QStringList& notes) {
    ItemColumns columns = given;
    for (auto& [key, column] : columns) {
        column = column.isEmpty() ? column : numberColumn(study.data, column, Tr::tr("The template"));
    }
    const QStringList items = reporterScheme(study).items;
    columns = matchColumns(sector, items, columns);
    QStringList absent;
    for (const SectorTemplate::Item& item : sector.items) {
        absent += columns.contains(item.key) ? QStringList() : QStringList{item.key};
    }
    if (columns.size() < 2) {
        throw Error(Tr::tr("The template needs columns for its items: %1.").arg(absent.join(", ")));
    }
    if (!absent.isEmpty()) {
        notes.append(Tr::tr("The template's edits on these items are left out, as they have no column: %1.")
                         .arg(absent.join(", ")));
    }
    markRoles(study.plan, sector, columns);
    const std::vector<Rule> existing = rulesOf(study).rules;
    for (const QString& line :
         ruleLines(templateRules(sector, columns, study.data, fullYearRows(study)).trimmed())) {
        const std::vector<Rule> read = parseRules(line).rules;
        const auto same = [&](const Rule& rule) {
            return (!rule.name.isEmpty() && rule.name == read[0].name) || rule.names() == read[0].names();
        };
        if (read.empty() ? !study.rules.contains(line) : std::ranges::none_of(existing, same)) {
            study.rules = withNewRule(study.rules, {.body = line});
        }
    }
    return study;
}

bool listsRatios(const Table& table) {
    return findAnyCase(table, "numerator") && findAnyCase(table, "denominator");
}

Study withImportedBounds(Study study, const Table& table) {
    if (boundKeys(table, study.data).isEmpty()) {
        throw Error(
            Tr::tr("The table of bounds needs a column that names the cells, with the same heading as in "
                   "the data. Its columns are: %1.")
                .arg(table.names().join(", ")));
    }
    study.bounds = listsRatios(table) ? spread(table, study.data) : table;
    if (boundsOf(study.bounds, study.data, {}).columnCount() == 0) {
        throw Error(Tr::tr("The table of bounds has no column of numbers, such as lower or upper."));
    }
    const QStringList items = reporterScheme(study).items;
    for (const Rule& rule : rulesOf(study).rules) {
        if (const auto form = bandOf(rule, items); form && !rule.name.isEmpty() && !rule.condition) {
            useBounds(study, *form, rule.name, items);
        }
    }
    for (const QString& name : study.bounds.names()) {
        for (const QString& numerator : items) {
            const QString denominator = name.mid(numerator.size() + 5).section('_', 0, -2);
            if (const BandForm form{numerator, denominator};
                items.contains(denominator) && name.startsWith(form.defaultName())) {
                useBounds(study, form, form.defaultName(), items);
            }
        }
    }
    return study;
}

Study withBoundsByCell(Study study, const Rule& rule, BandForm form, const QStringList& keys,
                       std::span<const Row> rows, BoundsMethod method) {
    const Grouping cells = groupBy(study.data, keys);
    std::vector<std::vector<Row>> rowsOf(cells.size());
    std::ranges::for_each(rows, [&](Row row) { rowsOf[cells.groupOf[row]].push_back(row); });
    const Table keyValues = study.data.select(keys).take(firstRowsOf(cells));
    // For each cell, and last for all. A limit is multiplied by its factor, so the values are divided by it.
    const auto bandsUnder = [&, given = study](const QString& factor) {
        Table data = given.data;
        if (!factor.isEmpty()) {
            std::vector<double> values(std::from_range, data.column(form.numerator).numbers());
            const std::vector<double> factors = valuesOf('1' + factor, prepare(given), data, rows);
            for (const auto [row, by] : std::views::zip(rows, factors)) {
                values[row] = by > 0 ? values[row] / by : gap;
            }
            data.set({form.numerator, std::move(values)});
        }
        const auto general = suggestBand(bandValues(data, form, rows), method);
        if (!general) {
            throw Error(Tr::tr("Too few records have a value for %1 to suggest bounds.").arg(rule.label()));
        }
        std::vector<Band> bands;
        for (const std::vector<Row>& cell : rowsOf) {
            std::vector<double> values = bandValues(data, form, cell);
            bands.push_back(values.size() < fewestInCell ? Band{gap, gap}
                                                         : *suggestBand(std::move(values), method));
        }
        bands.push_back(*general);
        return bands;
    };
    std::map<QString, std::vector<Band>> byFactor;
    QStringList taken = study.data.names();
    for (const Rule& other : parseRules(study.rules).rules) {
        taken += other.names();
    }
    for (const Side& side : sides) {
        std::optional<Limit>& limit = form.*side.limit;
        const QString stem = rule.name.isEmpty() ? form.defaultName() : rule.name;
        const bool named = limit && study.bounds.find(limit->name) && !study.data.find(limit->name);
        const QString name = named ? limit->name : unusedName(stem + '_' + side.name, taken);
        const QString factor = limit && (named || limit->number) ? limit->factor : QString();
        if (!byFactor.contains(factor)) {
            byFactor[factor] = bandsUnder(factor);
        }
        auto values = byFactor[factor] | std::views::transform(side.value) | std::ranges::to<std::vector>();
        const std::vector general{values.back()};
        values.pop_back();
        study.bounds = withBound(study.bounds, keyValues, {name, std::move(values)});
        study.bounds = withBound(study.bounds, anyCell(study.data, keys), {name, general});
        limit = Limit{{}, name, factor, limit && limit->strict};
    }
    RuleDraft draft = RuleDraft::of(rule);
    draft.body = form.text();
    study.rules = withRule(study.rules, rule, draft);
    return study;
}

Study withSuggestedRule(Study study, BandForm form, std::optional<int> index) {
    const auto band =
        suggestBand(bandValues(study.data, form, fullYearRows(study)), BoundsMethod::ResistantFences);
    form.lower = Limit::of(band ? band->lower : 0);
    form.upper = band ? std::optional(Limit::of(band->upper)) : std::nullopt;
    if (!index) {
        study.rules = withNewRule(study.rules, {.body = form.text()});
        return study;
    }
    const RuleSet rules = rulesOf(study);
    RuleDraft draft = RuleDraft::of(rules.rules[*index]);
    draft.body = form.text();
    return withChangedRule(std::move(study), rules, *index, draft);
}

std::vector<RuleDifference> compareBounds(const Table& before, const Table& after, const Table& data) {
    std::map<std::pair<QString, QString>, RuleDifference> entries;
    for (const auto& [table, side] :
         {std::pair(&before, &RuleDifference::before), std::pair(&after, &RuleDifference::after)}) {
        const QStringList keys = boundKeys(*table, data);
        for (Row row = 0; row < table->rowCount(); ++row) {
            QStringList given = keys;
            given.removeIf(
                [&, bounds = table](const QString& key) { return bounds->column(key).isGapAt(row); });
            const QString cell = given.isEmpty() ? Tr::tr("any other cell") : groupLabel(*table, given, row);
            for (const Column& bound : table->columns()) {
                if (!keys.contains(bound.name()) && !bound.isGapAt(row)) {
                    entries[{bound.name(), cell}].*side =
                        Tr::tr("%1 is %2 for %3").arg(bound.name(), bound.textAt(row), cell);
                }
            }
        }
    }
    std::vector<RuleDifference> differences;
    for (const auto& [place, entry] : entries) {
        if (entry.before != entry.after) {
            differences.push_back(entry);
        }
    }
    return differences;
}

Study withChangedRule(Study study, const RuleSet& rules, int index, const RuleDraft& draft) {
    const Rule& changed = rules.rules[index];
    for (const Rule& rule : rules.rules) {
        if (rule.parent == index && !rule.derived && draft.name != changed.name) {
            const auto form = bandOf(changed, reporterScheme(study).items);
            RuleDraft renamed = RuleDraft::of(rule);
            renamed.name = (draft.name.isEmpty() && form ? form->defaultName() : draft.name) + '.' +
                           rule.name.section('.', -1);
            study.rules = withRule(study.rules, rule, renamed);
        }
    }
    study.rules = withRule(study.rules, changed, draft);
    return study;
}

} // namespace semblance
