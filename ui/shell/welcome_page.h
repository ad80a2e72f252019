#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace semblance {

class ProjectCommands;

/// The ways to begin: data, a project, a recent project, a sample or a lesson.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(ProjectCommands& commands, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ProjectCommands& m_commands;
    QVBoxLayout* m_recent;
};

} // namespace semblance
