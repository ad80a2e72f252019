#pragma once

#include "core/model/plan.h"

namespace semblance {

/// A reported value that the user vouches for, so that no run changes it.
struct Lock {
    QStringList record; ///< its values of the id columns; with no id column, its row number from 1
    QString item;

    bool operator==(const Lock&) const = default;
};

/// Rules that the user has put by under a name. No run reads them.
struct SavedRules {
    QString name;
    QString rules;
    Table bounds;

    bool operator==(const SavedRules&) const = default;
};

/// A plan with all the files that it names. Copies are cheap; a run keeps the one it was made from.
struct Study {
    Plan plan;
    QString dataName; ///< the file that the data came from, for messages and titles
    Table data;
    QString rules; ///< the text of the edit rules
    Table bounds;  ///< bounds by cell, or empty
    Table totals;  ///< published totals: some of the cell columns, then items; or empty
    std::vector<Lock> locks;
    std::vector<SavedRules> savedRules;

    bool operator==(const Study&) const = default;
};

} // namespace semblance
