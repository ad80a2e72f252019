#pragma once

#include "core/model/guarantee.h"
#include "core/model/study.h"

#include <QDateTime>

namespace semblance {

struct SyntheticFile {
    int imputation = 1; ///< from 1
    int synthesis = 1;  ///< from 1
    Table table;        ///< cells, kept columns and items, in the data's column order
};

/// How well a chain has mixed in one quantity that does not depend on the labels of components.
struct Convergence {
    QString quantity;
    double rHat = 1; ///< split R-hat
    double effectiveSize = 0;
    /// Standard deviation over the sweeps: of a total or ratio, as a share of it.
    double spread = 0;
};

/// The account of one model: an imputation cell, or a pool of them.
struct ModelReport {
    QString label;
    std::size_t records = 0;
    std::size_t faultyRecords = 0;
    int sweeps = 0;           ///< of each chain
    double components = 0;    ///< mean number in use
    double rejectedShare = 0; ///< of draws from the unrestricted mixture, those that fail an edit
    double cappedShare = 0;   ///< of the refreshes of those draws, those in which their cap was reached
    bool converged = false;
    std::vector<Convergence> convergence;
    std::vector<double> trace; ///< mean log density of each sweep of the first chain
};

enum class RepairKind : std::uint8_t { Gap, WrongValue, SlippedDecimal, WrongUnit, RoundedTotal };

/// A reported value that was replaced in at least one imputed file.
struct Repair {
    Row row = 0;
    int item = 0; ///< index into `Output::items`
    RepairKind kind = RepairKind::WrongValue;
    double probability = 0; ///< posterior, that the reported value is wrong; 1 for a gap
    double reported = gap;
    double imputed = 0; ///< mean over the imputed files, in whole units
    /// The change (a gap counting as zero) as a share of the item's imputed total in the whole file.
    double effectOnTotal = 0;
};

/// What calibration did in one cell, or in one group of cells with a published total.
struct CalibrationReport {
    enum class Status : std::uint8_t {
        Calibrated,
        Missed,           ///< no swaps brought every total within the tolerance
        Sensitive,        ///< left alone: too few companies, or a dominant one
        Complement,       ///< left alone, so that a sensitive cell does not follow by subtraction
        AlreadyDisclosed, ///< left alone: the published total is sensitive
    };

    QString label;
    Status status = Status::Calibrated;
    bool published = false;
    double worstGap = 0; ///< the largest relative gap to a target, over items and files
};

/// A table that a method makes beside its synthetic files.
struct ExtraTable {
    QString name;            ///< of its file, without the ending
    bool releasable = false; ///< the guarantee covers it; else it is as confidential as the data
    Table table;
};

/// What a method makes.
struct Output {
    QStringList items;
    std::vector<Table> imputed; ///< every column and row of the data; empty if the method does not impute
    std::vector<SyntheticFile> synthetic;
    std::vector<ModelReport> models;
    std::vector<Repair> repairs; ///< largest effect on a total first
    std::vector<CalibrationReport> calibration;
    double protectedPercent = 0; ///< the least scaling of the largest companies; 0 if there was none
    QStringList notes;
    std::optional<Guarantee> privacy; ///< of a formally private method
    std::vector<ExtraTable> tables;
};

struct Run {
    Study study; ///< with the method and the seed that were used
    Output output;
    QString version;
    QDateTime started;
    double seconds = 0;
    QString author; ///< the account that made it
};

} // namespace semblance
