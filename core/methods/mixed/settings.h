#pragma once

#include "core/model/settings.h"

namespace semblance::mixed {

enum class Faulty : std::uint8_t { Impute, Omit };

SettingSpec synthesesSpec();
SettingSpec faultySpec();

/// The method's own settings, among those that every method of mixed data has.
std::vector<SettingSpec> withCommonSettings(const std::vector<SettingSpec>& own);

/// The value of one of `specs` that has a default.
double settingValue(const Settings& settings, const std::vector<SettingSpec>& specs, const char* key);

} // namespace semblance::mixed
