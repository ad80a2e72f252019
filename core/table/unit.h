#pragma once

#include <cmath>
#include <span>

namespace semblance {

/// The grid that an item is reported on: 1 for whole numbers, 0.01 for two decimals.
class Unit {
public:
    explicit Unit(double size = 1);

    /// The coarsest power of ten, from 1 down, that all but a stray few of the values are multiples of.
    static Unit infer(std::span<const double> values);

    double size() const { return m_size; }

    /// The value that is `steps` units from zero. It is the double nearest to the decimal, so it is
    /// written to a file and read back unchanged.
    double value(double steps) const { return steps * m_digits / m_scale; }
    double steps(double value) const { return value * m_perUnit; }
    double round(double raw) const { return value(std::rint(steps(raw))) + 0.0; }

    bool operator==(const Unit& other) const = default;

private:
    double m_size;
    double m_perUnit;
    double m_digits; ///< the size is m_digits / m_scale, both whole numbers
    double m_scale = 1;
};

/// `value` to some significant digits.
double roundedTo(double value, int digits);

} // namespace semblance
