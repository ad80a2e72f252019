#include "ui/edits/band_picture.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

namespace semblance {

BandPicture::BandPicture(const Problem& problem, const Rule& rule, const BandForm& form,
                         const std::vector<Row>* within, const Band& limits)
    : points(problem, rule, form, problem.data(), within), firstLimits(limits) {
    parallelFor(form.isRatio() ? 4 : 2, [&](std::size_t part) {
        if (part == 0) {
            valueScale = AxisScale::fit({points.values},
                                        form.isRatio() ? AxisScale::Kind::Log : AxisScale::Kind::Automatic,
                                        {limits.lower, limits.upper});
            distribution.emplace(Tr::tr("Reported"), Tone::Reported, valueScale, points.values.numbers());
        } else if (part == 1) {
            outside.of(limits);
            firstSlope = points.slope(limits);
        } else {
            const Column& column = part == 2 ? points.x : points.y;
            const AxisScale& scale = (part == 2 ? xScale : yScale) = AxisScale::fit({column});
            (part == 2 ? cloud.x : cloud.y) = scale.place(column.numbers());
        }
    });
}

} // namespace semblance
