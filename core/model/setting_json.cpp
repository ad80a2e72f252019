#include "core/model/setting_json.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace semblance {
namespace {

using Type = SettingSpec::Type;

QJsonValue scalarJson(double value, const SettingSpec& spec) {
    if (spec.type == Type::Choice || spec.type == Type::ChoiceByColumn) {
        return spec.choices.at(static_cast<std::size_t>(value)).key;
    }
    return spec.type == Type::Switch ? QJsonValue(value != 0) : QJsonValue(value);
}

} // namespace

bool isGiven(const Settings& settings, const QString& key) {
    return settings.given.contains(key) || settings.numbers.contains(key) || settings.column.contains(key) ||
           settings.columns.contains(key) || settings.columnSets.contains(key) ||
           settings.byColumn.contains(key) || settings.files.contains(key);
}

void unset(Settings& settings, const QString& key) {
    const auto eraseFrom = [&key](auto&... values) { (values.erase(key), ...); };
    eraseFrom(settings.given, settings.numbers, settings.column, settings.columns, settings.columnSets,
              settings.byColumn, settings.files);
}

QJsonValue settingJson(const Settings& settings, const SettingSpec& spec) {
    const QString& key = spec.key;
    QJsonArray list;
    if (settings.numbers.contains(key)) {
        std::ranges::copy(settings.numbers.at(key), std::back_inserter(list));
        return list;
    }
    if (settings.column.contains(key)) {
        return settings.column.at(key);
    }
    if (settings.columns.contains(key)) {
        return QJsonArray::fromStringList(settings.columns.at(key));
    }
    if (settings.columnSets.contains(key)) {
        std::ranges::transform(settings.columnSets.at(key), std::back_inserter(list),
                               &QJsonArray::fromStringList);
        return list;
    }
    if (settings.byColumn.contains(key)) {
        QJsonObject values;
        for (const auto& [column, value] : settings.byColumn.at(key)) {
            values[column] = scalarJson(value, spec);
        }
        return values;
    }
    if (settings.files.contains(key)) {
        return settings.files.at(key).name;
    }
    const std::optional<double> value = spec.type <= Type::Choice ? settings.value(spec) : std::nullopt;
    return value ? scalarJson(*value, spec) : QJsonValue();
}

} // namespace semblance
