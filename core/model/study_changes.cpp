#include "core/model/study_changes.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/edits/rule_columns.h"
#include "core/formats/cell_text.h"
#include "core/model/collected.h"
#include "core/model/roles.h"
#include "core/model/secret.h"
#include "core/table/as_text.h"
#include "core/table/identifiers.h"

#include <QHash>

#include <set>

namespace semblance {
namespace {

void dropRole(Roles& roles, const QString& column) {
    for (QStringList* names : {&roles.id, &roles.cells, &roles.items, &roles.keep}) {
        names->removeAll(column);
    }
    for (const auto& [key, field] : singleRoles) {
        if (roles.*field == column) {
            (roles.*field).clear();
        }
    }
}

void giveRole(Roles& roles, const QString& column, Role role) {
    switch (role) {
    case Role::Item:
        roles.items.append(column);
        break;
    case Role::Id:
        roles.id.append(column);
        break;
    case Role::Company:
        roles.company = column;
        break;
    case Role::ReporterType:
        roles.reporter = column;
        [[fallthrough]];
    case Role::Cell:
        roles.cells.append(column);
        break;
    case Role::Months:
        roles.months = column;
        [[fallthrough]];
    case Role::Kept:
        roles.keep.append(column);
        break;
    case Role::Weight:
        roles.weight = column;
        break;
    case Role::Unused:
        break;
    }
}

void renameLockedRecords(Study& study, const QStringList& oldId, const QStringList& newId) {
    if (study.locks.empty() || oldId == newId) {
        return;
    }
    if (!newId.isEmpty() && findDuplicate(study.data, newId)) {
        throw Error(
            Tr::tr("That id would be the same for two records, so the locked values could not be told "
                   "apart. Add the other columns of the id first, or unlock the values."));
    }
    const Problem before{.study = study, .roles = {.id = oldId}};
    const Problem after{.study = study, .roles = {.id = newId}};
    QMultiHash<QStringList, Lock*> locks;
    for (Lock& lock : study.locks) {
        locks.insert(lock.record, &lock);
    }
    for (Row row = 0; row < study.data.rowCount() && !locks.isEmpty(); ++row) {
        const QStringList key = before.recordKey(row);
        while (Lock* lock = locks.take(key)) {
            lock->record = after.recordKey(row);
        }
    }
    // A lock that named no record must not come to name one by chance.
    for (Lock* lock : std::as_const(locks)) {
        lock->item.clear();
    }
    std::erase_if(study.locks, [](const Lock& lock) { return lock.item.isEmpty(); });
}

Column asNumbers(const Column& column, std::optional<char> decimalMark) {
    std::vector<std::optional<double>> values;
    for (const QString& label : column.labels()) {
        values.push_back(numberOfText(label.toStdString(), decimalMark));
    }
    std::vector<double> numbers;
    for (const std::int32_t code : column.codes()) {
        if (code != Column::noLabel && !values[code]) {
            throw Error(Tr::tr("\"%1\" cannot be numbers: record %2 has \"%3\". If that stands for a gap, "
                               "replace the data and give it as a code for a gap.")
                            .arg(column.name(), QString::number(numbers.size() + 1), column.labels()[code]));
        }
        numbers.push_back(code == Column::noLabel ? gap : *values[code]);
    }
    return {column.name(), std::move(numbers)};
}

std::map<QString, QString> labelsOf(const Problem& problem, std::size_t cell) {
    std::map<QString, QString> labels;
    for (const QString& name : problem.roles.cells) {
        labels[name] = problem.data().column(name).textAt(problem.cells.rows[cell].front());
    }
    return labels;
}

void addNotCollected(Plan& plan, const std::map<QString, QString>& cell, const QString& item) {
    const auto known = std::ranges::find(plan.notCollected, cell, &NotCollected::cell);
    if (known == plan.notCollected.end()) {
        plan.notCollected.push_back({cell, {item}});
    } else if (!known->items.contains(item)) {
        known->items.append(item);
    }
}

} // namespace

Plan inDataSpelling(const Study& study) {
    const QStringList names = study.data.names();
    return withRenamedColumns(study.plan, [&](const QString& name, const QString&) {
        return names.value(indexOfName(names, name));
    });
}

Role roleOf(const Roles& roles, const QString& column) {
    const std::pair<Role, QStringList> holders[] = {
        {Role::Company, {roles.company}},       {Role::Id, roles.id},
        {Role::ReporterType, {roles.reporter}}, {Role::Cell, roles.cells},
        {Role::Months, {roles.months}},         {Role::Kept, roles.keep},
        {Role::Weight, {roles.weight}},         {Role::Item, roles.items}};
    for (const auto& [role, names] : holders) {
        if (names.contains(column)) {
            return role;
        }
    }
    return Role::Unused;
}

Roles suggestedRoles(const Study& study) {
    const Roles given = inDataSpelling(study).columns;
    QStringList notes;
    RuleSet rules = rulesOf(study);
    rules.problems.clear();
    for (const RuleSet& heeded : {rules, RuleSet()}) {
        try {
            return completeRoles(given, study.data, ruleColumns(heeded, study.data, study.bounds), notes);
        } catch (const Error&) {
            continue; // preparing the study reports the same fault
        }
    }
    Roles roles = given;
    for (const Column& column : study.data.columns()) {
        if (given.items.isEmpty() && roleOf(given, column.name()) == Role::Unused &&
            !looksLikeIdentifier(column)) {
            roles.items.append(column.name());
        }
    }
    return roles;
}

Study withRole(Study study, const QString& column, Role role) {
    const Roles before = suggestedRoles(study);
    study.plan = inDataSpelling(study);
    Roles& roles = study.plan.columns;
    if (role == Role::Id) {
        roles.id = before.id;
    }
    // Items stay a default for as long as they can, since rules written later may claim a column as a cell.
    // They are listed once a column loses its role, which would otherwise make it an item and release it.
    const bool displaces = (role == Role::Company && !roles.company.isEmpty()) ||
                           (role == Role::Weight && !roles.weight.isEmpty());
    if (roles.items.isEmpty() && (role == Role::Item || role == Role::Unused || displaces)) {
        roles.items = before.items;
    }
    const bool listed = !roles.items.isEmpty();
    dropRole(roles, column);
    giveRole(roles, column, role);
    if (listed && roles.items.isEmpty()) {
        throw Error(Tr::tr("\"%1\" is the only item. Make another column an item first.").arg(column));
    }
    if (role != Role::Item) {
        for (QStringList* names : {&roles.money, &roles.flows, &roles.firstQuarter, &roles.profit}) {
            names->removeAll(column);
        }
    }
    if (role != Role::Cell && role != Role::ReporterType) {
        std::erase_if(study.plan.notCollected,
                      [&](const NotCollected& entry) { return entry.cell.contains(column); });
    }
    const Roles after = suggestedRoles(study);
    if (const Role taken = roleOf(after, column);
        role == Role::Unused && (taken == Role::Cell || taken == Role::Kept)) {
        throw Error(
            Tr::tr("The rules use \"%1\", so it is released. Switch off those rules first.").arg(column));
    }
    renameLockedRecords(study, before.id, after.id);
    return study;
}

Study withType(Study study, const QString& column, ColumnType type) {
    const Column old = study.data.column(column);
    if (old.type() == type) {
        return study;
    }
    if (!study.locks.empty() && suggestedRoles(study).id.contains(column)) {
        throw Error(
            Tr::tr("Locked values are found by \"%1\". Unlock them before you change its type.").arg(column));
    }
    study.plan.secret = secretOf(study); // it would change with the numbers
    study.data.set(type == ColumnType::Text ? asText(old) : asNumbers(old, study.plan.import.decimalMark));
    study.plan.import.types[column] = type;
    return study;
}

Study withLocks(Study study, const std::vector<Lock>& locks, bool locked) {
    std::set<std::pair<QStringList, QString>> named;
    for (const Lock& lock : locks) {
        named.emplace(lock.record, lock.item);
    }
    if (!locked) {
        std::erase_if(study.locks,
                      [&](const Lock& lock) { return named.contains({lock.record, lock.item}); });
        return study;
    }
    for (const Lock& lock : study.locks) {
        named.erase({lock.record, lock.item});
    }
    for (const auto& [record, item] : named) {
        study.locks.push_back({record, item});
    }
    return study;
}

Study withCollected(const Problem& problem, std::size_t cell, int item, bool collected) {
    Problem next = problem;
    Plan& plan = next.study.plan;
    const QString& name = problem.items.names[item];
    const std::map<QString, QString> labels = labelsOf(problem, cell);
    if (!collected) {
        addNotCollected(plan, labels, name);
    } else {
        // An entry that also speaks of other cells becomes one entry for each of those.
        std::vector<std::map<QString, QString>> families;
        for (NotCollected& entry : plan.notCollected) {
            if (std::ranges::includes(labels, entry.cell) && entry.items.removeAll(name) > 0) {
                families.push_back(entry.cell);
            }
        }
        for (std::size_t other = 0; other < problem.cells.size(); ++other) {
            const auto theirs = labelsOf(problem, other);
            const auto covers = [&](const auto& family) { return std::ranges::includes(theirs, family); };
            if (other != cell && std::ranges::any_of(families, covers)) {
                addNotCollected(plan, theirs, name);
            }
        }
        std::erase_if(plan.notCollected, [](const NotCollected& entry) { return entry.items.isEmpty(); });
    }
    findCollected(next);
    if (next.collected[cell][item] != collected) {
        throw Error(Tr::tr("No record of %1 has a value of \"%2\", so there is nothing to impute it from.")
                        .arg(problem.cellLabel(cell), name));
    }
    return next.study;
}

} // namespace semblance
