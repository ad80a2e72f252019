#pragma once

#include "core/risk/risk.h"
#include "core/utility/utility.h"

// Several methods on one study, side by side. docs/other-methods.md defines the figures.

namespace semblance {

/// A method with particular settings.
struct Contender {
    QString key;
    QString title;
    Plan plan;
};

/// Those that suit the study. Each makes one file, with the seed and those of the study's settings that it
/// has.
std::vector<Contender> contendersFor(const Study& study, std::uint64_t seed);

struct MethodScores {
    QString title;
    double seconds = gap;
    double pMse = gap; ///< of the tree
    double g = gap;    ///< these three are means over all one- and two-way tables
    double vw = gap;
    double sPMse = gap;
    double uniqueness = gap;
    LocationAttack::Ring location; ///< the nearest
    Combinations combinations;
    std::vector<SmallClass> smallClasses;
    QString reason; ///< why the method could not run
};

/// Throws Cancelled only.
MethodScores scoreMethod(Study study, const Contender& contender, const Task& task = {});

/// A row for each method. Shares are in percent.
Table scoreTable(const std::vector<MethodScores>& scores);
/// A row for each count, and a column for the original and for each method. Empty with no categorical keys.
Table combinationTable(const std::vector<MethodScores>& scores);
/// What the columns of `scoreTable` mean.
QString describeScores(const std::vector<MethodScores>& scores);

} // namespace semblance
