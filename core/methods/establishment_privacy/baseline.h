#pragma once

#include "core/model/problem.h"
#include "core/model/run.h"
#include "core/sensitivity/suppression.h"

// Cell suppression beside the formally private table. All of this reads the original: it is for the agency.

namespace semblance::establishment_privacy {

struct BaselineDesign {
    QStringList areas;       ///< coarsest first
    QStringList industries;  ///< coarsest first
    std::vector<int> digits; ///< further levels: so many leading digits of the first of `industries`

    bool isEmpty() const { return areas.isEmpty() && industries.isEmpty(); }
};

/// The table that a plan asks for. Throws an Error if it names a column twice, or one that is not public.
BaselineDesign readBaseline(const Problem& problem);

/// One item's table, both ways.
struct Baseline {
    CrossTable table;
    std::vector<CellRisk> risks;
    std::vector<bool> hidden;
    std::vector<CellAudit> audits;
    std::vector<double> synthetic;
};

Baseline makeBaseline(const Problem& problem, const Table& synthetic, const BaselineDesign& design,
                      const QString& item, const Task& task = {});

enum class CellClass : std::uint8_t { One, Two, Three, FourToNine, TenOrMore, Dominated, Margin, All };

/// The share of a cell of three or more that its largest establishment must hold to dominate it.
inline constexpr double dominantShare = 0.75;

struct ClassSummary {
    CellClass kind = CellClass::All;
    std::size_t cells = 0;
    double published = gap;   ///< the share that suppression publishes, which are exact
    double hiddenRange = gap; ///< the median half-width of the audit's ranges, as a share of the value
    double medianError = gap; ///< of the private table, which publishes all, as a share of the value
    double withinTenth = gap; ///< the share of its cells that are within 10%
};

/// A row for each class that has cells. Errors are over the cells that are not zero.
std::vector<ClassSummary> summarize(const Baseline& baseline);

/// Every cell, with its fate, the audit's range and the private value.
Table cellTable(const Baseline& baseline);

/// `cellTable` for each item, and the summaries of all.
std::vector<ExtraTable> baselineTables(const Problem& problem, const Table& synthetic,
                                       const BaselineDesign& design, const Task& task);

} // namespace semblance::establishment_privacy
