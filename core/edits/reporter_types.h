#pragma once

#include <QStringList>

#include <array>
#include <map>

namespace semblance {

/// The `[reporters]` table of a plan. A label that it does not list is a full-year reporter.
struct ReporterTypes {
    QStringList births;
    QStringList firstQuarterDeaths;
    QStringList laterDeaths;
    /// By annual item, the item that is its first quarter. By default, the one whose name contains its name.
    std::map<QString, QString> firstQuarterOf;
    /// The share of its width by which a limit of a profit ratio moves inwards.
    double narrowing = 0.05;

    bool operator==(const ReporterTypes&) const = default;
};

/// The lists of labels under their keys in a plan, which are also the endings of the derived rules' names.
inline constexpr std::array<std::pair<const char*, QStringList ReporterTypes::*>, 3> reporterLabels{{
    {"birth", &ReporterTypes::births},
    {"first_quarter_death", &ReporterTypes::firstQuarterDeaths},
    {"later_death", &ReporterTypes::laterDeaths},
}};

} // namespace semblance
