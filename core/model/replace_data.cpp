#include "core/model/replace_data.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/model/problem.h"
#include "core/model/roles.h"
#include "core/model/secret.h"

namespace semblance {
namespace {

/// A column that differs only in the letter case of its name is the same column.
Table withOldSpelling(const Table& data, const QStringList& oldNames) {
    const QStringList names = data.names();
    std::vector<Column> columns = data.columns();
    for (const QString& old : oldNames) {
        if (const qsizetype index = indexOfName(names, old); index >= 0 && !oldNames.contains(names[index])) {
            columns[index] = columns[index].renamed(old);
        }
    }
    return Table(std::move(columns));
}

void compareColumns(const Study& before, const Table& data, QStringList& mismatches) {
    for (const Column& old : before.data.columns()) {
        const Column* column = data.find(old.name());
        if (column == nullptr) {
            mismatches.append(Tr::tr("The column \"%1\" is gone, and its role with it.").arg(old.name()));
        } else if (column->type() != old.type()) {
            mismatches.append((old.isNumber() ? Tr::tr("The column \"%1\" held numbers, and now holds text.")
                                              : Tr::tr("The column \"%1\" held text, and now holds numbers."))
                                  .arg(old.name()));
        }
    }
    for (const QString& name : data.names()) {
        if (before.data.find(name) == nullptr) {
            mismatches.append(Tr::tr("The column \"%1\" is new. Check its role.").arg(name));
        }
    }
}

/// The reported value under each lock that has one, by record and item.
std::map<std::pair<QString, QString>, double> lockedValues(const Problem& problem) {
    std::map<std::pair<QString, QString>, double> values;
    for (const LockedValue& lock : problem.locks) {
        const QString& item = problem.items.names[lock.item];
        values[{problem.recordLabel(lock.row), item}] = problem.data().column(item).numbers()[lock.row];
    }
    return values;
}

void compareProblems(const Problem& before, const Problem& after, QStringList& mismatches) {
    for (const QString& note : after.notes) {
        if (!before.notes.contains(note)) {
            mismatches.append(note);
        }
    }
    const auto oldValues = lockedValues(before);
    for (const auto& [lock, value] : lockedValues(after)) {
        if (const auto old = oldValues.find(lock); old != oldValues.end() && old->second != value) {
            mismatches.append(Tr::tr("The locked \"%1\" of %2 was %3, and is now %4.")
                                  .arg(lock.second, lock.first, numberText(old->second), numberText(value)));
        }
    }
}

} // namespace

DataReplacement replaceData(const Study& study, const Table& data, const QString& dataName,
                            const Codebook& codebook) {
    DataReplacement result{study};
    Study& next = result.study;
    next.data = withOldSpelling(data, study.data.names());
    next.dataName = dataName;
    const QStringList names = next.data.names();
    next.plan = withRenamedColumns(study.plan, [&](const QString& name, const QString&) {
        return indexOfName(names, name) < 0 ? QString() : name;
    });
    // An empty list would make an item of every column, also of those that were left out on purpose.
    if (next.plan.columns.items.isEmpty() && !study.plan.columns.items.isEmpty()) {
        throw Error(
            Tr::tr("%1 has none of the items: %2.").arg(dataName, study.plan.columns.items.join(", ")));
    }
    // The new file knows what its own codes mean.
    for (const auto& [name, labels] : codebook) {
        next.plan.codebook[names.value(indexOfName(names, name), name)] = labels;
    }
    std::erase_if(next.plan.import.types,
                  [&](const auto& entry) { return indexOfName(names, entry.first) < 0; });
    if (study.data.rowCount() > 0) {
        next.plan.secret = secretOf(study);
    }
    compareColumns(study, next.data, result.mismatches);

    Problem before;
    try {
        before = prepare(study);
    } catch (const Error&) {
        // The new extract may be what mends it; there is then nothing to compare with.
    }
    try {
        compareProblems(before, prepare(next), result.mismatches);
    } catch (const Error& error) {
        result.mismatches.append(error.message());
    }
    return result;
}

} // namespace semblance
