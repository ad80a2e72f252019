#include "core/engine/engine.h"
#include "core/formats/table_file.h"
#include "core/model/replace_data.h"
#include "ui/state/run_queue.h"
#include "ui/state/workspace.h"

#include <QCoreApplication>

#include <cstdio>

// busy_workspace PROJECT DATA0 DATA1: imports, edits and runs as the window does, until it is killed. Each
// step adds a line to the rules. Whenever all is stored, it prints the number of steps and of runs.

using namespace semblance;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList paths = QCoreApplication::arguments().mid(1);
    Workspace workspace;
    RunQueue queue(workspace, [](const Study& study, const Task& task) { return execute(study, task); });
    QTimer timer;
    QObject::connect(&workspace, &Workspace::failed,
                     [](const QString& message) { qFatal("%s", qPrintable(message)); });
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (workspace.isStoring()) {
            return;
        }
        Study study = workspace.study();
        const qsizetype step = study.rules.count("# step") + 1;
        std::printf("%lld %zu\n", step - 1, workspace.runs().size());
        std::fflush(stdout);
        if (step % 2 == 0) {
            const QString& path = paths[1 + step / 2 % 2];
            study = replaceData(study, readTable(path).table, path).study;
        }
        study.rules += "# step\n";
        workspace.change("Step", study);
        if (!queue.isBusy()) {
            queue.submit(study);
        }
    });
    workspace.openProject(paths.front(), [&](const QString& failure) {
        if (!failure.isEmpty()) {
            qFatal("%s", qPrintable(failure));
        }
        timer.start(0);
    });
    return QCoreApplication::exec();
}
