#pragma once

#include "core/table/column.h"

#include <memory>

namespace semblance {

/// Along an axis. Panels and layers may share them.
using Positions = std::shared_ptr<const std::vector<float>>;

struct Tick {
    double position = 0;
    QString label;
};

/// Places values along an axis, from 0 to 1. A logarithmic axis has up to three zones: negative values
/// mirrored, a strip for zeros, and positive values. Plots that share a scale have locked axes.
class AxisScale {
public:
    enum class Kind : std::uint8_t {
        Linear,
        Log,
        Automatic, ///< logarithmic if the values are skewed
    };

    /// A stretch of the axis.
    struct Zone {
        double from = 0;
        double to = 0;

        double width() const { return to - from; }
        bool operator==(const Zone&) const = default;
    };

    /// How finely `count` divides the axis: finer than any screen.
    static constexpr int slices = 4096;

    /// Linear from 0 to 1.
    AxisScale() = default;
    /// Exactly this range. A plot shows values beyond it at its ends.
    static AxisScale linear(double least, double most);
    /// Has room for every finite value of these number columns, and of `also`.
    static AxisScale fit(const std::vector<Column>& columns, Kind kind = Kind::Log,
                         const std::vector<double>& also = {});

    bool isLog() const { return m_log; }
    /// Never falls as the value rises, and may lie outside 0 to 1. NaN for a gap.
    double position(double value) const;
    double value(double position) const;

    /// Where values above zero lie; it may be empty. So may the other two.
    Zone positiveZone() const;
    Zone negativeZone() const;
    Zone zeroStrip() const { return m_zeros; }

    /// Round numbers, at most about `most` of them.
    std::vector<Tick> ticks(int most) const;
    /// The positions between which a histogram has its bars. Zeros have a bar of their own.
    std::vector<double> binEdges(int bins) const;
    /// How many of the values fall in each of the `slices`; with weights, their sum.
    std::vector<double> count(std::span<const double> values, std::span<const double> weights = {}) const;
    /// The positions, kept within the axis. Zeros are spread over their strip.
    Positions place(std::span<const double> values) const;

    bool operator==(const AxisScale&) const = default;

private:
    /// The values of one sign: natural logs of their sizes, and where they go.
    struct LogZone {
        Zone zone;
        double least = 0;
        double most = 1;

        double size(double share) const { return std::exp(least + share * (most - least)); }
        bool operator==(const LogZone&) const = default;
    };

    void position(std::span<const double> values, double* positions) const;
    /// Calls `visit(first, positions)` for some hundreds of the values at a time.
    void forEachBlock(std::span<const double> values, auto visit) const;

    bool m_log = false;
    bool m_whole = false;
    double m_least = 0; ///< of a linear axis
    double m_most = 1;
    LogZone m_negative;
    Zone m_zeros;
    LogZone m_positive;
};

} // namespace semblance
