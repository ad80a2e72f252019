#include "core/methods/establishment_privacy/baseline.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/establishment_privacy/design.h"
#include "core/stats/median.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace semblance::establishment_privacy {
namespace {

constexpr std::array classKeys{"1", "2", "3", "4-9", "10+", "dominated", "margins", "all"};

CrossTable tableOf(const Table& file, const BaselineDesign& design) {
    Table codes = file.select(design.areas + design.industries);
    QStringList industries;
    for (const int digits : design.digits) {
        const Column& full = file.column(design.industries.front());
        QStringList prefixes;
        for (Row row = 0; row < full.size(); ++row) {
            prefixes.append(full.textAt(row).left(digits));
        }
        industries.append(QString("%1_%2").arg(full.name(), QString::number(digits)));
        codes.set(Column::fromTexts(industries.back(), prefixes));
    }
    return crossTable(codes, design.areas, industries + design.industries);
}

bool belongs(const Baseline& baseline, std::size_t cell, CellClass kind) {
    const std::size_t size = baseline.table.cells[cell].rows.size();
    const CellClass bySize = !baseline.table.cells[cell].isFinest ? CellClass::Margin
                             : size <= 3                          ? static_cast<CellClass>(size - 1)
                             : size <= 9                          ? CellClass::FourToNine
                                                                  : CellClass::TenOrMore;
    return kind == CellClass::Dominated ? bySize != CellClass::Margin && size >= 3 &&
                                              baseline.risks[cell].largestShare >= dominantShare
                                        : kind == bySize || kind == CellClass::All;
}

} // namespace

BaselineDesign readBaseline(const Problem& problem) {
    const Settings& settings = problem.study.plan.settings;
    BaselineDesign design{settingOf(settings.columns, "table_areas"),
                          settingOf(settings.columns, "table_industries")};
    requirePublic(problem, "table_areas", design.areas);
    requirePublic(problem, "table_industries", design.industries);
    if (QStringList all = design.areas + design.industries; all.removeDuplicates() > 0) {
        throw Error(Tr::tr("table_areas and table_industries name the same column."));
    }
    for (const double digits : settingOf(settings.numbers, "table_digits")) {
        if (design.industries.isEmpty() || digits != std::rint(digits) || digits > 20 ||
            digits <= (design.digits.empty() ? 0 : design.digits.back())) {
            throw Error(
                Tr::tr("table_digits needs rising whole numbers from 1 to 20, and table_industries."));
        }
        design.digits.push_back(static_cast<int>(digits));
    }
    return design;
}

Baseline makeBaseline(const Problem& problem, const Table& synthetic, const BaselineDesign& design,
                      const QString& item, const Task& task) {
    Baseline baseline{tableOf(problem.data(), design)};
    baseline.risks = cellRisks(baseline.table, problem.data().column(item).numbers(),
                               companiesOf(problem.data(), problem.roles.company), {});
    baseline.hidden = suppress(baseline.table, baseline.risks, task);
    baseline.audits = audit(baseline.table, baseline.risks, baseline.hidden, task);
    baseline.synthetic = tableOf(synthetic, design).totals(synthetic.column(item).numbers());
    return baseline;
}

std::vector<ClassSummary> summarize(const Baseline& baseline) {
    std::vector<ClassSummary> summaries;
    for (std::size_t index = 0; index < classKeys.size(); ++index) {
        ClassSummary summary{.kind = static_cast<CellClass>(index), .published = 0};
        std::vector<double> errors;
        std::vector<double> ranges;
        for (std::size_t cell = 0; cell < baseline.risks.size(); ++cell) {
            if (!belongs(baseline, cell, summary.kind)) {
                continue;
            }
            ++summary.cells;
            summary.published += baseline.hidden[cell] ? 0 : 1;
            if (const double value = baseline.risks[cell].value; value > 0) {
                errors.push_back(std::abs(baseline.synthetic[cell] - value) / value);
                if (baseline.hidden[cell]) {
                    ranges.push_back((baseline.audits[cell].high - baseline.audits[cell].low) / 2 / value);
                }
            }
        }
        if (summary.cells > 0) {
            summary.published /= static_cast<double>(summary.cells);
            summary.hiddenRange = medianOf(ranges);
            summary.hiddenRange = std::isinf(summary.hiddenRange) ? gap : summary.hiddenRange;
            summary.medianError = medianOf(errors);
            summary.withinTenth = static_cast<double>(std::ranges::count_if(
                                      errors, [](double error) { return error <= 0.1; })) /
                                  static_cast<double>(errors.size());
            summaries.push_back(summary);
        }
    }
    return summaries;
}

Table cellTable(const Baseline& baseline) {
    Table table = baseline.table.labels;
    const auto add = [&](const char* name, auto valueOf) {
        std::vector<double> values(baseline.risks.size());
        for (std::size_t cell = 0; cell < values.size(); ++cell) {
            const double value = static_cast<double>(valueOf(cell));
            values[cell] = std::isfinite(value) ? Unit(1e-4).round(value) : gap;
        }
        table.set({name, std::move(values)});
    };
    QStringList fates;
    for (std::size_t cell = 0; cell < baseline.risks.size(); ++cell) {
        fates.append(baseline.audits[cell].exposed                           ? "exposed"
                     : baseline.risks[cell].sensitivity != Sensitivity::Safe ? "primary"
                     : baseline.hidden[cell]                                 ? "secondary"
                                                                             : "published");
    }
    add("establishments", [&](std::size_t cell) { return baseline.table.cells[cell].rows.size(); });
    add("largest_share", [&](std::size_t cell) { return baseline.risks[cell].largestShare; });
    add("original", [&](std::size_t cell) { return baseline.risks[cell].value; });
    add("private", [&](std::size_t cell) { return baseline.synthetic[cell]; });
    table.set(Column::fromTexts("suppression", fates));
    add("protection", [&](std::size_t cell) { return baseline.risks[cell].protection; });
    add("audit_low",
        [&](std::size_t cell) { return baseline.hidden[cell] ? baseline.audits[cell].low : gap; });
    add("audit_high",
        [&](std::size_t cell) { return baseline.hidden[cell] ? baseline.audits[cell].high : gap; });
    return table;
}

std::vector<ExtraTable> baselineTables(const Problem& problem, const Table& synthetic,
                                       const BaselineDesign& design, const Task& task) {
    const QStringList& items = problem.items.names;
    std::vector<ExtraTable> tables(items.size());
    std::vector<std::vector<ClassSummary>> summaries(items.size());
    parallelFor(tables.size(), [&](std::size_t item) {
        const Baseline baseline =
            makeBaseline(problem, synthetic, design, items[static_cast<int>(item)], task);
        tables[item] = {QString("suppression_%1").arg(item + 1), false, cellTable(baseline)};
        summaries[item] = summarize(baseline);
    });
    QStringList names;
    QStringList classes;
    for (int item = 0; item < items.size(); ++item) {
        for (const ClassSummary& row : summaries[item]) {
            names.append(items[item]);
            classes.append(classKeys.at(static_cast<std::size_t>(row.kind)));
        }
    }
    const auto numbers = [&](const char* name, auto field) {
        std::vector<double> values;
        for (const ClassSummary& row : summaries | std::views::join) {
            values.push_back(Unit(1e-4).round(static_cast<double>(row.*field)));
        }
        return Column(name, std::move(values));
    };
    tables.push_back({"suppression_summary", false,
                      Table({Column::fromTexts("item", names), Column::fromTexts("establishments", classes),
                             numbers("cells", &ClassSummary::cells),
                             numbers("suppression_publishes", &ClassSummary::published),
                             numbers("hidden_range", &ClassSummary::hiddenRange),
                             numbers("private_median_error", &ClassSummary::medianError),
                             numbers("private_within_10_percent", &ClassSummary::withinTenth)})});
    return tables;
}

} // namespace semblance::establishment_privacy
