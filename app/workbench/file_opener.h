#pragma once

#include "ui/shell/main_window.h"
#include "ui/shell/project_commands.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace semblance {

/// macOS names the file of a double click in an event to the application, and not as an argument.
class FileOpener : public QObject {
public:
    FileOpener() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget)) {
                window->commands().openFile(static_cast<QFileOpenEvent*>(event)->file());
                break;
            }
        }
        return true;
    }
};

} // namespace semblance
