#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/edits/sector_templates.h"
#include "core/model/plan_file.h"
#include "core/model/roles.h"

#include <toml++/toml.h>

#include <algorithm>

namespace semblance {
namespace {

QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// A value of the plan, which knows its key and its line.
class Value {
public:
    Value(const toml::node& node, QString key, const QString& source)
        : m_node(node), m_key(std::move(key)), m_source(source) {}

    Error error(const QString& message) const {
        return Error(
            Tr::tr("%1, line %2: %3").arg(m_source, QString::number(m_node.source().begin.line), message));
    }

    Error mustBe(const QString& what) const { return error(Tr::tr("%1 must be %2.").arg(m_key, what)); }

    QString text() const {
        if (!m_node.is_string()) {
            throw mustBe(Tr::tr("text in quotes"));
        }
        return fromUtf8(m_node.as_string()->get());
    }

    /// Text, or a number that stands for its digits.
    QString label() const {
        if (m_node.is_integer()) {
            return QString::number(m_node.as_integer()->get());
        }
        return m_node.is_floating_point() ? numberText(m_node.as_floating_point()->get()) : text();
    }

    /// The elements of a list. Anything else is a list of one.
    std::vector<Value> elements() const {
        if (!m_node.is_array()) {
            return {*this};
        }
        std::vector<Value> values;
        for (const toml::node& element : *m_node.as_array()) {
            values.emplace_back(element, m_key, m_source);
        }
        return values;
    }

    QStringList labels() const {
        QStringList labels;
        for (const Value& element : elements()) {
            labels.append(element.label());
        }
        return labels;
    }

    QString oneName() const {
        const QStringList names = labels();
        if (names.size() > 1) {
            throw mustBe(Tr::tr("a single column"));
        }
        return names.value(0);
    }

    /// A finite number that `allowed` accepts; `what` says which those are.
    double number(const std::function<bool(double)>& allowed, const QString& what) const {
        const std::optional<double> value = m_node.value<double>();
        if (!value || !std::isfinite(*value) || !allowed(*value)) {
            throw mustBe(what);
        }
        return *value;
    }

    double between(double least, double most, bool whole) const {
        return number(
            [&](double value) {
                return value >= least && value <= most && (!whole || value == std::rint(value));
            },
            (whole ? Tr::tr("a whole number from %1 to %2") : Tr::tr("a number from %1 to %2"))
                .arg(numberText(least), numberText(most)));
    }

    bool flag() const {
        if (!m_node.is_boolean()) {
            throw mustBe(Tr::tr("true or false"));
        }
        return m_node.as_boolean()->get();
    }

    qsizetype choice(const QStringList& choices) const {
        const qsizetype index = m_node.is_string() ? indexOfName(choices, text()) : -1;
        if (index < 0) {
            throw mustBe(Tr::tr("one of \"%1\"").arg(choices.join("\", \"").replace('\t', "\\t")));
        }
        return index;
    }

    std::vector<std::pair<QString, Value>> entries() const {
        if (!m_node.is_table()) {
            throw mustBe(Tr::tr("a table, as under a heading [%1]").arg(m_key));
        }
        std::vector<std::pair<QString, Value>> entries;
        for (const auto& [key, node] : *m_node.as_table()) {
            const QString name = fromUtf8(key.str());
            entries.emplace_back(name, Value(node, m_key.isEmpty() ? name : m_key + '.' + name, m_source));
        }
        return entries;
    }

    /// The entries of a table by column name. A name with dots and no quotes is nested tables to TOML.
    std::vector<std::pair<QString, Value>> columnEntries() const {
        std::vector<std::pair<QString, Value>> flat;
        for (const auto& [name, value] : entries()) {
            if (!value.m_node.is_table()) {
                flat.emplace_back(name, value);
                continue;
            }
            for (const auto& [rest, inner] : value.columnEntries()) {
                flat.emplace_back(name + '.' + rest, inner);
            }
        }
        return flat;
    }

    using Readers = std::map<QString, std::function<void(const Value&)>>;

    /// Hands each entry of a table to the reader of its key.
    void read(const Readers& readers) const {
        QStringList known;
        std::ranges::transform(readers, std::back_inserter(known),
                               [](const auto& entry) { return entry.first; });
        for (const auto& [name, value] : entries()) {
            const auto reader = readers.find(name);
            if (reader == readers.end()) {
                const QString near = suggestion(name, known);
                throw value.error(
                    Tr::tr("the key \"%1\" is unknown.").arg(value.m_key) +
                    (near.isEmpty() ? ' ' + Tr::tr("The keys here are: %1.").arg(known.join(", ")) : near));
            }
            reader->second(value);
        }
    }

private:
    const toml::node& m_node;
    QString m_key;
    const QString& m_source;
};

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
    QStringList keys;
    std::ranges::transform(sectorTemplates(), std::back_inserter(keys), &SectorTemplate::key);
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

CsvOptions readImport(const Value& table) {
    CsvOptions options;
    table.read({
        {"separator",
         [&](const Value& value) { options.separator = ",;\t| "[value.choice({",", ";", "\t", "|", " "})]; }},
        {"decimal_mark", [&](const Value& value) { options.decimalMark = ".,"[value.choice({".", ","})]; }},
        {"encoding", [&](const Value& value) { options.encoding = value.text(); }},
        {"header_line",
         [&](const Value& value) { options.headerLine = static_cast<int>(value.between(1, 1000, true)); }},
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

double readScalar(const Value& value, const SettingSpec& spec) {
    if (spec.type == SettingSpec::Type::Switch) {
        return value.flag() ? 1 : 0;
    }
    if (!spec.choices.empty()) {
        QStringList keys;
        std::ranges::transform(spec.choices, std::back_inserter(keys), &SettingSpec::Choice::key);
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
        for (const SettingSpec& spec : findMethod(methods, plan.method).settings) {
            readers[spec.key] = [&](const Value& value) { readSetting(value, spec, plan.settings); };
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

const MethodInfo& findMethod(std::span<const MethodInfo> methods, const QString& name) {
    QStringList names;
    std::ranges::transform(methods, std::back_inserter(names), &MethodInfo::name);
    const qsizetype index = name.isEmpty() && !methods.empty() ? 0 : names.indexOf(name);
    if (index < 0) {
        throw Error(Tr::tr("This version has no method \"%1\". It has: %2.").arg(name, names.join(", ")));
    }
    return methods[index];
}

PlanFile parsePlan(const QString& text, std::span<const MethodInfo> methods, const QString& source) {
    toml::table root;
    try {
        root = toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        throw Error(
            Tr::tr("%1, line %2, column %3: this is not valid TOML (%4). Text needs straight quotes, as in "
                   "data = \"folder/reported.csv\".")
                .arg(source, QString::number(error.source().begin.line),
                     QString::number(error.source().begin.column), fromUtf8(error.description())));
    }
    PlanFile file;
    Plan& plan = file.plan;
    const auto textInto = [](QString& field) {
        return [&field](const Value& value) { field = value.text(); };
    };
    Value(root, {}, source)
        .read({
            {"data", textInto(file.data)},
            {"edits", textInto(file.edits)},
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
