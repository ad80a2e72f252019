#pragma once

#include "core/model/study.h"

namespace semblance {

/// All that the TOML text of a plan holds. Paths are as written: relative to the plan, or empty.
struct PlanFile {
    Plan plan;
    QString data;
    QStringList edits;
    QString bounds;
    QString totals;
    std::vector<Lock> locks;
    /// The key of a sector's template, and the columns of those of its items that are named otherwise. They
    /// become rules and roles when the plan is loaded, so `formatPlan` does not write them.
    QString sector;
    std::map<QString, QString> sectorColumns;

    bool operator==(const PlanFile&) const = default;
};

/// `methods` declare the keys of `[method]`; the first is the default. Throws an Error that gives `source`
/// and the line.
PlanFile parsePlan(const QString& text, std::span<const MethodInfo> methods, const QString& source);

/// The text that `parsePlan` reads back as `file`.
QString formatPlan(const PlanFile& file, std::span<const MethodInfo> methods);

/// The method of that name, or the first for no name. Throws an Error if there is none.
const MethodInfo& findMethod(std::span<const MethodInfo> methods, const QString& name);

/// The settings that a plan with this name of a method may give: with none, those of both default methods.
std::vector<SettingSpec> settingsFor(std::span<const MethodInfo> methods, const QString& name);

/// The study's method. If it names none: the first, or where an item holds text, the first that takes text.
const MethodInfo& findMethod(std::span<const MethodInfo> methods, const Study& study);

/// Names `method` in the plan, and drops the settings that it does not have. Gives a note for each of those.
QStringList pinMethod(Plan& plan, std::span<const MethodInfo> methods, const MethodInfo& method);

} // namespace semblance
