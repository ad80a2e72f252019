#include "core/base/version.h"
#include "core/engine/samples.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/log_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_commands.h"
#include "ui/synthesize/synthesize_page.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QUndoStack>

namespace semblance {
namespace {

/// In a menu, one ampersand marks a shortcut.
QString menuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New from Data or Plan…"), QKeySequence::New, m_commands,
                    &ProjectCommands::askForData);
    menu->addAction(tr("New from &Batch Run…"), m_commands, &ProjectCommands::askForRun);
    QMenu* sampleMenu = menu->addMenu(tr("New from Sa&mple"));
    for (const SampleInfo& sample : samples()) {
        sampleMenu->addAction(menuText(sample.title), this,
                              [this, name = sample.name] { m_commands->openSample(name); });
    }
    menu->addAction(tr("&Open Project…"), QKeySequence::Open, m_commands, &ProjectCommands::askForProject);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentProjects()) {
            recent->addAction(menuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_commands->openFile(path); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("&Clear the List"), &preferences::clearRecentProjects);
    });
    menu->addSeparator();
    m_needData << menu->addAction(tr("&Save Project"), QKeySequence::Save, this, [this] {
        if (m_workspace.path().isEmpty() || m_workspace.hasUnsavedWork()) {
            m_commands->saveAs();
        } else {
            statusBar()->showMessage(tr("Every change is saved as you make it."), 3000);
        }
    });
    m_needData << menu->addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                  [this] { m_commands->saveAs(); });
    menu->addSeparator();
    m_needData << menu->addAction(tr("&Import Edit Rules…"), m_commands, &ProjectCommands::askForRules);
    m_needData << menu->addAction(tr("&Export Plan…"), Qt::CTRL | Qt::Key_E, m_commands,
                                  &ProjectCommands::exportPlan);
    m_needData << menu->addAction(tr("Project &Log…"), this,
                                  [this] { (new LogDialog(m_workspace, this))->open(); });
    menu->addSeparator();
    m_needData << menu->addAction(tr("&Close Project"), Qt::CTRL | Qt::Key_W, m_commands,
                                  &ProjectCommands::closeProject);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_workspace.undoStack()->createUndoAction(this, tr("&Undo:"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_workspace.undoStack()->createRedoAction(this, tr("&Redo:"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto name = [this, undo, redo] {
        const QUndoStack& stack = *m_workspace.undoStack();
        undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(menuText(stack.undoText())) : tr("&Undo"));
        redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(menuText(stack.redoText())) : tr("&Redo"));
    };
    connect(menu, &QMenu::aboutToShow, this, name);
    menu->addActions({undo, redo});
}

void MainWindow::addRunMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    m_needData << menu->addAction(tr("&Start a Run"), Qt::CTRL | Qt::Key_R, this, [this] {
        if (auto* page = qobject_cast<SynthesizePage*>(m_stack->currentWidget())) {
            page->startRun();
        } else {
            m_queue.submitProject();
        }
    });
    QAction* cancel =
        menu->addAction(tr("&Cancel the Run Under Way"), Qt::CTRL | Qt::Key_Period, this, [this] {
            const auto& entries = m_queue.entries();
            if (const auto run = std::ranges::find_if(entries, &QueuedRun::isActive); run != entries.end()) {
                m_queue.cancel(run->ticket);
            }
        });
    cancel->setEnabled(false);
    connect(&m_queue, &RunQueue::entriesChanged, cancel,
            [this, cancel] { cancel->setEnabled(m_queue.isBusy()); });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addActions(m_pageActions->actions());
    menu->addSeparator();
    auto* group = new QActionGroup(this);
    const std::pair<QString, std::optional<Appearance>> looks[] = {{tr("&Light"), Appearance::Light},
                                                                   {tr("Dar&k"), Appearance::Dark},
                                                                   {tr("&As the Desktop"), std::nullopt}};
    for (const auto& look : looks) {
        QAction* action = menu->addAction(look.first, this, [this, appearance = look.second] {
            preferences::setAppearance(appearance);
            applyTheme(appearance.value_or(m_desktopAppearance));
        });
        action->setCheckable(true);
        action->setChecked(look.second == preferences::appearance());
        group->addAction(action);
    }
    menu->addSeparator();
    addLanguageMenu(*menu);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Help on This Page"), Qt::Key_F1, this, &MainWindow::showHelp);
    addLessons(*menu->addMenu(tr("&Lessons")));
    menu->addSeparator();
    menu->addAction(tr("&About Semblance"), this, [this] {
        QMessageBox::about(
            this, tr("About Semblance"),
            tr("Semblance %1\n\nTurns confidential business microdata into synthetic data that "
               "passes its edits.\n\nFree software under the GNU General Public License, "
               "version 3, with no warranty.")
                .arg(version()));
    });
    menu->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
}

} // namespace semblance
