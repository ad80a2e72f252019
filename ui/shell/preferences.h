#pragma once

#include "ui/widgets/theme.h"

#include <QStringList>

#include <optional>

// What is kept between sessions. It holds paths and looks, and never a value of anyone's data.

namespace semblance::preferences {

/// Newest first.
QStringList recentProjects();
void addRecentProject(const QString& path);
void clearRecentProjects();

/// Empty: as the desktop has it.
std::optional<Appearance> appearance();
void setAppearance(std::optional<Appearance> appearance);

/// The code of a language. Empty: as the system has it.
QString language();
void setLanguage(const QString& code);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

} // namespace semblance::preferences
