#pragma once

#include "core/model/plan.h"

namespace semblance::commuting {

inline constexpr const char* methodName = "commuting";

enum class Form : std::uint8_t { Laplace, Classic };

/// The settings of a plan, checked.
struct Design {
    QString year; ///< empty: all jobs are of one year
    QString work;
    QString home;
    QString count; ///< empty: a row is one job
    QStringList strata;
    Table prior;     ///< work, home, jobs, and any of the strata
    Table geography; ///< block, then layers, x and y; or empty
    Table changes;   ///< year, from, to and share; or empty
    Form form = Form::Laplace;
    double epsilon = 0;
    double tractShare = 0;
    double priorWeight = 0;
    double priorNoise = 0;
    double floor = 0;
    double carry = 0;
    int implicates = 1;
    int priorYears = 0;

    /// The columns whose counts of jobs are released as they are.
    QStringList publicColumns() const;
};

const std::vector<SettingSpec>& settingSpecs();

/// Throws an Error that names the setting at fault.
Design readDesign(const Plan& plan);

/// The first column of a setting's table that has one of the names. Throws an Error if none has.
Column columnOf(const Table& table, const QString& key, const QStringList& names);

} // namespace semblance::commuting
