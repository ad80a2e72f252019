#pragma once

#include "core/model/settings.h"

class QWidget;

// The dialogs behind the settings that do not fit on one line. Each gives nothing if the user declines.

namespace semblance {

/// The ticked columns, in the order that the user puts them in.
std::optional<QStringList> askForColumns(QWidget* parent, const SettingSpec& spec, const QStringList& offered,
                                         const QStringList& chosen);

std::optional<std::vector<QStringList>> askForColumnSets(QWidget* parent, const SettingSpec& spec,
                                                         const QStringList& offered,
                                                         std::vector<QStringList> sets);

/// A number or a choice for each column that the user gives one.
std::optional<std::map<QString, double>> askByColumn(QWidget* parent, const SettingSpec& spec,
                                                     const QStringList& offered,
                                                     std::map<QString, double> values);

/// As in `county × naics`.
QString columnSetText(const QStringList& columns);

} // namespace semblance
