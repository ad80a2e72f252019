#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/edits/sector_templates.h"
#include "core/model/plan_file.h"
#include "core/model/roles.h"
#include "core/model/toml_value.h"

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

using Value = TomlValue;

Roles readRoles(const Value& table) {
    Roles roles;
    Value::Readers readers;
    for (const auto& [key, field] : listRoles) {
        readers[key] = [&names = roles.*field](const Value& value) { names = value.labels(); };
    }
    for (const auto& [key, field] : singleRoles) {
        readers[key] = [&name = roles.*field](const Value& value) { name = value.oneName(); };
    }
    table.read(readers);
    return roles;
}

ReporterTypes readReporters(const Value& table) {
    ReporterTypes types;
    Value::Readers readers{
        {"narrowing", [&](const Value& value) { types.narrowing = value.between(0, 0.45, false); }},
        {"first_quarter_of", [&](const Value& value) {
             for (const auto& [annual, quarter] : value.columnEntries()) {
                 types.firstQuarterOf[annual] = quarter.oneName();
             }
         }}};
    for (const auto& [key, field] : reporterLabels) {
        readers[key] = [&labels = types.*field](const Value& value) { labels = value.labels(); };
    }
    table.read(readers);
    return types;
}

void readTemplate(const Value& table, PlanFile& file) {
    auto keys =
        sectorTemplates() | std::views::transform(&SectorTemplate::key) | std::ranges::to<QStringList>();
    const SectorTemplate* sector = nullptr;
    std::optional<Value> columns;
    table.read({{"sector", [&](const Value& value) { sector = &sectorTemplates()[value.choice(keys)]; }},
                {"columns", [&](const Value& value) { columns.emplace(value); }}});
    if (sector == nullptr) {
        throw table.error(Tr::tr("a template needs the key sector."));
    }
    file.sector = sector->key;
    Value::Readers readers;
    for (const SectorTemplate::Item& item : sector->items) {
        readers[item.key] = [&](const Value& value) { file.sectorColumns[item.key] = value.oneName(); };
    }
    if (columns) {
        columns->read(readers);
    }
}

ImportOptions readImport(const Value& table) {
    ImportOptions options;
    table.read({
        {"separator",
         [&](const Value& value) { options.separator = ",;\t| "[value.choice({",", ";", "\t", "|", " "})]; }},
        {"decimal_mark", [&](const Value& value) { options.decimalMark = ".,"[value.choice({".", ","})]; }},
        {"encoding", [&](const Value& value) { options.encoding = value.text(); }},
        {"header_line",
         [&](const Value& value) { options.headerLine = static_cast<int>(value.between(1, 1000, true)); }},
        {"sheet", [&](const Value& value) { options.sheet = value.label(); }},
        {"date_order",
         [&](const Value& value) {
             options.dateOrder = DateOrder(value.choice({"day-first", "month-first"}));
         }},
        {"value_labels", [&](const Value& value) { options.valueLabels = value.flag(); }},
        {"keep_missing_codes", [&](const Value& value) { options.keepMissingCodes = value.flag(); }},
        {"missing", [&](const Value& value) { options.missing = value.labels(); }},
        {"types",
         [&](const Value& value) {
             for (const auto& [name, type] : value.columnEntries()) {
                 options.types[name] =
                     type.choice({"number", "text"}) == 0 ? ColumnType::Number : ColumnType::Text;
             }
         }},
    });
    return options;
}

Codebook readCodebook(const Value& table) {
    Codebook codebook;
    for (const auto& [name, entry] : table.entries()) {
        ColumnLabels& labels = codebook[name];
        entry.read({
            {"description", [&](const Value& value) { labels.description = value.text(); }},
            {"values",
             [&](const Value& value) {
                 for (const auto& [code, label] : value.columnEntries()) {
                     labels.values[code] = label.label();
                 }
             }},
            {"missing_codes",
             [&](const Value& value) {
                 for (const Value& code : value.elements()) {
                     labels.missingCodes.push_back(
                         code.number([](double) { return true; }, Tr::tr("a list of numbers")));
                 }
                 std::ranges::sort(labels.missingCodes);
             }},
        });
    }
    return codebook;
}

double readScalar(const Value& value, const SettingSpec& spec) {
    if (spec.type == SettingSpec::Type::Switch) {
        return value.flag() ? 1 : 0;
    }
    if (!spec.choices.empty()) {
        auto keys =
            spec.choices | std::views::transform(&SettingSpec::Choice::key) | std::ranges::to<QStringList>();
        return static_cast<double>(value.choice(keys));
    }
    return value.between(spec.least, spec.most, spec.type == SettingSpec::Type::Integer);
}

void readSetting(const Value& value, const SettingSpec& spec, Settings& settings) {
    using Type = SettingSpec::Type;
    switch (spec.type) {
    case Type::Integer:
    case Type::Real:
    case Type::Switch:
    case Type::Choice:
        settings.given[spec.key] = readScalar(value, spec);
        break;
    case Type::Numbers:
        std::ranges::transform(
            value.elements(), std::back_inserter(settings.numbers[spec.key]), [](const Value& element) {
                return element.number([](double) { return true; }, Tr::tr("a list of numbers"));
            });
        break;
    case Type::Column:
        settings.column[spec.key] = value.oneName();
        break;
    case Type::Columns:
        settings.columns[spec.key] = value.labels();
        break;
    case Type::ColumnSets:
        std::ranges::transform(value.elements(), std::back_inserter(settings.columnSets[spec.key]),
                               &Value::labels);
        break;
    case Type::NumberByColumn:
    case Type::ChoiceByColumn:
        for (const auto& [column, entry] : value.columnEntries()) {
            settings.byColumn[spec.key][column] = readScalar(entry, spec);
        }
        break;
    case Type::File:
        settings.files[spec.key].name = value.text();
        break;
    }
}

void readMethod(const Value& table, std::span<const MethodInfo> methods, Plan& plan) {
    for (const auto& [key, value] : table.entries()) {
        plan.method = key == "name" ? value.text() : plan.method;
    }
    Value::Readers readers{{"name", [](const Value&) {}}};
    try {
        for (const SettingSpec& spec : settingsFor(methods, plan.method)) {
            readers[spec.key] = [spec, &plan](const Value& value) {
                readSetting(value, spec, plan.settings);
            };
        }
    } catch (const Error& error) {
        throw table.error(error.message());
    }
    table.read(readers);
}

std::map<QString, double> readByItem(const Value& table, const std::function<bool(double)>& allowed,
                                     const QString& what) {
    std::map<QString, double> values;
    for (const auto& [name, value] : table.columnEntries()) {
        values[name] = value.number(allowed, what);
    }
    return values;
}

std::vector<Lock> readLocks(const Value& list) {
    std::vector<Lock> locks;
    for (const Value& entry : list.elements()) {
        QStringList record;
        QStringList items;
        entry.read({{"id", [&](const Value& value) { record = value.labels(); }},
                    {"items", [&](const Value& value) { items = value.labels(); }}});
        if (record.isEmpty() || items.isEmpty()) {
            throw entry.error(Tr::tr("a lock needs the keys id and items."));
        }
        for (const QString& item : items) {
            locks.push_back({record, item});
        }
    }
    return locks;
}

std::vector<NotCollected> readNotCollected(const Value& list) {
    std::vector<NotCollected> entries;
    for (const Value& entry : list.elements()) {
        NotCollected& made = entries.emplace_back();
        entry.read({{"items", [&](const Value& value) { made.items = value.labels(); }},
                    {"cell", [&](const Value& value) {
                         for (const auto& [column, label] : value.columnEntries()) {
                             made.cell[column] = label.label();
                         }
                     }}});
        if (made.cell.empty() || made.items.isEmpty()) {
            throw entry.error(Tr::tr("not_collected needs the keys cell and items."));
        }
    }
    return entries;
}

std::uint64_t readSeed(const Value& value) {
    bool valid = false;
    const std::uint64_t seed = value.label().toULongLong(&valid);
    if (!valid) {
        throw value.mustBe(Tr::tr("a whole number, 0 or more"));
    }
    return seed;
}

} // namespace

PlanFile parsePlan(const QString& text, std::span<const MethodInfo> methods, const QString& source) {
    const toml::table root = Value::parse(text, source);
    PlanFile file;
    Plan& plan = file.plan;
    const auto textInto = [](QString& field) {
        return [&field](const Value& value) { field = value.text(); };
    };
    Value(root, {}, source)
        .read({
            {"data", textInto(file.data)},
            {"edits",
             [&](const Value& value) {
                 std::ranges::transform(value.elements(), std::back_inserter(file.edits), &Value::text);
             }},
            {"bounds", textInto(file.bounds)},
            {"totals", textInto(file.totals)},
            {"secret", textInto(plan.secret)},
            {"seed", [&](const Value& value) { plan.seed = readSeed(value); }},
            {"balance_tolerance",
             [&](const Value& value) {
                 plan.balanceTolerance = value.number([](double units) { return units >= 0.5; },
                                                      Tr::tr("a number of reporting units, 0.5 or more"));
             }},
            {"import", [&](const Value& value) { plan.import = readImport(value); }},
            {"labels", [&](const Value& value) { plan.codebook = readCodebook(value); }},
            {"columns", [&](const Value& value) { plan.columns = readRoles(value); }},
            {"reporters", [&](const Value& value) { plan.reporters = readReporters(value); }},
            {"template", [&](const Value& value) { readTemplate(value, file); }},
            {"units",
             [&](const Value& value) {
                 plan.units = readByItem(
                     value, [](double unit) { return unit >= 1e-12; },
                     Tr::tr("a positive number, such as 1 or 0.01"));
             }},
            {"reliability",
             [&](const Value& value) {
                 plan.reliability = readByItem(
                     value, [](double share) { return share > 0 && share < 1; },
                     Tr::tr("a number above 0 and below 1"));
             }},
            {"method", [&](const Value& value) { readMethod(value, methods, plan); }},
            {"locks", [&](const Value& value) { file.locks = readLocks(value); }},
            {"not_collected", [&](const Value& value) { plan.notCollected = readNotCollected(value); }},
        });
    return file;
}

} // namespace semblance
