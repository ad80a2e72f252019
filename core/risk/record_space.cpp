#include "core/risk/record_space.h"

#include "core/risk/records.h"

#include <nanoflann.hpp>

namespace semblance {
namespace {

/// The most that one column adds to a distance.
constexpr float widest = 2;
constexpr float placeOfGaps = -12;

struct Coordinates {
    std::vector<float> values;
    std::size_t dimensions = 0;

    // NOLINTBEGIN(readability-identifier-naming): nanoflann's names
    std::size_t kdtree_get_point_count() const { return values.size() / dimensions; }
    float kdtree_get_pt(std::size_t row, std::size_t axis) const { return values[row * dimensions + axis]; }
    bool kdtree_get_bbox(auto& /*box*/) const { return false; }
};

/// Squared, and capped for each column. That still grows with each difference, as a k-d tree needs.
struct CappedDistance {
    using ElementType = float;
    using DistanceType = float;

    explicit CappedDistance(const Coordinates& all) : points(all) {}

    static float accum_dist(float a, float b, std::size_t /*axis*/ = 0) {
        const float square = (a - b) * (a - b);
        return square < widest * widest ? square : widest * widest;
    }
    // NOLINTEND(readability-identifier-naming)

    float evalMetric(const float* point, Row row, std::size_t size) const {
        const float* other = &points.values[row * size];
        // Four sums, so that the compiler may use vectors.
        std::array<float, 4> sums{};
        std::size_t axis = 0;
        for (; axis + sums.size() <= size; axis += sums.size()) {
            for (std::size_t lane = 0; lane < sums.size(); ++lane) {
                sums[lane] += accum_dist(point[axis + lane], other[axis + lane]);
            }
        }
        float sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
        for (; axis < size; ++axis) {
            sum += accum_dist(point[axis], other[axis]);
        }
        return sum;
    }

    const Coordinates& points;
};

struct TwoNearest {
    std::optional<Row> without;
    float reach = 0; ///< squared, as are the distances found
    std::array<Points::Neighbour, 2> found{};

    float worstDist() const { return reach; }
    static bool full() { return true; }
    bool addPoint(float distance, Row row) {
        if (row != without && distance < reach) {
            found[1] = {row, distance};
            if (found[1].distance < found[0].distance) {
                std::swap(found[0], found[1]);
            }
            reach = float(std::min<double>(reach, found[1].distance));
        }
        // Among many equal records, the search would otherwise visit them all.
        return reach > 0;
    }
};

} // namespace

struct Points::Index {
    explicit Index(Coordinates all) : points(std::move(all)), tree(int(points.dimensions), points, {32}) {
        tree.buildIndex();
    }

    Coordinates points;
    nanoflann::KDTreeSingleIndexAdaptor<CappedDistance, Coordinates, -1, Row> tree;
};

Points::Points(std::vector<float> coordinates, std::size_t dimensions)
    : m_index(std::make_unique<Index>(Coordinates{std::move(coordinates), dimensions})) {}
Points::Points(Points&&) noexcept = default;
Points& Points::operator=(Points&&) noexcept = default;
Points::~Points() = default;

const float* Points::operator[](std::size_t row) const {
    return &m_index->points.values[row * m_index->points.dimensions];
}

std::array<Points::Neighbour, 2> Points::nearest(const float* point, std::optional<Row> without,
                                                 double reach) const {
    TwoNearest result{without, float(std::min<double>(reach * reach, std::numeric_limits<float>::max()))};
    m_index->tree.findNeighbors(result, point, {});
    for (Neighbour& neighbour : result.found) {
        neighbour.distance = std::sqrt(neighbour.distance);
    }
    return result.found;
}

RecordSpace::RecordSpace(const ComparedFiles& files, const QStringList& columns, Scale scale) {
    const Table& original = bestOriginal(files);
    const std::vector<const Table*> tables = allTables(files, Baseline::Imputed);
    for (const QString& column : columns) {
        Axis axis{column};
        if (!files.isNumeric(column)) {
            axis.categories.emplace(tables, column);
            const std::vector<std::uint32_t> codes = axis.categories->codes(original);
            axis.deviation = std::ranges::adjacent_find(codes, std::not_equal_to()) != codes.end() ? 1 : 0;
        } else {
            if (scale == Scale::Logarithms && !files.roles.location.contains(column)) {
                axis.logarithm.emplace(tables, column);
            }
            // Welford's updates give exactly no deviation for a constant.
            double count = 0;
            double squares = 0;
            for (const double raw : original.column(column).numbers()) {
                if (const double value = axis.logarithm ? (*axis.logarithm)(raw) : raw; !isGap(value)) {
                    const double step = value - axis.mean;
                    axis.mean += step / ++count;
                    squares += step * (value - axis.mean);
                }
            }
            axis.deviation = std::sqrt(squares / count);
        }
        if (axis.deviation > 0) {
            m_axes.push_back(std::move(axis));
        }
    }
    if (!m_axes.empty()) {
        m_originals.emplace(coordinatesOf(original), dimensions());
    }
}

std::vector<float> RecordSpace::coordinatesOf(const Table& table) const {
    std::vector<float> coordinates(table.rowCount() * dimensions());
    for (std::size_t index = 0; index < dimensions(); ++index) {
        const Axis& axis = m_axes[index];
        std::size_t place = index;
        const auto put = [&](double value) {
            coordinates[place] = isGap(value) ? placeOfGaps : float(value);
            place += dimensions();
        };
        if (axis.categories) {
            std::ranges::for_each(axis.categories->codes(table), [&](double code) { put(widest * code); });
            continue;
        }
        for (const double value : table.column(axis.column).numbers()) {
            put(((axis.logarithm ? (*axis.logarithm)(value) : value) - axis.mean) / axis.deviation);
        }
    }
    return coordinates;
}

} // namespace semblance
