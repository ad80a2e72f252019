#include "core/utility/compared_files.h"

#include "core/base/parallel.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/formats/table_file.h"
#include "core/model/problem.h"
#include "core/table/as_text.h"
#include "core/utility/values.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <set>

namespace semblance {
namespace {

/// Ratio edits in whatever way they are written: constraints that set one item against a multiple of another.
std::vector<RatioEdit> ratioEdits(const Problem& problem) {
    std::vector<RatioEdit> ratios;
    const QStringList& names = problem.items.names;
    for (std::size_t system = 0; system < problem.edits.systems.size(); ++system) {
        for (const Edit& edit : problem.edits.systems[system].edits) {
            const Constraint& constraint = edit.constraint;
            if (constraint.terms.size() != 2 || constraint.constant != 0 ||
                constraint.relation == Relation::Equal ||
                constraint.terms[0].coefficient * constraint.terms[1].coefficient >= 0) {
                continue;
            }
            Term top = constraint.terms[0];
            Term bottom = constraint.terms[1];
            auto ratio = std::ranges::find_if(ratios, [&](const RatioEdit& known) {
                return std::minmax(known.numerator, known.denominator) ==
                       std::minmax(names[top.item], names[bottom.item]);
            });
            if (ratio == ratios.end()) {
                const QStringList written = problem.rules.rules[edit.rule].body.names();
                const bool asWritten = written.indexOf(names[top.item]) < written.indexOf(names[bottom.item]);
                ratio = ratios.insert(ratio, {names[(asWritten ? top : bottom).item],
                                              names[(asWritten ? bottom : top).item],
                                              std::vector<RatioEdit::Bounds>(problem.edits.systems.size())});
            }
            if (ratio->numerator != names[top.item]) {
                std::swap(top, bottom);
            }
            // A bound that depends on the items of each record is no band.
            if (RatioEdit::Bounds& bounds = ratio->bySystem[system]; !edit.guard && top.coefficient > 0) {
                bounds.upper = std::min(bounds.upper, -bottom.coefficient / top.coefficient);
            } else if (!edit.guard) {
                bounds.lower = std::max(bounds.lower, -bottom.coefficient / top.coefficient);
            }
        }
    }
    return ratios;
}

/// The column of a synthetic file under the name and with the type that it has in the original.
Column conformed(const Column& given, const Column& original) {
    if (given.type() == original.type()) {
        return given.renamed(original.name());
    }
    if (given.isNumber()) {
        return asText(given).renamed(original.name());
    }
    std::vector<double> numbers;
    for (Row row = 0; row < given.size(); ++row) {
        bool read = true;
        numbers.push_back(given.isGapAt(row) ? gap : given.textAt(row).toDouble(&read));
        if (!read) {
            throw Error(
                Tr::tr("\"%1\" holds numbers in the original, but \"%2\" in record %3 of a synthetic file.")
                    .arg(original.name(), given.textAt(row), QString::number(row + 1)));
        }
    }
    return {original.name(), std::move(numbers)};
}

Table conformed(const Table& given, const Table& original, const QStringList& columns) {
    Table table;
    const QStringList names = given.names();
    for (const QString& name : columns) {
        if (const qsizetype index = indexOfName(names, name); index >= 0) {
            table.set(conformed(given.columns()[index], original.column(name)));
        }
    }
    return table;
}

double populationOf(const Table& table, const QString& weight) {
    const std::vector<double> weights = weightsOf(table, weight);
    if (!std::ranges::all_of(weights, [](double each) { return each > 0 && std::isfinite(each); })) {
        throw Error(Tr::tr("Every weight in \"%1\" must be a number above zero.").arg(weight));
    }
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

std::vector<Row> rowsIn(const Table& table, const Scope& scope) {
    std::vector<Row> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), Row(0));
    for (const auto& [name, text] : scope) {
        const Column& column = table.column(name);
        if (text.isEmpty()) {
            std::erase_if(rows, [&](Row row) { return !column.isGapAt(row); });
        } else if (column.isNumber()) {
            std::erase_if(rows,
                          [&, value = text.toDouble()](Row row) { return column.numbers()[row] != value; });
        } else {
            const qsizetype code = column.labels().indexOf(text);
            std::erase_if(rows, [&](Row row) { return code < 0 || column.codes()[row] != code; });
        }
    }
    return rows;
}

/// If gaps are synthesized too, the records that have them belong to the gold standard.
bool keepsGaps(const Problem& problem, const Table& synthetic) {
    for (int item = 0; item < problem.items.names.size(); ++item) {
        const Column* column = synthetic.find(problem.items.names[item]);
        if (column != nullptr && column->isNumber() && std::ranges::any_of(column->numbers(), isGap) &&
            std::ranges::all_of(problem.collected,
                                [item](const std::vector<bool>& cell) { return cell[item]; })) {
            return true;
        }
    }
    return false;
}

Table passingRecords(const ComparedFiles& files) {
    const std::vector<Row> rows = files.rowsJudged(Verdict::Pass);
    return rows.size() == files.reported.rowCount() ? files.reported : files.reported.take(rows);
}

} // namespace

std::vector<Row> ComparedFiles::rowsJudged(Verdict verdict) const {
    std::vector<Row> rows;
    for (Row row = 0; row < verdicts.size(); ++row) {
        if (verdicts[row] == verdict) {
            rows.push_back(row);
        }
    }
    return rows;
}

bool ComparedFiles::isNumeric(const QString& column) const {
    return reported.column(column).isNumber() && !roles.cells.contains(column);
}

QStringList ComparedFiles::numericColumns() const {
    QStringList numeric = columns;
    numeric.removeIf([this](const QString& column) { return !isNumeric(column); });
    return numeric;
}

Baseline ComparedFiles::available(Baseline wanted) const {
    if (wanted == Baseline::Reported || (wanted == Baseline::Passing && passing.rowCount() > 0)) {
        return wanted;
    }
    return imputed.empty() ? Baseline::Reported : Baseline::Imputed;
}

std::span<const Table> ComparedFiles::originals(Baseline baseline) const {
    const Baseline used = available(baseline);
    return used == Baseline::Imputed ? std::span(imputed)
                                     : std::span(used == Baseline::Passing ? &passing : &reported, 1);
}

std::size_t ComparedFiles::originalOf(std::size_t file, Baseline baseline) const {
    return std::size_t(synthetic[file].imputation - 1) % originals(baseline).size();
}

RatioEdit::Bounds ComparedFiles::boundsOf(const RatioEdit& ratio) const {
    if (systemOf.empty()) {
        return {};
    }
    RatioEdit::Bounds loosest = ratio.bySystem[systemOf.front()];
    for (const std::uint32_t system : systemOf) {
        loosest.lower = std::min(loosest.lower, ratio.bySystem[system].lower);
        loosest.upper = std::max(loosest.upper, ratio.bySystem[system].upper);
    }
    return loosest;
}

ComparedFiles ComparedFiles::within(const Scope& scope) const {
    ComparedFiles part = *this;
    if (scope.empty()) {
        return part;
    }
    const std::vector<Row> rows = rowsIn(reported, scope);
    part.reported = reported.take(rows);
    part.dataRows.clear();
    part.verdicts.clear();
    part.systemOf.clear();
    for (const Row row : rows) {
        part.dataRows.push_back(dataRows[row]);
        part.verdicts.push_back(verdicts[row]);
        part.systemOf.push_back(systemOf[row]);
    }
    part.passing = passingRecords(part);
    parallelFor(imputed.size() + synthetic.size(), [&](std::size_t index) {
        Table& table =
            index < imputed.size() ? part.imputed[index] : part.synthetic[index - imputed.size()].table;
        table = table.take(rowsIn(table, scope));
    });
    return part;
}

ComparedFiles compareFiles(const Study& study, std::vector<Table> imputed,
                           std::vector<SyntheticFile> synthetic) {
    if (synthetic.empty()) {
        throw Error(Tr::tr("There is no synthetic file to compare."));
    }
    const Problem problem = prepare(study);
    ComparedFiles files{.roles = problem.roles,
                        .columns = problem.releasedColumns(),
                        .reported = problem.data(),
                        .dataRows = rowsIn(problem.data(), {}),
                        .verdicts = checkReported(problem).verdicts,
                        .systemOf = problem.edits.systemOf,
                        .imputed = std::move(imputed),
                        .synthetic = std::move(synthetic),
                        .ratios = ratioEdits(problem)};
    if (files.imputed.empty() && keepsGaps(problem, files.synthetic.front().table)) {
        std::ranges::replace(files.verdicts, Verdict::Undetermined, Verdict::Pass);
    }
    files.passing = passingRecords(files);

    const QString& weight = files.roles.weight;
    files.columns.removeAll(weight);
    const QStringList wanted = weight.isEmpty() ? files.columns : files.columns + QStringList{weight};
    const double population = populationOf(files.reported, weight);
    for (SyntheticFile& file : files.synthetic) {
        file.table = conformed(file.table, files.reported, wanted);
        const double own = populationOf(file.table, weight);
        files.expansion.push_back(file.table.find(weight) != nullptr || own == 0 ? 1 : population / own);
    }
    QStringList absent;
    files.columns.removeIf([&](const QString& name) {
        const bool missing = std::ranges::any_of(
            files.synthetic, [&name](const SyntheticFile& file) { return file.table.find(name) == nullptr; });
        absent << (missing ? QStringList{name} : QStringList());
        return missing;
    });
    if (files.columns.isEmpty()) {
        throw Error(Tr::tr("The synthetic files have no column in common with the original, which has %1.")
                        .arg(absent.join(", ")));
    }
    if (!absent.isEmpty()) {
        files.notes
            << Tr::tr("Not compared, because a synthetic file lacks them: %1.").arg(absent.join(", "));
    }
    if (std::ranges::any_of(files.expansion, [](double factor) { return factor != 1; })) {
        files.notes << (weight.isEmpty() ? Tr::tr("Synthetic totals are scaled to the size of the original.")
                                         : Tr::tr("Synthetic totals are scaled to the weighted population."));
    }
    std::erase_if(files.ratios, [&absent](const RatioEdit& ratio) {
        return absent.contains(ratio.numerator) || absent.contains(ratio.denominator);
    });
    return files;
}

ComparedFiles compareFiles(const Run& run) {
    return compareFiles(run.study, run.output.imputed, run.output.synthetic);
}

std::vector<SyntheticFile> readSyntheticFiles(const QStringList& paths, const Study& study,
                                              const Task& task) {
    ImportOptions options;
    options.missing = study.plan.import.missing;
    options.valueLabels = study.plan.import.valueLabels;
    options.keepMissingCodes = study.plan.import.keepMissingCodes;
    std::vector<SyntheticFile> files;
    std::set<std::pair<int, int>> numbers;
    static const QRegularExpression numbered("_([1-9]\\d{0,3})_([1-9]\\d{0,3})$");
    for (const QString& path : paths) {
        // Only columns that the file has may be given a type.
        ImportOptions own = options;
        const QStringList names = columnNames(path, options, task);
        for (const Column& column : study.data.columns()) {
            if (const qsizetype index = indexOfName(names, column.name()); index >= 0) {
                own.types[names[index]] = column.type();
            }
        }
        const QRegularExpressionMatch match = numbered.match(QFileInfo(path).completeBaseName());
        files.push_back(
            {match.captured(1).toInt(), match.captured(2).toInt(), readTable(path, own, task).table});
        if (match.hasMatch()) {
            numbers.emplace(files.back().imputation, files.back().synthesis);
        }
    }
    for (std::size_t index = 0; numbers.size() < files.size() && index < files.size(); ++index) {
        files[index].imputation = 1;
        files[index].synthesis = int(index) + 1;
    }
    return files;
}

std::vector<Scope> scopesOf(const ComparedFiles& files, const QStringList& columns) {
    std::vector<Scope> scopes;
    for (const std::vector<Row>& rows : groupBy(files.reported, columns).rows) {
        Scope& scope = scopes.emplace_back();
        for (const QString& name : columns) {
            scope[name] = files.reported.column(name).textAt(rows.front());
        }
    }
    return scopes;
}

QStringList industryColumns(const Roles& roles) {
    QStringList columns = roles.cells;
    columns.removeAll(roles.reporter);
    return columns;
}

QString describe(Baseline baseline) {
    return baseline == Baseline::Passing   ? Tr::tr("Passing records")
           : baseline == Baseline::Imputed ? Tr::tr("Imputed")
                                           : Tr::tr("Reported");
}

} // namespace semblance
