#include "ui/lessons/tutor.h"

#include "core/base/failure.h"
#include "core/formats/files.h"
#include "ui/lessons/controls.h"
#include "ui/lessons/lesson_file.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/state/run_queue.h"
#include "ui/state/waiting.h"
#include "ui/state/workspace.h"
#include "ui/widgets/save_file.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSaveFile>

namespace semblance {

Tutor::Tutor(Workspace& workspace, RunQueue& queue, Leave leaveThen, QWidget* window)
    : QObject(window), m_workspace(workspace), m_leaveThen(std::move(leaveThen)), m_window(window),
      m_panel(new LessonPanel(workspace, window)) {
    queue.setAmendment([this](Study& study) {
        if (m_room != nullptr) {
            m_room->seed(study);
        }
    });
    connect(&workspace, &Workspace::projectReplaced, this, &Tutor::end);
    connect(&workspace, &Workspace::studyChanged, this, [this] {
        if (m_room != nullptr && !m_room->holds(m_workspace.study())) {
            end();
        }
    });
    connect(m_panel, &LessonPanel::resetWanted, this, &Tutor::reset);
    connect(m_panel, &LessonPanel::endWanted, this, &Tutor::end);
    connect(m_panel, &LessonPanel::followingWanted, this, [this] { start(followingPath()); });
}

void Tutor::fillMenu(QMenu& menu) {
    for (const QString& path : builtInLessons()) {
        menu.addAction(readLesson(path).title.replace('&', "&&"), this, [this, path] { start(path); });
    }
    menu.addAction(tr("&Open a Lesson File…"), this, &Tutor::askForFile);
    menu.addSeparator();
    const QList<QAction*> inLesson{
        menu.addAction(tr("&Go to the Lesson"), Qt::Key_F6, this,
                       [this] {
                           m_panel->show();
                           m_panel->takeFocus();
                       }),
        menu.addAction(tr("&Hide the Lesson"), Qt::SHIFT | Qt::Key_F6, m_panel, &QWidget::hide),
        menu.addAction(tr("&Reset the Lesson…"), this, &Tutor::reset),
        menu.addAction(tr("&Save a Copy of the Lesson's File…"), this, &Tutor::saveCopy),
        menu.addAction(tr("&End the Lesson"), this, &Tutor::end)};
    for (QAction* action : inLesson) {
        action->setEnabled(false);
        connect(this, &Tutor::activeChanged, action, &QAction::setEnabled);
    }
}

void Tutor::start(const QString& path) {
    const auto room = std::make_shared<Classroom>();
    waitFor(
        m_window, tr("Preparing the lesson"),
        [room, path](const Task& task) { *room = setUp(readLesson(path), task); },
        [this, room] {
            // What was done in a lesson is practice, unless it has been saved as a project.
            if (m_room != nullptr && m_workspace.path().isEmpty()) {
                begin(room);
            } else {
                m_leaveThen([this, room] { begin(room); });
            }
        });
}

void Tutor::begin(const std::shared_ptr<const Classroom>& room) {
    m_workspace.startProject({}, room->study, [this, room](const QString& failure) {
        if (!failure.isEmpty()) {
            return showFailure(m_window, tr("Preparing the lesson"), failure);
        }
        for (std::size_t index = 0; index < room->runs.size(); ++index) {
            m_workspace.addRun(room->runs[index], room->lesson.runs[index].title);
        }
        m_room = room;
        m_panel->begin(room, followingPath().isEmpty() ? QString() : readLesson(followingPath()).title);
        m_panel->show();
        if (room->lesson.start != nullptr) {
            reveal(*m_window, *room->lesson.start);
        }
        m_panel->takeFocus();
        Q_EMIT activeChanged(true);
    });
}

QString Tutor::followingPath() const {
    const QStringList paths = builtInLessons();
    const qsizetype index = paths.indexOf(m_room->lesson.path);
    return index < 0 ? QString() : paths.value(index + 1);
}

void Tutor::askForFile() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open a Lesson File"), {}, tr("Lessons (*.toml)"));
    if (!path.isEmpty()) {
        start(path);
    }
}

void Tutor::saveCopy() {
    const QString source = m_room->lesson.path;
    QFileDialog dialog(m_window, tr("Save a Copy of the Lesson's File"), QFileInfo(source).fileName(),
                       tr("Lessons (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(lessonSuffix);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString failure = failureOf([&] {
        const QByteArray text = readTextFile(source).toUtf8();
        QSaveFile file(dialog.selectedFiles().front());
        if (!file.open(QIODevice::WriteOnly) || file.write(text) < 0 || !file.commit()) {
            throw Error(tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
        }
    });
    if (!failure.isEmpty()) {
        showSaveError(m_window, failure);
    }
}

void Tutor::reset() {
    const QString path = m_room->lesson.path;
    QMessageBox box(QMessageBox::Question, tr("Reset the Lesson"),
                    tr("Begin this lesson again? The changes and runs that you made in it are dropped."),
                    QMessageBox::Cancel, m_window);
    const QPushButton* confirm = box.addButton(tr("&Reset"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == confirm) {
        start(path);
    }
}

void Tutor::end() {
    m_panel->hide();
    m_room = nullptr;
    Q_EMIT activeChanged(false);
}

} // namespace semblance
