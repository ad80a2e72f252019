#pragma once

#include "core/model/run.h"

#include <QObject>

#include <memory>

namespace semblance {

class Workspace;

/// What can be compared: the project's runs, and sets of synthetic files that were opened from elsewhere.
class Sources : public QObject {
    Q_OBJECT

public:
    /// A run's id, or below zero for opened files.
    using Key = qint64;
    struct Source {
        Key key = 0;
        QString title;
    };

    explicit Sources(Workspace& workspace, QObject* parent = nullptr);

    /// Runs first, oldest first.
    std::vector<Source> list() const;
    /// Calls `done` on the GUI thread, unless `context` is gone.
    void load(Key key, QObject* context, std::function<void(std::shared_ptr<const Run>)> done);
    void addOpened(const QString& title, Run files);

Q_SIGNALS:
    void changed();
    /// Another project is open, and a key may now mean another run.
    void replaced();

private:
    struct Opened {
        Source source;
        std::shared_ptr<const Run> run;
    };

    Workspace& m_workspace;
    std::vector<Opened> m_opened;
};

} // namespace semblance
