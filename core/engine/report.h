#pragma once

#include "core/base/task.h"
#include "core/engine/document.h"
#include "core/model/problem.h"
#include "core/model/run.h"

class QDir;
class QJsonObject;

namespace semblance {

/// Paths within the folder of a run.
QString imputedFileName(int imputation);
QString syntheticFileName(const SyntheticFile& file);

/// The counts of `semblance-cli check --json`.
QJsonObject checkJson(const RuleSet& rules, const CheckResult& check);

/// The total of each number column of a synthetic file.
struct FileTotals {
    std::size_t records = 0;
    QStringList names;
    QList<double> totals;
};
FileTotals totalsOf(const SyntheticFile& file);

/// Reads back into `run` what its folder holds of its models, repairs and calibration. Throws an Error.
void restoreAccount(Run& run, const QJsonObject& json, const QDir& folder, const Task& task);

/// The account of a run, in the forms that its folder holds. All of them are confidential.
class RunReport {
public:
    /// The run must outlive the report.
    explicit RunReport(const Run& run);
    /// For a run that no longer holds its synthetic tables.
    RunReport(const Run& run, std::span<const FileTotals> synthetic);

    QByteArray json() const;
    /// A page that needs no other file.
    QString html() const;
    /// What that page says below its title.
    Document account() const;
    /// One row for each replaced value.
    Table repairs() const;
    /// One row for each sweep of each model.
    Table traces() const;

private:
    /// An item's total; weighted if the records are a sample. For files, the mean over them.
    struct Totals {
        double reported = 0;
        double imputed = 0;
        double synthetic = 0;
        double expanded = 0; ///< the synthetic one, for the population that the weights stand for
    };

    const Run& m_run;
    Problem m_problem;
    CheckResult m_check;
    std::vector<Totals> m_totals; ///< for each of `m_problem.items`
};

} // namespace semblance
