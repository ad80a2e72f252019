#pragma once

#include "core/edits/reporter_types.h"
#include "core/edits/rule_set.h"

// The edits of part-year reporters, derived from those of full-year reporters, after Thompson and Kim,
// "Towards Developing Synthetic Datasets for the Economic Census".

namespace semblance {

struct ReporterScheme {
    ReporterTypes types;
    QString reporter;
    QString months; ///< with none, no limit is prorated
    QStringList items;
    QStringList flows;
    QStringList firstQuarter;
    QStringList profit;

    /// `types.firstQuarterOf`, or its default.
    std::map<QString, QString> quarters() const;
};

/// Puts after each rule the edits that replace it for births and deaths, named `wage.birth` and so on; one
/// that goes is there, switched off. A rule in the text that has such a name overrides the derived one.
RuleSet withReporterEdits(RuleSet rules, const ReporterScheme& scheme);

} // namespace semblance
