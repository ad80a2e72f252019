#include "ui/widgets/numbers.h"

#include "core/base/tr.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace semblance {

QString formatExact(double value) {
    if (std::isinf(value)) {
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("-∞");
    }
    return std::isnan(value) ? QString()
                             : QLocale().toString(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString formatNumber(double value, int digits) {
    const double size = std::abs(value);
    if (!std::isfinite(value) || size == 0) {
        return formatExact(value);
    }
    if (size < 1e-5 || size >= 1e15) {
        return QLocale().toString(value, 'g', digits);
    }
    const double scale = std::pow(10, std::max(0, digits - 1 - int(std::floor(std::log10(size)))));
    return formatExact(std::round(value * scale) / scale);
}

QString formatCompact(double value) {
    const double size = std::abs(value);
    if (!(size >= 1e4 && size < 1e15)) {
        return formatNumber(value);
    }
    if (size >= 1e12) {
        return Tr::tr("%1T", "trillions").arg(formatNumber(value / 1e12));
    }
    if (size >= 1e9) {
        return Tr::tr("%1B", "billions").arg(formatNumber(value / 1e9));
    }
    if (size >= 1e6) {
        return Tr::tr("%1M", "millions").arg(formatNumber(value / 1e6));
    }
    return Tr::tr("%1k", "thousands").arg(formatNumber(value / 1e3));
}

QString formatCount(std::size_t count) {
    return QLocale().toString(qulonglong(count));
}

QString formatPercent(double share, int decimals) {
    return std::isfinite(share) ? Tr::tr("%1%").arg(QLocale().toString(100 * share, 'f', decimals))
                                : formatExact(share);
}

std::optional<double> parseNumber(const QString& text) {
    bool read = false;
    const double value = QLocale().toDouble(text.trimmed(), &read);
    // In German, Qt would read 0.001 as 1.
    const bool groupsZero = std::abs(value) < 1000 && text.trimmed().contains(QLocale().groupSeparator());
    return read && std::isfinite(value) && !groupsZero ? std::optional(value) : std::nullopt;
}

} // namespace semblance
