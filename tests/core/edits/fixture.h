#pragma once

#include "core/edits/check.h"

namespace semblance::test {

inline Column numbers(const QString& name, std::vector<double> values) {
    return {name, std::move(values)};
}

/// Rules bound to a table whose number columns, other than `kept`, are the items.
struct Fixture {
    Fixture(const QString& text, std::vector<Column> columns, const QStringList& kept = {},
            const Table& bounds = {})
        : data(std::move(columns)), rules(parseRules(text)) {
        for (const Column& column : data.columns()) {
            if (column.isNumber() && !kept.contains(column.name())) {
                items.names.append(column.name());
                items.units.push_back(Unit::infer(column.numbers()));
            }
        }
        bound = bindRules(rules, data, items, bounds);
    }

    /// One letter a record: P, U or F.
    QString verdicts() const {
        QString letters;
        for (const Verdict verdict : checkRecords(rules, bound, data, items).verdicts) {
            letters += "PUF"[static_cast<int>(verdict)];
        }
        return letters;
    }

    Table data;
    RuleSet rules;
    ItemList items;
    BoundRules bound;
};

} // namespace semblance::test
