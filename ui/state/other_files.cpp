#include "ui/state/other_files.h"

#include "core/base/tr.h"
#include "core/formats/table_file.h"
#include "core/release/assessment.h"
#include "ui/state/waiting.h"

#include <QFileDialog>
#include <QPushButton>

namespace semblance {
namespace {

void openFiles(QWidget* parent, Workspace& workspace, const std::function<void(RunId)>& added) {
    const QStringList paths =
        QFileDialog::getOpenFileNames(parent, Tr::tr("Open Synthetic Files"), {},
                                      Tr::tr("Tables (%1);;All files (*)").arg(tablePatterns()));
    if (paths.isEmpty()) {
        return;
    }
    const QString first = QFileInfo(paths.front()).fileName();
    const QString title =
        paths.size() == 1 ? first : Tr::tr("%1 and %n more", nullptr, int(paths.size() - 1)).arg(first);
    auto run = std::make_shared<Run>();
    waitFor(
        parent, Tr::tr("Reading the synthetic files"),
        [run, paths, study = workspace.study()](const Task& task) {
            *run = runFromFiles(study, paths, task);
        },
        [&workspace, run, title, added] { added(workspace.addRun(run, title)); });
}

} // namespace

QPushButton* makeOpenFilesButton(Workspace& workspace, std::function<void(RunId)> added) {
    auto* button = new QPushButton(Tr::tr("Open Synthetic Files…"));
    button->setObjectName("openFiles");
    button->setToolTip(Tr::tr("Add CSV files that another program made from the data of this project"));
    QObject::connect(button, &QPushButton::clicked, button, [button, &workspace, added = std::move(added)] {
        openFiles(button->window(), workspace, added);
    });
    const auto allow = [button, &workspace] { button->setEnabled(workspace.study().data.rowCount() > 0); };
    QObject::connect(&workspace, &Workspace::studyChanged, button, allow);
    allow();
    return button;
}

} // namespace semblance
