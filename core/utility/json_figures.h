#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace semblance::json {

inline QJsonValue number(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

/// `object`, with the figures and with the reason if there is one.
inline QJsonObject with(QJsonObject object, std::initializer_list<std::pair<const char*, double>> figures,
                        const QString& reason = {}) {
    for (const auto& [key, value] : figures) {
        object[QLatin1String(key)] = number(value);
    }
    if (!reason.isEmpty()) {
        object["reason"] = reason;
    }
    return object;
}

QJsonArray listOf(const auto& values, auto convert) {
    QJsonArray list;
    for (const auto& value : values) {
        list.append(convert(value));
    }
    return list;
}

} // namespace semblance::json
