#include "ui/synthesize/exports.h"

#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/report.h"
#include "ui/state/waiting.h"
#include "ui/widgets/save_file.h"

#include <QFileDialog>
#include <QInputDialog>

namespace semblance {
namespace {

QString besideProject(const Workspace& workspace, const QString& name) {
    return workspace.path().isEmpty() ? name : QFileInfo(workspace.path()).dir().filePath(name);
}

} // namespace

void exportPlan(QWidget* parent, Workspace& workspace, const Study& study,
                std::function<void(const QString&)> done) {
    // A run may end, and change what `study` refers to, while the dialog is open.
    const auto write = [study](const QString& path) { exportStudy(study, path); };
    QFileDialog dialog(parent, Tr::tr("Export Plan with Its Data (Confidential)"),
                       besideProject(workspace, "plan.toml"), Tr::tr("Plan (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().first();
    waitFor(
        parent, Tr::tr("Exporting the plan"), [write, path](const Task&) { write(path); },
        [&workspace, name = QDir::toNativeSeparators(path), done = std::move(done)] {
            workspace.log(Tr::tr("Export a plan and its data to %1").arg(name));
            done(Tr::tr("The plan is in %1, with its confidential data beside it.").arg(name));
        });
}

void saveRunFiles(QWidget* parent, Workspace& workspace, const RunSummary& summary,
                  std::shared_ptr<const Run> run, std::function<void(const QString&)> done) {
    const RunId id = summary.id;
    const QString folder =
        QFileDialog::getSaveFileName(parent, Tr::tr("Name a New Folder for the Run's Files (Confidential)"),
                                     besideProject(workspace, Tr::tr("run-%1-confidential").arg(id)), {},
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (folder.isEmpty()) {
        return;
    }
    waitFor(
        parent, Tr::tr("Saving the run's files"),
        [run = std::move(run), folder](const Task& task) { writeRun(*run, folder, task); },
        [&workspace, id, name = QDir::toNativeSeparators(folder), done = std::move(done)] {
            workspace.log(Tr::tr("Save the files of run %1 to %2").arg(QString::number(id), name));
            done(
                Tr::tr("The files are in %1. All of that folder is confidential: it holds the reported data.")
                    .arg(name));
        });
}

void saveOneFile(QWidget* parent, const std::shared_ptr<const Run>& run) {
    QStringList names;
    std::vector<Table> tables;
    for (const SyntheticFile& file : run->output.synthetic) {
        names.append(QFileInfo(syntheticFileName(file)).completeBaseName());
        tables.push_back(file.table);
    }
    for (int number = 1; const Table& table : run->output.imputed) {
        names.append(QFileInfo(imputedFileName(number++)).completeBaseName());
        tables.push_back(table);
    }
    const Codebook codebook = run->study.plan.codebook;
    bool chosen = false;
    const QString name = QInputDialog::getItem(parent, Tr::tr("Save One File"), Tr::tr("File to save:"),
                                               names, 0, false, &chosen);
    if (chosen && names.contains(name)) {
        saveTable(parent, name, [&] { return tables[names.indexOf(name)]; }, codebook);
    }
}

} // namespace semblance
