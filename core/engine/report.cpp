#include "core/engine/report.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/model/plan_file.h"
#include "core/model/setting_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace semblance {
namespace {

constexpr std::array repairKeys{"gap", "wrong_value", "slipped_decimal", "wrong_unit", "rounded_total"};
constexpr std::array calibrationKeys{"calibrated", "missed", "sensitive", "complement", "already_disclosed"};

double totalOf(const Table& table, const QString& item, const QString& weight) {
    const std::span<const double> values = table.column(item).numbers();
    const Column* weights = table.find(weight);
    double total = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        total += isGap(values[row]) ? 0 : values[row] * (weights != nullptr ? weights->numbers()[row] : 1);
    }
    return total;
}

QJsonObject countsJson(const VerdictCounts& counts) {
    return {{"passing", qint64(counts.passing)},
            {"failing", qint64(counts.failing)},
            {"undetermined", qint64(counts.undetermined)}};
}

QJsonObject modelJson(const ModelReport& model) {
    QJsonArray convergence;
    for (const Convergence& entry : model.convergence) {
        convergence.append(QJsonObject{{"quantity", entry.quantity},
                                       {"r_hat", entry.rHat},
                                       {"effective_size", entry.effectiveSize},
                                       {"spread", entry.spread}});
    }
    return {{"label", model.label},
            {"records", qint64(model.records)},
            {"faulty_records", qint64(model.faultyRecords)},
            {"sweeps", model.sweeps},
            {"components", model.components},
            {"rejected_share", model.rejectedShare},
            {"capped_share", model.cappedShare},
            {"converged", model.converged},
            {"convergence", convergence}};
}

ModelReport modelFromJson(const QJsonValue& json) {
    ModelReport model{.label = json["label"].toString(),
                      .records = std::size_t(json["records"].toInteger()),
                      .faultyRecords = std::size_t(json["faulty_records"].toInteger()),
                      .sweeps = json["sweeps"].toInt(),
                      .components = json["components"].toDouble(),
                      .rejectedShare = json["rejected_share"].toDouble(),
                      .cappedShare = json["capped_share"].toDouble(),
                      .converged = json["converged"].toBool()};
    for (const QJsonValue entry : json["convergence"].toArray()) {
        model.convergence.push_back({entry["quantity"].toString(), entry["r_hat"].toDouble(gap),
                                     entry["effective_size"].toDouble(gap), entry["spread"].toDouble(gap)});
    }
    return model;
}

/// A position, from 0, that was read from a file.
std::size_t within(double position, std::size_t count) {
    if (!(position >= 0 && position < double(count))) {
        throw Error(Tr::tr("report.json, repairs.csv and traces.csv are not as their run wrote them."));
    }
    return std::size_t(position);
}

std::size_t positionOf(const QString& name, const auto& names) {
    return within(double(std::ranges::find(names, name) - names.begin()), names.size());
}

std::vector<FileTotals> totalsOfEach(std::span<const SyntheticFile> files) {
    std::vector<FileTotals> totals(files.size());
    std::ranges::transform(files, totals.begin(), totalsOf);
    return totals;
}

QJsonObject settingsJson(const Plan& plan) {
    QJsonObject settings;
    for (const SettingSpec& spec : findMethod(methodInfos(), plan.method).settings) {
        settings[spec.key] = settingJson(plan.settings, spec);
    }
    return settings;
}

} // namespace

QString imputedFileName(int imputation) {
    return QString("imputed/imputed_%1.csv").arg(imputation);
}

QString syntheticFileName(const SyntheticFile& file) {
    return QString("synthetic/synthetic_%1_%2.csv").arg(file.imputation).arg(file.synthesis);
}

QJsonObject checkJson(const RuleSet& rules, const CheckResult& check) {
    QJsonArray list;
    for (std::size_t index = 0; index < rules.rules.size(); ++index) {
        const Rule& rule = rules.rules[index];
        QJsonObject entry = countsJson(check.rules[index]);
        entry["name"] = rule.label();
        entry["rule"] = rule.text;
        entry["line"] = rule.line;
        entry["enabled"] = rule.enabled;
        list.append(entry);
    }
    QJsonObject json = countsJson(check.records);
    json["records"] = qint64(check.verdicts.size());
    json["rules"] = list;
    return json;
}

FileTotals totalsOf(const SyntheticFile& file) {
    FileTotals totals{file.table.rowCount()};
    for (const Column& column : file.table.columns()) {
        if (column.isNumber()) {
            totals.names << column.name();
            totals.totals << totalOf(file.table, column.name(), {});
        }
    }
    return totals;
}

RunReport::RunReport(const Run& run) : RunReport(run, totalsOfEach(run.output.synthetic)) {}

RunReport::RunReport(const Run& run, std::span<const FileTotals> synthetic)
    : m_run(run), m_problem(prepare(run.study)), m_check(checkReported(m_problem)) {
    const Output& output = run.output;
    const QString& weight = m_problem.roles.weight;
    const double population = weight.isEmpty() ? gap : totalOf(m_problem.data(), weight, {});
    for (const QString& item : m_problem.items.names) {
        Totals& totals = m_totals.emplace_back(Totals{.reported = totalOf(m_problem.data(), item, weight),
                                                      .imputed = output.imputed.empty() ? gap : 0});
        for (const Table& table : output.imputed) {
            totals.imputed += totalOf(table, item, weight) / static_cast<double>(output.imputed.size());
        }
        for (const FileTotals& file : synthetic) {
            // Another program's file may lack the item, or spell it otherwise.
            const double share =
                file.totals.value(indexOfName(file.names, item), gap) / static_cast<double>(synthetic.size());
            totals.synthetic += share;
            totals.expanded +=
                weight.isEmpty() ? share : share * population / static_cast<double>(file.records);
        }
    }
}

Table RunReport::repairs() const {
    QStringList records;
    QStringList items;
    QStringList kinds;
    for (const Repair& repair : m_run.output.repairs) {
        records.append(m_problem.recordKey(repair.row).join(' '));
        items.append(m_run.output.items[repair.item]);
        kinds.append(repairKeys.at(static_cast<std::size_t>(repair.kind)));
    }
    const auto numbers = [&](const char* name, const auto& field) {
        std::vector<double> values;
        for (const Repair& repair : m_run.output.repairs) {
            values.push_back(std::invoke(field, repair));
        }
        return Column(name, std::move(values));
    };
    return Table({Column::fromTexts("record", records), Column::fromTexts("item", items),
                  Column::fromTexts("kind", kinds), numbers("probability", &Repair::probability),
                  numbers("reported", &Repair::reported), numbers("imputed", &Repair::imputed),
                  numbers("effect_on_total", &Repair::effectOnTotal),
                  numbers("row", [](const Repair& repair) { return repair.row + 1.0; })});
}

Table RunReport::traces() const {
    std::vector<double> models;
    std::vector<double> densities;
    for (double number = 1; const ModelReport& model : m_run.output.models) {
        densities.insert(densities.end(), model.trace.begin(), model.trace.end());
        models.resize(densities.size(), number++);
    }
    return Table({Column("model", std::move(models)), Column("log_density", std::move(densities))});
}

void restoreAccount(Run& run, const QJsonObject& json, const QDir& folder, const Task& task) {
    const auto read = [&](const QString& name, const QStringList& numbers, const QStringList& texts) {
        ImportOptions options = roundTripOptions({});
        for (const QString& column : numbers) {
            options.types[column] = ColumnType::Number;
        }
        for (const QString& column : texts) {
            options.types[column] = ColumnType::Text;
        }
        return readCsv(folder.filePath(name), options, task).table;
    };
    const Table traces =
        json["models"].toArray().empty() ? Table() : read("traces.csv", {"model", "log_density"}, {});
    const Table repairs =
        json["repairs"].toInteger() == 0
            ? Table()
            : read("repairs.csv", {"row", "probability", "reported", "imputed", "effect_on_total"},
                   {"record", "item"});
    Output& output = run.output;
    for (const QJsonValue item : json["items"].toArray()) {
        output.items << item["name"].toString();
    }
    for (const QJsonValue model : json["models"].toArray()) {
        output.models.push_back(modelFromJson(model));
    }
    for (const QJsonValue entry : json["calibration"].toArray()) {
        output.calibration.push_back(
            {entry["label"].toString(),
             CalibrationReport::Status(positionOf(entry["status"].toString(), calibrationKeys)),
             entry["published"].toBool(), entry["worst_gap"].toDouble()});
    }
    for (Row row = 0; row < traces.rowCount(); ++row) {
        output.models[within(traces.column("model").numbers()[row] - 1, output.models.size())]
            .trace.push_back(traces.column("log_density").numbers()[row]);
    }
    for (Row row = 0; row < repairs.rowCount(); ++row) {
        const auto number = [&](const QString& name) { return repairs.column(name).numbers()[row]; };
        output.repairs.push_back({Row(within(number("row") - 1, run.study.data.rowCount())),
                                  int(positionOf(repairs.column("item").textAt(row), output.items)),
                                  RepairKind(positionOf(repairs.column("kind").textAt(row), repairKeys)),
                                  number("probability"), number("reported"), number("imputed"),
                                  number("effect_on_total")});
    }
}

QByteArray RunReport::json() const {
    const Output& output = m_run.output;
    const Plan& plan = m_run.study.plan;
    QJsonArray imputed;
    while (imputed.size() < std::ssize(output.imputed)) {
        imputed.append(imputedFileName(static_cast<int>(imputed.size()) + 1));
    }
    QJsonArray synthetic;
    for (const SyntheticFile& file : output.synthetic) {
        synthetic.append(syntheticFileName(file));
    }
    QJsonArray models;
    for (const ModelReport& model : output.models) {
        models.append(modelJson(model));
    }
    QJsonArray calibration;
    for (const CalibrationReport& entry : output.calibration) {
        calibration.append(QJsonObject{{"label", entry.label},
                                       {"status", calibrationKeys.at(static_cast<std::size_t>(entry.status))},
                                       {"published", entry.published},
                                       {"worst_gap", entry.worstGap}});
    }
    QJsonArray items;
    for (int item = 0; item < m_problem.items.names.size(); ++item) {
        items.append(QJsonObject{{"name", m_problem.items.names[item]},
                                 {"unit", m_problem.items.units[item].size()},
                                 {"reported_total", m_totals[item].reported},
                                 {"imputed_total", m_totals[item].imputed},
                                 {"synthetic_total", m_totals[item].synthetic}});
    }
    // Most readers of JSON hold a number in a double.
    const std::uint64_t seed = plan.seed.value_or(0);
    const QJsonValue seedJson =
        seed >> 53U == 0 ? QJsonValue(qint64(seed)) : QJsonValue(QString::number(seed));
    return QJsonDocument(
               QJsonObject{{"version", m_run.version},
                           {"started", m_run.started.toUTC().toString(Qt::ISODate)},
                           {"seconds", m_run.seconds},
                           {"author", m_run.author},
                           {"data", m_run.study.dataName},
                           {"method", plan.method},
                           {"seed", seedJson},
                           {"settings", settingsJson(plan)},
                           {"check", checkJson(m_problem.rules, m_check)},
                           {"items", items},
                           {"models", models},
                           {"repairs", qint64(output.repairs.size())},
                           {"calibration", calibration},
                           {"protected_percent", output.protectedPercent},
                           {"privacy", output.privacy ? guaranteeJson(*output.privacy) : QJsonValue()},
                           {"imputed", imputed},
                           {"synthetic", synthetic},
                           {"notes", QJsonArray::fromStringList(output.notes)}})
        .toJson();
}

} // namespace semblance
