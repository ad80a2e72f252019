#include "ui/help/help_window.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/tutor.h"
#include "ui/shell/main_window.h"
#include "ui/shell/page_rail.h"
#include "ui/shell/project_commands.h"

#include <QLayout>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

// How the manual and the lessons join the window.

namespace semblance {

void MainWindow::showHelp() {
    static const std::map<Page, QString> places{{Page::Welcome, "workbench.md"},
                                                {Page::Data, "workbench.md#data"},
                                                {Page::Edits, "edits.md#the-edits-page"},
                                                {Page::Synthesize, "workbench.md#synthesize"},
                                                {Page::Compare, "compare.md"},
                                                {Page::Review, "review.md"}};
    HelpWindow::open(this,
                     m_tutor->panel()->isAncestorOf(focusWidget()) ? "lessons.md" : places.at(m_current));
}

void MainWindow::addLessons(QMenu& menu) {
    m_tutor = new Tutor(
        m_workspace, m_queue, [this](const std::function<void()>& next) { m_commands->leaveThen(next); },
        this);
    m_tutor->fillMenu(menu);
    // The window opens on a sample, where a newcomer would otherwise see nothing of the lessons.
    auto* button = new QToolButton;
    button->setText(menu.menuAction()->iconText());
    button->setMenu(&menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    button->setFixedHeight(fontMetrics().height() + 4);
    button->setMinimumWidth(button->sizeHint().width() + 16); // for its arrow
    statusBar()->addPermanentWidget(button);
    centralWidget()->layout()->addWidget(m_tutor->panel());
    connect(m_commands, &ProjectCommands::lessonWanted, m_tutor, &Tutor::start);
    connect(m_tutor->panel(), &LessonPanel::visibilityChanging, this, &MainWindow::fitRail);
}

void MainWindow::fitRail(bool besideLesson) {
    // On a small screen, a lesson takes its room from the rail before it takes any from the pages.
    const int roomyWidth = fontMetrics().horizontalAdvance('0') * 200;
    m_rail->setCompact(besideLesson && width() < roomyWidth);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    fitRail(!m_tutor->panel()->isHidden());
    QMainWindow::resizeEvent(event);
}

} // namespace semblance
