#pragma once

#include "core/edits/outside_rows.h"
#include "core/model/rule_points.h"
#include "ui/plots/distribution_plots.h"
#include "ui/plots/point_cloud.h"

namespace semblance {

/// All that the plots of a ratio or range rule need. It is made in the background.
struct BandPicture {
    BandPicture(const Problem& problem, const Rule& rule, const BandForm& form,
                const std::vector<Row>* within, const Band& limits);
    Q_DISABLE_COPY_MOVE(BandPicture)
    ~BandPicture() = default;

    /// Quick for the limits that the picture was made with.
    std::optional<double> slope(const Band& limits) const {
        return limits == firstLimits ? firstSlope : points.slope(limits);
    }

    BandPoints points;
    OutsideRows outside{[this](const Band& limits) { return points.outside(limits); }};
    Band firstLimits;
    std::optional<double> firstSlope;
    AxisScale xScale;
    AxisScale yScale;
    AxisScale valueScale;
    PointCloud cloud;
    std::optional<Distribution> distribution;
};

} // namespace semblance
