#pragma once

#include "core/model/rule_probes.h"
#include "ui/plots/distribution_plots.h"
#include "ui/plots/point_cloud.h"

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

/// All that the plots of a ratio or range rule need. It is made in the background.
struct BandPicture {
    BandPicture(const Problem& problem, const Rule& rule, const BandForm& form,
                const std::vector<Row>* within, const Band& limits);

    /// These two are quick for the limits that the picture was made with.
    std::size_t countOutside(const Band& limits) const {
        return limits == firstLimits ? firstOutside.size() : points.outside(limits).size();
    }
    std::optional<double> slope(const Band& limits) const {
        return limits == firstLimits ? firstSlope : points.slope(limits);
    }

    BandPoints points;
    Band firstLimits;
    std::vector<Row> firstOutside;
    std::optional<double> firstSlope;
    AxisScale xScale;
    AxisScale yScale;
    AxisScale valueScale;
    PointCloud cloud;
    std::optional<Distribution> distribution;
};

/// What multiplies both limits, as in ` * months / 12`; empty if nothing does.
QString commonFactor(const BandForm& form);

} // namespace semblance
