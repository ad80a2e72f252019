#pragma once

#include "core/release/assessment.h"

namespace semblance {

/// A table of cases behind a rule, worst first. The Review page and the report show the same ones.
struct Exhibit {
    /// What lies behind one row.
    struct Case {
        QString lesson; ///< what an attacker would learn
        std::vector<Row> originals;
        std::optional<SyntheticRow> synthetic;
    };

    QString rule; ///< its key
    QString title;
    QString meaning;
    Table table; ///< text columns first
    QStringList percentColumns;
    std::vector<Case> cases;         ///< one for each row, or none
    std::map<QString, QString> help; ///< by column of figures, what it measures
};

/// One for each rule that has cases to show, and the combinations after the unique keys.
std::vector<Exhibit> exhibitsOf(const Assessment& assessment);

/// The records behind a case side by side: a column for each, and a row for each released column.
Table recordsBehind(const Assessment& assessment, const Exhibit::Case& shown);

} // namespace semblance
