#include "ui/shell/project_commands.h"

#include "core/engine/engine.h"
#include "core/engine/run_folder.h"
#include "core/engine/samples.h"
#include "core/formats/files.h"
#include "core/formats/rules/rule_file.h"
#include "core/formats/table_file.h"
#include "core/release/review.h"
#include "ui/data/import_dialog.h"
#include "ui/lessons/lesson_file.h"
#include "ui/shell/project_location.h"
#include "ui/state/run_queue.h"
#include "ui/state/waiting.h"
#include "ui/synthesize/exports.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace semblance {
namespace {

/// Empty if the user declines; an empty path is a project in memory.
std::optional<QString> askWhereToKeep(QWidget* parent, const QString& title, const QString& source) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(640);
    auto* location = new ProjectLocation(source);
    auto* banner = new Banner;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    makePrimary(buttons->addButton(ProjectCommands::tr("Import"), QDialogButtonBox::AcceptRole));
    auto* layout = new QVBoxLayout(&dialog);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(QFileInfo(source).fileName(), TextStyle::Title));
    layout->addWidget(location);
    layout->addWidget(banner);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        banner->showMessage(Banner::Kind::Error, location->objection());
        if (banner->text().isEmpty()) {
            dialog.accept();
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(location->path()) : std::nullopt;
}

} // namespace

ProjectCommands::ProjectCommands(Workspace& workspace, RunQueue& queue, QWidget* window)
    : QObject(window), m_workspace(workspace), m_queue(queue), m_window(window) {
    connect(&queue, &RunQueue::entriesChanged, this, &ProjectCommands::leaveIfIdle, Qt::QueuedConnection);
    connect(&workspace, &Workspace::storageChanged, this, &ProjectCommands::leaveIfIdle,
            Qt::QueuedConnection);
}

void ProjectCommands::openFile(const QString& path) {
    const QFileInfo file(path);
    const QString whole = file.absoluteFilePath();
    const QString suffix = '.' + file.suffix().toLower();
    if (file.isDir()) {
        leaveThen([this, whole] { importRun(QDir::cleanPath(whole)); });
    } else if (!file.isFile()) {
        showFailure(m_window, tr("Open"), tr("There is no file %1.").arg(QDir::toNativeSeparators(whole)));
    } else if (QStringList{".edits", ".yaml", ".yml", ".r"}.contains(suffix)) {
        importRules({whole});
    } else if (whole.endsWith(lessonSuffix)) {
        Q_EMIT lessonWanted(whole);
    } else if (suffix == ".toml") {
        leaveThen([this, whole] { importPlan(whole); });
    } else if (suffix != projectSuffix) {
        leaveThen([this, whole] { importData(whole); });
    } else if (file.canonicalFilePath() != QFileInfo(m_workspace.path()).canonicalFilePath()) {
        leaveThen([this, whole] { m_workspace.openProject(whole, untilDone(tr("Open Project"), {})); });
    }
}

void ProjectCommands::askForData() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open Data or a Plan"), {},
                                     tr("Data and plans (%1 *.toml);;All files (*)").arg(tablePatterns()));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void ProjectCommands::askForProject() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open Project"), {}, tr("Projects (*.semblance)"));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void ProjectCommands::askForRules() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(m_window, tr("Import Edit Rules"), {},
                                      tr("Edit rules and tables (%1);;All files (*)").arg(rulePatterns()));
    if (!paths.isEmpty()) {
        importRules(paths);
    }
}

void ProjectCommands::askForRun() {
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Open the Folder of a Batch Run"));
    if (!folder.isEmpty()) {
        openFile(folder);
    }
}

void ProjectCommands::importData(const QString& path) {
    ImportDialog dialog(tr("New Project from Data"), path, {}, m_window);
    auto* location = new ProjectLocation(path);
    dialog.addQuestion(location, [location] { return location->objection(); });
    if (dialog.exec() == QDialog::Accepted) {
        begin(location->path(),
              {.study = {.plan = {.import = dialog.options(), .codebook = dialog.imported().codebook},
                         .dataName = QFileInfo(path).fileName(),
                         .data = dialog.imported().table},
               .notes = dialog.imported().notes});
    }
}

void ProjectCommands::importPlan(const QString& path) {
    if (const std::optional<QString> project =
            askWhereToKeep(m_window, tr("New Project from a Plan"), path)) {
        const auto loaded = std::make_shared<LoadedStudy>();
        waitFor(
            m_window, tr("Reading the plan and its data"),
            [loaded, path](const Task& task) { *loaded = loadStudyFiles({.plan = path}, task); },
            [this, loaded, project] { begin(*project, *loaded); });
    }
}

void ProjectCommands::importRun(const QString& folder) {
    const auto run = std::make_shared<Run>();
    const auto review = std::make_shared<QByteArray>();
    const auto read = [run, review, folder](const Task& task) {
        *run = readRunWithAccount(folder, task);
        if (const QString path = QDir(folder).filePath(reviewFileName); QFile::exists(path)) {
            *review = formatReview(parseReview(readUtf8(path), path));
        }
    };
    const auto add = [this, run, review, title = QDir(folder).dirName()] {
        const RunId id = m_workspace.addRun(run, title);
        if (!review->isEmpty()) {
            m_workspace.setReview(id, *review, {});
        }
        Q_EMIT runOpened();
    };
    waitFor(m_window, tr("Reading the run"), read, [this, run, folder, add] {
        if (const auto project = askWhereToKeep(m_window, tr("New Project from a Batch Run"), folder)) {
            // With the run's seed in the plan, every later run would repeat its draws.
            Study study = run->study;
            study.plan.seed.reset();
            m_workspace.startProject(*project, study, untilDone(tr("New Project"), add));
        }
    });
}

void ProjectCommands::importRules(const QStringList& paths) {
    if (m_workspace.study().data.columnCount() == 0) {
        showFailure(m_window, tr("Import Edit Rules"), tr("Open the data first, and then its rules."));
        return;
    }
    const auto text = std::make_shared<QString>();
    const auto notes = std::make_shared<QStringList>();
    waitFor(
        m_window, tr("Reading the rules"),
        [text, notes, paths, data = m_workspace.study().data](const Task&) {
            *text = readRules(paths, data, *notes);
        },
        [this, text, notes, name = QFileInfo(paths.front()).fileName()] {
            Study study = m_workspace.study();
            const bool replaced = !study.rules.trimmed().isEmpty();
            study.rules = *text;
            m_workspace.change(tr("Import the rules of %1").arg(name), study);
            notes->prepend(
                replaced ? tr("The rules of %1 replace the earlier ones, which Undo brings back.").arg(name)
                         : tr("The rules of %1 are on the Edits page.").arg(name));
            Q_EMIT message(Banner::Kind::Success, notes->join('\n'));
        });
}

void ProjectCommands::openSample(const QString& name) {
    leaveThen([this, name] {
        const auto study = std::make_shared<Study>();
        waitFor(
            m_window, tr("Opening the sample"), [study, name](const Task&) { *study = sampleStudy(name); },
            [this, study] { begin({}, {.study = *study}); });
    });
}

void ProjectCommands::closeProject() {
    leaveThen([this] { begin({}, {}); });
}

void ProjectCommands::begin(const QString& path, const LoadedStudy& loaded) {
    m_workspace.startProject(path, loaded.study, untilDone(tr("New Project"), [this, notes = loaded.notes] {
                                 Q_EMIT message(Banner::Kind::Note, notes.join('\n'));
                             }));
}

std::function<void(const QString&)> ProjectCommands::untilDone(const QString& title,
                                                               std::function<void()> then) {
    Q_EMIT busyChanged(true);
    return [this, title, then = std::move(then)](const QString& failure) {
        Q_EMIT busyChanged(false);
        if (!failure.isEmpty()) {
            showFailure(m_window, title, failure);
            return;
        }
        Q_EMIT message(Banner::Kind::Note, {});
        if (then) {
            then();
        }
    };
}

void ProjectCommands::saveAs(const std::function<void()>& saved) {
    const QString suggestion = QFileInfo(m_workspace.study().dataName).completeBaseName() + projectSuffix;
    if (const QString path = askForProjectPath(m_window, suggestion); !path.isEmpty()) {
        m_workspace.saveAs(path, untilDone(tr("Save Project"), saved));
    }
}

void ProjectCommands::exportPlan() {
    semblance::exportPlan(m_window, m_workspace, m_workspace.study(),
                          [this](const QString& text) { Q_EMIT message(Banner::Kind::Success, text); });
}

bool ProjectCommands::isSafeToLeave() const {
    return !m_queue.isBusy() && !m_workspace.isStoring() && !m_workspace.hasUnsavedWork();
}

bool ProjectCommands::settleRuns() {
    QMessageBox box(QMessageBox::Question, tr("A Run Is Under Way"), tr("A run has not finished."),
                    QMessageBox::Cancel, m_window);
    box.setInformativeText(tr("You can let it finish first. If you stop it, the project keeps its plan, and "
                              "you can start it again later."));
    QPushButton* finish = box.addButton(tr("Let It &Finish"), QMessageBox::AcceptRole);
    const QPushButton* stop = box.addButton(tr("&Stop It"), QMessageBox::DestructiveRole);
    box.setDefaultButton(finish);
    box.exec();
    if (box.clickedButton() == stop) {
        m_queue.interrupt();
    } else if (box.clickedButton() == finish) {
        Q_EMIT waitingToLeave(true);
    }
    return box.clickedButton() == stop || box.clickedButton() == finish;
}

void ProjectCommands::leaveThen(const std::function<void()>& next) {
    stay();
    if (m_queue.isBusy() && !settleRuns()) {
        return;
    }
    m_afterLeaving = next;
    leaveIfIdle();
}

void ProjectCommands::stay() {
    m_afterLeaving = nullptr;
    Q_EMIT waitingToLeave(false);
}

void ProjectCommands::leaveIfIdle() {
    if (!m_afterLeaving || m_queue.isBusy() || m_workspace.isStoring()) {
        return;
    }
    const std::function<void()> next = m_afterLeaving;
    stay();
    if (!m_workspace.hasUnsavedWork()) {
        next();
        return;
    }
    const auto answer = QMessageBox::question(
        m_window, tr("Unsaved Work"), tr("Your changes and runs are not all in a project file. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Discard) {
        next();
    } else if (answer == QMessageBox::Save) {
        saveAs([this, next] { leaveThen(next); });
    }
}

} // namespace semblance
