#include "core/methods/edit_synthesis/latents.h"

namespace semblance::edit_synthesis {
namespace {

struct FullConditional {
    double mean;
    double precision;
};

FullConditional fullConditional(const Normal& normal, const double* point, int coordinate) {
    const std::size_t d = normal.dimension();
    const double* row = &normal.precision[coordinate * d];
    const double* mean = normal.mean.data();
    double pull = 0;
#pragma omp simd reduction(+ : pull)
    for (std::size_t j = 0; j < d; ++j) {
        pull += row[j] * (point[j] - mean[j]);
    }
    return {point[coordinate] - pull / row[coordinate], row[coordinate]};
}

void drawCoordinate(const Normal& normal, double* point, int coordinate, const Interval& range,
                    Random& random) {
    const auto [mean, precision] = fullConditional(normal, point, coordinate);
    const double perSpread = std::sqrt(precision);
    point[coordinate] =
        mean +
        random.normalBetween((range.low - mean) * perSpread, (range.high - mean) * perSpread) / perSpread;
}

} // namespace

void drawLatents(const Space& space, const Normal& normal, const Observation& record, double* point,
                 Random& random) {
    for (int item = 0; item < std::ssize(space.axes); ++item) {
        const Axis& axis = space.axes[item];
        if (axis.magnitude < 0) {
            continue;
        }
        const bool isFree = record.region.isFree(item);
        if (!isFree || record.values[item] == 0) {
            drawCoordinate(normal, point, axis.magnitude, {}, random);
        }
        if (axis.sign >= 0) {
            const Sign sign = signOf(record.values[item]);
            drawCoordinate(normal, point, axis.sign,
                           isFree && !axis.isRare(sign) ? axis.probitRange[sign] : Interval(), random);
        }
    }
}

void drawWithinGrid(const Space& space, const Normal& normal, const Observation& record, double* point,
                    Random& random) {
    for (const int item : record.region.freeItems()) {
        const Axis& axis = space.axes[item];
        const double steps = axis.unit.steps(std::abs(record.values[item]));
        if (steps >= coarseSteps - 0.5 || steps == 0) {
            continue;
        }
        const Interval interval = logInterval(std::max(1, static_cast<int>(std::rint(steps))));
        const double proposed = std::lerp(interval.low, interval.high, random.uniform()) + record.logFactor -
                                axis.offset(record.logYear);
        const auto [mean, precision] = fullConditional(normal, point, axis.magnitude);
        double& current = point[axis.magnitude];
        if (precision * (proposed - current) * (proposed + current - 2 * mean) < 2 * random.exponential()) {
            current = proposed;
        }
    }
}

} // namespace semblance::edit_synthesis
