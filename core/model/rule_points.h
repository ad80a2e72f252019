#pragma once

#include "core/edits/band.h"
#include "core/edits/rule_forms.h"
#include "core/model/problem.h"

// Records as the picture of a rule shows them.

namespace semblance {

/// Some records as a ratio or range rule sees them: it holds if `lower * x <= y <= upper * x`.
/// What multiplies both limits, such as months / 12, is part of x. A range has 1 for its denominator.
struct BandPoints {
    /// Takes the records of `table` that the rule applies to, and that are among `within` unless it is null.
    BandPoints(const Problem& problem, const Rule& rule, const BandForm& form, const Table& table,
               const std::vector<Row>* within);

    std::vector<Row> rows; ///< of the table; everything else counts along these
    Column x;
    Column y;
    Column values;                 ///< y / x, where x is positive
    std::vector<Row> neverPassing; ///< a negative denominator
    /// Only if the two limits have different factors: x times each.
    std::vector<double> lowerX;
    std::vector<double> upperX;

    bool hasOneBand() const { return lowerX.empty(); }
    std::vector<Row> outside(const Band& limits) const;
    /// The slope of weighted least squares through the origin, with weights 1 / x, over the records inside.
    std::optional<double> slope(const Band& limits) const;
};

/// What multiplies both limits, as in ` * months / 12`; empty if nothing does.
QString commonFactor(const BandForm& form);

/// Adds up the parts of a balance in the records of a table, which must outlive it.
class SumOfParts {
public:
    SumOfParts(const BalanceForm& form, const Table& table);

    double operator()(Row row) const {
        double sum = 0;
        for (const auto& [coefficient, values] : m_parts) {
            sum += coefficient * values[row];
        }
        return sum;
    }

private:
    std::vector<std::pair<double, const double*>> m_parts;
};

/// The records of the data as a balance sees them.
struct BalancePoints {
    Column sums;      ///< of the parts, for each record; a gap where the rule does not apply
    Column residuals; ///< the total less the sum, rounded, and only where that is not zero
};
BalancePoints balancePoints(const Problem& problem, const Rule& rule, const BalanceForm& form);

} // namespace semblance
