#include "ui/compare/sources.h"

#include "ui/state/workspace.h"

namespace semblance {

Sources::Sources(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::runsChanged, this, &Sources::changed);
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        m_opened.clear();
        Q_EMIT replaced();
    });
}

std::vector<Sources::Source> Sources::list() const {
    std::vector<Source> all;
    for (const RunSummary& run : m_workspace.runs()) {
        all.push_back({run.id, run.stale ? tr("%1 (stale)").arg(run.title) : run.title});
    }
    for (const Opened& opened : m_opened) {
        all.push_back(opened.source);
    }
    return all;
}

void Sources::load(Key key, QObject* context, std::function<void(std::shared_ptr<const Run>)> done) {
    if (key < 0) {
        done(m_opened[-key - 1].run);
    } else {
        m_workspace.loadRun(key, context, std::move(done));
    }
}

void Sources::addOpened(const QString& title, Run files) {
    m_opened.push_back({{-Key(m_opened.size()) - 1, title}, std::make_shared<const Run>(std::move(files))});
    Q_EMIT changed();
}

} // namespace semblance
