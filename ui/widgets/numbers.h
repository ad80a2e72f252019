#pragma once

#include <QString>

#include <cstddef>
#include <optional>

// Numbers as the window shows them: in the user's locale. A gap is an empty string.

namespace semblance {

/// Every digit of a value of the data: 1,234.5678.
QString formatExact(double value);

/// A statistic, to some significant digits but never fewer than its whole part: 0.01235, 12.35, 123,457.
QString formatNumber(double value, int digits = 4);

/// Short enough for an axis: 0.25, 2,500, 25k, 2.5M.
QString formatCompact(double value);

QString formatCount(std::size_t count);

/// A share of 0.125 as 12.5%.
QString formatPercent(double share, int decimals = 1);

/// Reads what the user typed in their locale; empty if it is no finite number.
std::optional<double> parseNumber(const QString& text);

} // namespace semblance
