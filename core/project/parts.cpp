#include "core/project/parts.h"

#include "core/engine/engine.h"
#include "core/project/entry.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonValue>

namespace semblance {
namespace {

/// Lists a record's fields by key, once for both directions.
template <class Visit>
void fields(Lock& lock, Visit&& visit) {
    visit("record", lock.record);
    visit("item", lock.item);
}

template <class Visit>
void fields(Convergence& convergence, Visit&& visit) {
    visit("quantity", convergence.quantity);
    visit("r_hat", convergence.rHat);
    visit("effective_size", convergence.effectiveSize);
    visit("spread", convergence.spread);
}

template <class Visit>
void fields(ModelReport& model, Visit&& visit) {
    visit("label", model.label);
    visit("records", model.records);
    visit("faulty_records", model.faultyRecords);
    visit("sweeps", model.sweeps);
    visit("components", model.components);
    visit("rejected_share", model.rejectedShare);
    visit("capped_share", model.cappedShare);
    visit("converged", model.converged);
    visit("convergence", model.convergence);
    visit("trace", model.trace);
}

template <class Visit>
void fields(CalibrationReport& report, Visit&& visit) {
    visit("label", report.label);
    visit("status", report.status);
    visit("published", report.published);
    visit("worst_gap", report.worstGap);
}

template <class Visit>
void fields(Repair& repair, Visit&& visit) {
    visit("row", repair.row);
    visit("item", repair.item);
    visit("kind", repair.kind);
    visit("probability", repair.probability);
    visit("reported", repair.reported);
    visit("imputed", repair.imputed);
    visit("effect_on_total", repair.effectOnTotal);
}

// Tables and repairs are large, and have parts of their own.
template <class Visit>
void fields(SavedRules& saved, Visit&& visit) {
    visit("name", saved.name);
    visit("rules", saved.rules);
}

template <class Visit>
void fields(SyntheticFile& file, Visit&& visit) {
    visit("imputation", file.imputation);
    visit("synthesis", file.synthesis);
}

template <class Visit>
void fields(ExtraTable& extra, Visit&& visit) {
    visit("name", extra.name);
    visit("releasable", extra.releasable);
}

template <class Visit>
void fields(Run& run, Visit&& visit) {
    visit("version", run.version);
    visit("author", run.author);
    visit("started", run.started);
    visit("seconds", run.seconds);
    visit("items", run.output.items);
    visit("synthetic", run.output.synthetic);
    visit("models", run.output.models);
    visit("calibration", run.output.calibration);
    visit("protected_percent", run.output.protectedPercent);
    visit("notes", run.output.notes);
    visit("tables", run.output.tables);
}

template <class Value>
QCborValue encode(const Value& value) {
    if constexpr (std::is_same_v<Value, QString> || std::is_same_v<Value, bool> ||
                  std::is_same_v<Value, double> || std::is_same_v<Value, QDateTime>) {
        return QCborValue(value);
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        return qint64(value);
    } else if constexpr (std::ranges::range<Value>) {
        QCborArray array;
        for (const auto& element : value) {
            array.append(encode(element));
        }
        return array;
    } else {
        QCborMap map;
        fields(const_cast<Value&>(value),
               [&](const char* key, const auto& field) { map.insert(QLatin1String(key), encode(field)); });
        return map;
    }
}

/// A key that the file lacks leaves its field at the default.
template <class Value>
void decode(const QCborValue& stored, Value& value) {
    if (stored.isUndefined()) {
        return;
    }
    if constexpr (std::is_same_v<Value, QString> || std::is_same_v<Value, QDateTime> ||
                  std::is_arithmetic_v<Value>) {
        value = stored.toVariant().value<Value>();
    } else if constexpr (std::is_enum_v<Value>) {
        value = Value(stored.toInteger());
    } else if constexpr (std::ranges::range<Value>) {
        const QCborArray array = stored.toArray();
        for (const QCborValue& element : array) {
            decode(element, value.emplace_back());
        }
    } else {
        fields(value, [&](const char* key, auto& field) { decode(stored[QLatin1String(key)], field); });
    }
}

/// There can be millions of repairs, so they are stored by column.
Table repairTable(const std::vector<Repair>& repairs) {
    Table table;
    Repair layout;
    std::size_t wanted = 0;
    fields(layout, [&](const char* key, const auto&) {
        std::vector<double> numbers;
        numbers.reserve(repairs.size());
        for (Repair repair : repairs) {
            std::size_t index = 0;
            fields(repair, [&](const char*, auto field) {
                if (index++ == wanted) {
                    numbers.push_back(static_cast<double>(field));
                }
            });
        }
        table.set(Column(key, std::move(numbers)));
        ++wanted;
    });
    return table;
}

std::vector<Repair> repairsOf(const Table& table) {
    std::vector<const Column*> columns;
    Repair layout;
    fields(layout, [&](const char* key, const auto&) { columns.push_back(table.find(key)); });
    std::vector<Repair> repairs(table.rowCount());
    for (std::size_t row = 0; row < repairs.size(); ++row) {
        std::size_t index = 0;
        fields(repairs[row], [&]<class Field>(const char*, Field& field) {
            if (const Column* column = columns[index++]) {
                field = static_cast<Field>(column->numbers()[row]);
            }
        });
    }
    return repairs;
}

QString input(const char* name) {
    return QString(inputPrefix) + name;
}

QString numbered(const char* kind, std::size_t index) {
    return QString("%1_%2").arg(kind).arg(index + 1);
}

} // namespace

void putStudy(Entry& entry, const Study& study) {
    const QString plan = planText(study.plan);
    planFromText(plan); // a plan that cannot be read back would lock the user out of the project
    entry.putText("plan", plan);
    for (const auto& [key, file] : study.plan.settings.files) {
        entry.putTable("setting/" + key, file.table);
    }
    entry.putText("data_name", study.dataName);
    entry.putTable(input("data"), study.data);
    entry.putText(input("rules"), study.rules);
    entry.putTable(input("bounds"), study.bounds);
    entry.putTable(input("totals"), study.totals);
    entry.putValue(input("locks"), encode(study.locks));
    entry.putValue("saved_rules", encode(study.savedRules));
    for (std::size_t index = 0; index < study.savedRules.size(); ++index) {
        entry.putTable(numbered("saved_bounds", index), study.savedRules[index].bounds);
    }
}

Plan planOf(const Entry& entry) {
    return planFromText(entry.text("plan"));
}

Study studyOf(Entry& entry) {
    Study study;
    study.plan = planOf(entry);
    for (auto& [key, file] : study.plan.settings.files) {
        file.table = entry.table("setting/" + key);
    }
    study.dataName = entry.text("data_name");
    study.data = entry.table(input("data"));
    study.rules = entry.text(input("rules"));
    study.bounds = entry.table(input("bounds"));
    study.totals = entry.table(input("totals"));
    decode(entry.value(input("locks")), study.locks);
    decode(entry.value("saved_rules"), study.savedRules);
    for (std::size_t index = 0; index < study.savedRules.size(); ++index) {
        study.savedRules[index].bounds = entry.table(numbered("saved_bounds", index));
    }
    return study;
}

void putRun(Entry& entry, const Run& run) {
    putStudy(entry, run.study);
    const Output& output = run.output;
    entry.putValue("report", encode(run));
    entry.putTable("repairs", repairTable(output.repairs));
    for (std::size_t index = 0; index < output.imputed.size(); ++index) {
        entry.putTable(numbered("imputed", index), output.imputed[index]);
    }
    for (std::size_t index = 0; index < output.synthetic.size(); ++index) {
        entry.putTable(numbered("synthetic", index), output.synthetic[index].table);
    }
    for (const ExtraTable& extra : output.tables) {
        entry.putTable("table_" + extra.name, extra.table);
    }
    if (output.privacy) {
        entry.putValue("privacy", QCborValue::fromJsonValue(guaranteeJson(*output.privacy)));
    }
}

Run runOf(Entry& entry) {
    Run run{.study = studyOf(entry)};
    Output& output = run.output;
    decode(entry.value("report"), run);
    output.repairs = repairsOf(entry.table("repairs"));
    while (!entry.value(numbered("imputed", output.imputed.size())).isUndefined()) {
        output.imputed.push_back(entry.table(numbered("imputed", output.imputed.size())));
    }
    for (std::size_t index = 0; index < output.synthetic.size(); ++index) {
        output.synthetic[index].table = entry.table(numbered("synthetic", index));
    }
    for (ExtraTable& extra : output.tables) {
        extra.table = entry.table("table_" + extra.name);
    }
    output.privacy = guaranteeFromJson(entry.value("privacy").toJsonValue());
    return run;
}

} // namespace semblance
