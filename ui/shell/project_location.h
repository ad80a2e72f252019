#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace semblance {

inline constexpr QLatin1String projectSuffix(".semblance");

/// Asks for the name of a project file that is not there yet. Empty if the user declines.
QString askForProjectPath(QWidget* parent, const QString& suggestion);

/// Asks where a new project is to live, before any of the user's data is written anywhere.
class ProjectLocation : public QWidget {
    Q_OBJECT

public:
    /// Suggests a free name beside `source`, where confidential data is already kept.
    explicit ProjectLocation(const QString& source, QWidget* parent = nullptr);

    /// Empty: in memory.
    QString path() const;
    /// Why no project can be made there; empty if one can.
    QString objection() const;

private:
    QString m_folder;
    QLineEdit* m_path;
    QCheckBox* m_inMemory;
};

} // namespace semblance
