#pragma once

#include "core/formats/import.h"

#include <QDate>

// Dates are text in ISO 8601, so that each has one spelling and they sort in order.

namespace semblance {

/// 2024-01-31, or 2024-01-31 13:45:00 unless it is midnight. Out of range, it is the number itself.
QString dateText(QDate origin, double days);

/// 13:45:00; the hours may pass 24.
QString clockText(double seconds);

enum class DateReading : std::uint8_t { NoDates, Read, Ambiguous };

/// Respells `labels` if all of them are dates and, as a whole or by `order`, can be read in one way only.
DateReading respellDates(QStringList& labels, std::optional<DateOrder> order);

} // namespace semblance
