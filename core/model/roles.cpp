#include "core/model/roles.h"

#include "core/base/tr.h"
#include "core/edits/rule_columns.h"
#include "core/table/identifiers.h"

#include <algorithm>

namespace semblance {
namespace {

using Rename = std::function<QString(const QString&, const QString&)>;

void renameAll(QStringList& names, const QString& key, const Rename& rename) {
    std::ranges::transform(names, names.begin(), [&](const QString& name) { return rename(name, key); });
    names.removeAll(QString());
    names.removeDuplicates();
}

template <typename Value>
void renameKeys(std::map<QString, Value>& values, const QString& key, const Rename& rename) {
    for (const auto& [name, value] : std::exchange(values, {})) {
        if (const QString renamed = rename(name, key); !renamed.isEmpty()) {
            values[renamed] = value;
        }
    }
}

void renameInSettings(Settings& settings, const Rename& rename) {
    for (auto& [key, name] : settings.column) {
        name = name.isEmpty() ? name : rename(name, "method." + key);
    }
    std::erase_if(settings.column, [](const auto& entry) { return entry.second.isEmpty(); });
    for (auto& [key, names] : settings.columns) {
        renameAll(names, "method." + key, rename);
    }
    for (auto& [key, sets] : settings.columnSets) {
        for (QStringList& names : sets) {
            renameAll(names, "method." + key, rename);
        }
    }
    for (auto& [key, values] : settings.byColumn) {
        renameKeys(values, "method." + key, rename);
    }
    std::erase_if(settings.byColumn, [](const auto& entry) { return entry.second.empty(); });
}

void include(QStringList& names, const QString& name) {
    if (!name.isEmpty() && !names.contains(name)) {
        names.append(name);
    }
}

/// The key of the role that each column has, among those that exclude each other.
std::map<QString, QString> mainRoles(const Roles& roles) {
    // A company's column may also be part of the id, as in firm and establishment number.
    const QString company = roles.id.contains(roles.company) ? QString() : roles.company;
    std::map<QString, QString> roleOf;
    for (const auto& [key, names] :
         std::initializer_list<std::pair<QString, QStringList>>{{"id", roles.id},
                                                                {"company", {company}},
                                                                {"weight", {roles.weight}},
                                                                {"cells", roles.cells},
                                                                {"keep", roles.keep},
                                                                {"items", roles.items}}) {
        for (const QString& name : names) {
            if (!name.isEmpty() && !roleOf.emplace(name, key).second) {
                throw Error(Tr::tr("The column \"%1\" has two roles, %2 and %3. Choose one.")
                                .arg(name, roleOf[name], key));
            }
        }
    }
    return roleOf;
}

bool isCellByDefault(const Column& column, const RuleColumns& inRules) {
    // In a handful of records, any text is nearly all distinct.
    constexpr std::size_t handful = 20;
    const QString& name = column.name();
    if (isIdentifierName(name) || (column.size() > handful && looksLikeIdentifier(column))) {
        return false;
    }
    return inRules.boundKeys.contains(name) ||
           (inRules.conditions.contains(name) && (!column.isNumber() || isCodeName(name)));
}

void takeIdentifier(Roles& roles, const Table& data, const QString& name, QStringList& notes) {
    const auto twice = findDuplicate(data, {name});
    if (!twice && roles.id.isEmpty()) {
        roles.id = {name};
        notes.append(Tr::tr("\"%1\" is taken as the id, and is not released.").arg(name));
    } else if (twice && roles.id.isEmpty()) {
        notes.append(Tr::tr("\"%1\" looks like an identifier, and is not released. It cannot be the id: "
                            "records %2 and %3 both have %4.")
                         .arg(name, QString::number(twice->first + 1), QString::number(twice->second + 1),
                              data.column(name).textAt(twice->first)));
    } else {
        notes.append(Tr::tr("\"%1\" looks like an identifier, and is not released.").arg(name));
    }
}

void assignDefaults(Roles& roles, const Table& data, const RuleColumns& inRules, QStringList& notes) {
    const std::map<QString, QString> roleOf = mainRoles(roles);
    const bool itemsGiven = !roles.items.isEmpty();
    QStringList identifiers;
    for (const Column& column : data.columns()) {
        const QString& name = column.name();
        if (roleOf.contains(name)) {
            continue;
        }
        if (isCellByDefault(column, inRules)) {
            roles.cells.append(name);
            notes.append(
                Tr::tr(
                    "The rules depend on \"%1\", so it defines imputation cells and its labels are released.")
                    .arg(name));
        } else if (looksLikeIdentifier(column)) {
            identifiers.append(name);
        } else if (inRules.scales.contains(name)) {
            roles.keep.append(name);
            notes.append(Tr::tr("\"%1\" scales a bound, so it is kept: it is released as it is.").arg(name));
        } else if (!itemsGiven) {
            roles.items.append(name);
            if (column.isNumber() && isCodeName(name)) {
                notes.append(Tr::tr("\"%1\" looks like a code. Edit-synthesis takes it as an amount, unless "
                                    "it is a cell.")
                                 .arg(name));
            }
        }
    }
    std::ranges::stable_partition(identifiers, isIdentifierName);
    for (const QString& name : identifiers) {
        takeIdentifier(roles, data, name, notes);
    }
}

void requireNumbers(const Table& data, const QString& name, const std::function<bool(double)>& allowed,
                    const QString& demand) {
    const Column* column = name.isEmpty() ? nullptr : &data.column(name);
    for (Row row = 0; column != nullptr && row < column->size(); ++row) {
        if (!column->isNumber() || !allowed(column->numbers()[row])) {
            const QString value = column->isGapAt(row) ? Tr::tr("no value")
                                  : column->isNumber() ? column->textAt(row)
                                                       : Tr::tr("text");
            throw Error(
                Tr::tr("Record %1 has %2 in \"%3\". %4").arg(QString::number(row + 1), value, name, demand));
        }
    }
}

} // namespace

Plan withRenamedColumns(Plan plan, const Rename& rename) {
    for (const auto& [key, field] : listRoles) {
        renameAll(plan.columns.*field, QString("columns.") + key, rename);
    }
    for (const auto& [key, field] : singleRoles) {
        QString& name = plan.columns.*field;
        name = name.isEmpty() ? name : rename(name, QString("columns.") + key);
    }
    renameInSettings(plan.settings, rename);
    renameKeys(plan.units, "units", rename);
    renameKeys(plan.codebook, "labels", rename);
    renameKeys(plan.reliability, "reliability", rename);
    renameKeys(plan.reporters.firstQuarterOf, "reporters.first_quarter_of", rename);
    for (auto& [annual, quarter] : plan.reporters.firstQuarterOf) {
        quarter = rename(quarter, "reporters.first_quarter_of");
    }
    std::erase_if(plan.reporters.firstQuarterOf, [](const auto& pair) { return pair.second.isEmpty(); });
    for (NotCollected& entry : plan.notCollected) {
        const std::size_t labels = entry.cell.size();
        renameKeys(entry.cell, "not_collected", rename);
        renameAll(entry.items, "not_collected", rename);
        // With a label fewer, it would speak of more cells than was meant.
        if (entry.cell.size() < labels) {
            entry.items.clear();
        }
    }
    std::erase_if(plan.notCollected, [](const NotCollected& entry) { return entry.items.isEmpty(); });
    return plan;
}

Roles completeRoles(const Roles& given, const Table& data, const RuleColumns& inRules, QStringList& notes) {
    Roles roles = given;
    include(roles.cells, roles.reporter);
    include(roles.keep, roles.months);
    assignDefaults(roles, data, inRules, notes);

    const QStringList names = data.names();
    std::ranges::sort(roles.items, {}, [&](const QString& name) { return names.indexOf(name); });
    for (const auto& [key, list] :
         {std::pair("money", &roles.money), std::pair("flows", &roles.flows),
          std::pair("first_quarter", &roles.firstQuarter), std::pair("profit", &roles.profit)}) {
        for (const QString& name : std::exchange(*list, {})) {
            if (roles.items.contains(name) && data.column(name).isNumber()) {
                list->append(name);
            } else {
                notes.append(Tr::tr("\"%1\" is listed under %2, but is no numeric item.").arg(name, key));
            }
        }
    }
    if (roles.keys.isEmpty()) {
        roles.keys = roles.cells + roles.keep;
        std::ranges::copy_if(roles.items, std::back_inserter(roles.keys),
                             [&](const QString& name) { return !data.column(name).isNumber(); });
    }

    if (const auto twice = given.id.isEmpty() ? std::nullopt : findDuplicate(data, given.id)) {
        QStringList id;
        std::ranges::transform(given.id, std::back_inserter(id),
                               [&](const QString& name) { return data.column(name).textAt(twice->first); });
        throw Error(
            Tr::tr("Records %1 and %2 have the duplicate id %3. Remove one, or add a column to the id.")
                .arg(QString::number(twice->first + 1), QString::number(twice->second + 1), id.join(' ')));
    }
    for (const QString& name : roles.cells) {
        if (const Column& column = data.column(name);
            column.isNumber() && std::ranges::all_of(column.numbers(), isGap)) {
            throw Error(Tr::tr("The cell column \"%1\" is empty in every record.").arg(name));
        }
    }
    requireNumbers(
        data, roles.weight, [](double weight) { return weight > 0; },
        Tr::tr("A weight must be a positive number."));
    requireNumbers(
        data, roles.months, [](double months) { return isGap(months) || (months > 0 && months <= 12); },
        Tr::tr("Months in business must be above 0 and at most 12, or missing."));
    return roles;
}

} // namespace semblance
