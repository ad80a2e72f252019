#include "ui/shell/preferences.h"

#include <QSettings>

namespace semblance::preferences {
namespace {

constexpr int mostRecentProjects = 8;

QSettings settings() {
    return {QSettings::IniFormat, QSettings::UserScope, "semblance", "workbench"};
}

} // namespace

QStringList recentProjects() {
    return settings().value("recent").toStringList();
}

void addRecentProject(const QString& path) {
    QStringList paths = recentProjects();
    paths.removeAll(path);
    paths.prepend(path);
    settings().setValue("recent", paths.mid(0, mostRecentProjects));
}

void clearRecentProjects() {
    settings().remove("recent");
}

std::optional<Appearance> appearance() {
    const QString name = settings().value("appearance").toString();
    return name.isEmpty() ? std::nullopt
                          : std::optional(name == "dark" ? Appearance::Dark : Appearance::Light);
}

void setAppearance(std::optional<Appearance> appearance) {
    settings().setValue("appearance", !appearance ? "" : appearance == Appearance::Dark ? "dark" : "light");
}

QString language() {
    return settings().value("language").toString();
}

void setLanguage(const QString& code) {
    settings().setValue("language", code);
}

QByteArray windowGeometry() {
    return settings().value("geometry").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry) {
    settings().setValue("geometry", geometry);
}

} // namespace semblance::preferences
