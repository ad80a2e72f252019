#pragma once

#include <QDialog>

namespace semblance {

class Workspace;

/// Who did what in the project, newest first.
class LogDialog : public QDialog {
    Q_OBJECT

public:
    LogDialog(Workspace& workspace, QWidget* parent);
};

} // namespace semblance
