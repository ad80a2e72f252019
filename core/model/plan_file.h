#pragma once

#include "core/model/study.h"

namespace semblance {

/// All that the TOML text of a plan holds. Paths are as written: relative to the plan, or empty.
struct PlanFile {
    Plan plan;
    QString data;
    QString edits;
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

} // namespace semblance
