#pragma once

#include <QStringList>

namespace semblance {

/// The position of `name`, or else of the only name that differs from it in letter case alone; or -1.
qsizetype indexOfName(const QStringList& names, const QString& name);

/// ` Did you mean "payroll"?`, to follow a sentence; empty if no known name is near.
QString suggestion(const QString& name, const QStringList& known);

} // namespace semblance
