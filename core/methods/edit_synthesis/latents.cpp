#include "core/methods/edit_synthesis/latents.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

/// So many records stay in the cache while each coordinate has its turn. Within a turn no step waits for
/// another.
constexpr std::size_t blockSize = 128;

/// Picks the records first, which spares the processor a guess for each.
void forEachWhere(const Latents::Records& records, const auto& isWanted, const auto& visit) {
    std::array<std::size_t, blockSize> wanted;
    std::size_t count = 0;
    for (std::size_t record = records.first; record < records.last; ++record) {
        wanted[count] = record;
        count += static_cast<std::size_t>(isWanted(record));
    }
    std::for_each_n(wanted.begin(), count, visit);
}

} // namespace

Latents::Latents(const Model& model)
    : m_model(&model), m_stride(PointBlock::strideFor(model.space.dimension)) {
    for (const Axis& axis : model.space.axes) {
        m_isOftenOpen.push_back(axis.isRare(Zero) ? 0 : 1);
    }
    for (const Region& region : model.pool.regions) {
        for (int item = 0; item < std::ssize(model.space.axes); ++item) {
            m_isFree.push_back(region.isFree(item) ? 1 : 0);
            m_isOftenOpen[item] |= 1 - m_isFree.back();
        }
    }
}

void Latents::prepare(const Mixture& mixture) {
    const std::size_t d = mixture.dimension();
    m_spreads.resize(mixture.capacity() * d);
    m_regressions.resize(m_spreads.size() * m_stride);
    for (const std::size_t label : mixture.live()) {
        const Normal& normal = mixture.normal(label);
        for (std::size_t j = 0; j < d; ++j) {
            const double* precision = &normal.precision[j * d];
            const double variance = 1 / precision[j];
            double* row = &m_regressions[(label * d + j) * m_stride];
            std::transform(precision, precision + d, row, [&](double entry) { return -entry * variance; });
            row[d] = -std::inner_product(row, row + d, normal.mean.data(), 0.0);
            row[j] = 0;
            m_spreads[label * d + j] = std::sqrt(variance);
        }
    }
}

inline Latents::Conditional Latents::conditional(const Records& records, std::size_t record,
                                                 int coordinate) const {
    const std::size_t at = records.labels[record] * m_model->space.dimension + coordinate;
    const double* row = &m_regressions[at * m_stride];
    const double* point = records.points + record * m_stride;
    std::array<double, 4> sums{};
    for (std::size_t j = 0; j < m_stride; j += sums.size()) {
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += row[j + lane] * point[j + lane];
        }
    }
    return {(sums[0] + sums[2]) + (sums[1] + sums[3]), m_spreads[at]};
}

void Latents::drawMagnitudes(const Records& records, int item, NormalSupply& normals, Random& random) const {
    const int coordinate = m_model->space.axes[item].magnitude;
    const std::size_t items = m_model->pool.items();
    forEachWhere(
        records,
        [&](std::size_t record) {
            return static_cast<int>(isFree(record, item)) <=
                   static_cast<int>(records.values[record * items + item] == 0);
        },
        [&](std::size_t record) {
            const auto [mean, spread] = conditional(records, record, coordinate);
            records.points[record * m_stride + coordinate] = mean + spread * normals.next(random);
        });
}

void Latents::drawProbits(const Records& records, int item, NormalSupply& normals, Random& random) const {
    const Axis& axis = m_model->space.axes[item];
    const std::size_t items = m_model->pool.items();
    std::array<std::array<Interval, 3>, 2> ranges; // by freedom and sign
    for (const Sign sign : {Negative, Zero, Positive}) {
        ranges[1][sign] = axis.isRare(sign) ? Interval() : axis.probitRange[sign];
    }
    for (std::size_t record = records.first; record < records.last; ++record) {
        const Interval range =
            ranges[isFree(record, item) ? 1 : 0][signOf(records.values[record * items + item])];
        const auto [mean, spread] = conditional(records, record, axis.sign);
        const double draw = mean + spread * normals.next(random);
        records.points[record * m_stride + axis.sign] =
            range.contains(draw) ? draw
                                 : mean + spread * random.normalBetween((range.low - mean) / spread,
                                                                        (range.high - mean) / spread);
    }
}

/// By Metropolis steps.
void Latents::drawWithinGrid(const Records& records, int item, Random& random) const {
    const Axis& axis = m_model->space.axes[item];
    const Pool& pool = m_model->pool;
    const auto stepsOf = [&](std::size_t record) {
        return axis.unit.steps(std::abs(records.values[record * pool.items() + item]));
    };
    forEachWhere(
        records, [&](std::size_t record) { return stepsOf(record) < coarseSteps - 0.5; },
        [&](std::size_t record) {
            if (stepsOf(record) == 0 || !isFree(record, item)) {
                return;
            }
            const double offset = axis.offset(pool.records[record].logYear) -
                                  (records.logFactors != nullptr ? records.logFactors[record] : 0);
            const double proposed = spikeAt(stepsOf(record), offset, gap, random).coordinate;
            const auto [mean, spread] = conditional(records, record, axis.magnitude);
            double& current = records.points[record * m_stride + axis.magnitude];
            const double loss = (proposed - current) * (proposed + current - 2 * mean);
            current = loss < 2 * spread * spread * random.exponential() ? proposed : current;
        });
}

void Latents::draw(const Records& records, Extent extent, NormalSupply& normals, Random& random) const {
    for (Records block = records; block.first < records.last; block.first += blockSize) {
        block.last = std::min(block.first + blockSize, records.last);
        for (int item = 0; item < std::ssize(m_isOftenOpen); ++item) {
            const Axis& axis = m_model->space.axes[item];
            if (axis.magnitude >= 0 && (extent == Extent::All || m_isOftenOpen[item] != 0)) {
                drawMagnitudes(block, item, normals, random);
            }
            if (axis.sign >= 0) {
                drawProbits(block, item, normals, random);
            }
            if (axis.magnitude >= 0 && extent == Extent::All) {
                drawWithinGrid(block, item, random);
            }
        }
    }
}

} // namespace semblance::edit_synthesis
