#pragma once

#include "ui/state/run_queue.h"
#include "ui/state/workspace.h"
#include "ui/widgets/theme.h"

#include <QMainWindow>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace semblance {

class Banner;
class PageRail;
class ProjectCommands;
class Tutor;

enum class Page : std::uint8_t { Welcome, Data, Edits, Synthesize, Compare, Review };

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    RunQueue& queue() { return m_queue; }
    ProjectCommands& commands() { return *m_commands; }

    void showPage(Page page);
    Page currentPage() const { return m_current; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PageSlot {
        QAction* action = nullptr;
        std::function<QWidget*()> make;
        QWidget* widget = nullptr;
        bool wasShown = false;
    };

    void addPages();
    void addPage(Page page, const QString& title, const QString& icon, std::function<QWidget*()> make);
    /// A page is built when it is first needed.
    PageSlot& built(Page page);
    /// Gets the slowest page ready while the user looks at another.
    void prepareEdits();
    /// These two keep the rail in step with the run that Compare or Review shows.
    void markRun(qint64 run);
    void showChosenRun();
    QWidget* makeBody();
    void addFileMenu();
    void addEditMenu();
    void addRunMenu();
    void addViewMenu();
    void addHelpMenu();
    void addLessons(QMenu& menu);
    void showHelp();
    void fitRail(bool besideLesson);
    void showProject();
    void showStorage();

    Appearance m_desktopAppearance;
    Workspace m_workspace;
    RunQueue m_queue;
    ProjectCommands* m_commands;
    Tutor* m_tutor = nullptr;
    PageRail* m_rail = nullptr;
    QStackedWidget* m_stack = nullptr;
    Banner* m_banner = nullptr;
    QLabel* m_storage = nullptr;
    QActionGroup* m_pageActions;
    QList<QAction*> m_needData;
    std::map<Page, PageSlot> m_pages;
    Page m_current = Page::Welcome;
    QString m_recentPath;
    bool m_mayClose = false;
};

} // namespace semblance
