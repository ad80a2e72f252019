#include "core/model/plan_file.h"
#include "core/model/roles.h"
#include "core/model/setting_json.h"
#include "core/model/toml_writer.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

void writeImport(TomlWriter& writer, const ImportOptions& options) {
    writer.heading("[import]");
    writer.putText("separator", options.separator ? QString(*options.separator) : QString());
    writer.putText("decimal_mark", options.decimalMark ? QString(*options.decimalMark) : QString());
    writer.putText("encoding", options.encoding);
    if (options.headerLine) {
        writer.put("header_line", QString::number(*options.headerLine));
    }
    writer.putText("missing", options.missing);
    writer.putText("sheet", options.sheet);
    if (options.dateOrder) {
        writer.putText("date_order",
                       QString(options.dateOrder == DateOrder::DayFirst ? "day-first" : "month-first"));
    }
    if (!options.valueLabels) {
        writer.put("value_labels", "false");
    }
    if (options.keepMissingCodes) {
        writer.put("keep_missing_codes", "true");
    }
    writer.heading("[import.types]");
    for (const auto& [name, type] : options.types) {
        writer.putText(columnKey(name), QString(type == ColumnType::Number ? "number" : "text"));
    }
}

void writeCodebook(TomlWriter& writer, const Codebook& codebook) {
    for (const auto& [name, labels] : codebook) {
        writer.heading("[labels." + columnKey(name) + ']');
        writer.putText("description", labels.description);
        auto codes = labels.missingCodes | std::views::transform(numberText) | std::ranges::to<QStringList>();
        if (!codes.isEmpty()) {
            writer.put("missing_codes", '[' + codes.join(", ") + ']');
        }
        for (const auto& [code, label] : labels.values) {
            writer.put("values." + columnKey(code), quoted(label));
        }
    }
}

void writeReporters(TomlWriter& writer, const ReporterTypes& types) {
    writer.heading("[reporters]");
    for (const auto& [key, field] : reporterLabels) {
        writer.putText(key, types.*field);
    }
    if (types.narrowing != ReporterTypes().narrowing) {
        writer.put("narrowing", numberText(types.narrowing));
    }
    writer.heading("[reporters.first_quarter_of]");
    for (const auto& [annual, quarter] : types.firstQuarterOf) {
        writer.putText(columnKey(annual), quarter);
    }
}

QString inlineToml(const QJsonValue& value) {
    QStringList parts;
    if (value.isArray()) {
        const QJsonArray elements = value.toArray();
        for (const QJsonValue& element : elements) {
            parts.append(inlineToml(element));
        }
        return '[' + parts.join(", ") + ']';
    }
    if (value.isObject()) {
        const QJsonObject entries = value.toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            parts.append(columnKey(entry.key()) + " = " + inlineToml(entry.value()));
        }
        return "{ " + parts.join(", ") + " }";
    }
    if (value.isBool()) {
        return value.toBool() ? "true" : "false";
    }
    return value.isString() ? quoted(value.toString()) : numberText(value.toDouble());
}

void writeMethod(TomlWriter& writer, const Plan& plan, std::span<const MethodInfo> methods) {
    writer.heading("[method]");
    writer.putText("name", plan.method);
    if (plan.settings == Settings()) {
        return;
    }
    for (const SettingSpec& spec : settingsFor(methods, plan.method)) {
        if (isGiven(plan.settings, spec.key)) {
            writer.put(spec.key, inlineToml(settingJson(plan.settings, spec)));
        }
    }
}

void writeLocks(TomlWriter& writer, const std::vector<Lock>& locks) {
    for (auto lock = locks.begin(); lock != locks.end();) {
        const QStringList& record = lock->record;
        QStringList items;
        for (; lock != locks.end() && lock->record == record; ++lock) {
            items.append(lock->item);
        }
        writer.heading("[[locks]]");
        writer.put("id", record.size() == 1 ? quoted(record.front()) : quoted(record));
        writer.putText("items", items);
    }
}

} // namespace

QString formatPlan(const PlanFile& file, std::span<const MethodInfo> methods) {
    const Plan& plan = file.plan;
    TomlWriter writer;
    writer.putText("data", file.data);
    if (file.edits.size() == 1) {
        writer.putText("edits", file.edits.front());
    } else {
        writer.putText("edits", file.edits);
    }
    writer.putText("bounds", file.bounds);
    writer.putText("totals", file.totals);
    if (plan.seed) {
        // TOML's integers are signed.
        const QString seed = QString::number(*plan.seed);
        writer.put("seed", std::in_range<std::int64_t>(*plan.seed) ? seed : quoted(seed));
    }
    writer.putText("secret", plan.secret);
    if (plan.balanceTolerance != Plan().balanceTolerance) {
        writer.put("balance_tolerance", numberText(plan.balanceTolerance));
    }
    writer.heading("[columns]");
    for (const auto& [key, field] : listRoles) {
        writer.putText(key, plan.columns.*field);
    }
    for (const auto& [key, field] : singleRoles) {
        writer.putText(key, plan.columns.*field);
    }
    writeReporters(writer, plan.reporters);
    writer.putByItem("[units]", plan.units);
    writer.putByItem("[reliability]", plan.reliability);
    writeMethod(writer, plan, methods);
    writeImport(writer, plan.import);
    for (const NotCollected& entry : plan.notCollected) {
        QStringList labels;
        for (const auto& [column, label] : entry.cell) {
            labels.append(columnKey(column) + " = " + quoted(label));
        }
        writer.heading("[[not_collected]]");
        writer.put("cell", "{ " + labels.join(", ") + " }");
        writer.putText("items", entry.items);
    }
    writeLocks(writer, file.locks);
    writeCodebook(writer, plan.codebook);
    return writer.text();
}

} // namespace semblance
