#pragma once

#include "core/model/settings.h"

#include <QJsonValue>

namespace semblance {

/// A setting in the shape that it has in a plan: the given value, or else the default, or else null.
QJsonValue settingJson(const Settings& settings, const SettingSpec& spec);

/// Whether the plan gives the setting.
bool isGiven(const Settings& settings, const QString& key);

/// Leaves the setting to the method.
void unset(Settings& settings, const QString& key);

} // namespace semblance
