#pragma once

#include "core/edits/reporter_types.h"
#include "core/formats/csv.h"
#include "core/model/settings.h"

namespace semblance {

/// What each column is for: the `[columns]` table of a plan.
struct Roles {
    QStringList id;
    QString company;
    QStringList cells;
    QStringList items;
    QStringList money;
    QStringList keep;
    QStringList location;
    QString weight;
    QStringList keys;
    QStringList publicColumns;
    QString reporter;         ///< the reporter type; always one of the cells
    QString months;           ///< months in business; always kept
    QStringList flows;        ///< items that accrue over the year, and so shrink with the months
    QStringList firstQuarter; ///< items of the first quarter, which a birth may not have had
    QStringList profit;       ///< items that bear on profit, whose ratios narrow for part-year reporters

    bool operator==(const Roles&) const = default;
};

/// Items that some imputation cells do not ask for.
struct NotCollected {
    std::map<QString, QString> cell; ///< labels by cell column; every cell that has them all is meant
    QStringList items;

    bool operator==(const NotCollected&) const = default;
};

/// Every choice that a run is made from. The files that a plan names are loaded into a Study.
struct Plan {
    ImportOptions import;
    Codebook codebook; ///< from the data file, and written to those formats that hold it
    Roles columns;
    ReporterTypes reporters;
    std::vector<NotCollected> notCollected;
    std::map<QString, double> units;
    /// By item, the share of faulty records in which it is expected to be right, between 0 and 1.
    std::map<QString, double> reliability;
    /// How many units a reported balance may be out and still pass. Its total is then recomputed.
    double balanceTolerance = 0.5;
    QString method; ///< empty: the default for the data
    Settings settings;
    std::optional<std::uint64_t> seed;
    /// The key to the scaling of the largest companies. Empty: a hash of the data.
    QString secret;

    bool operator==(const Plan&) const = default;
};

} // namespace semblance
