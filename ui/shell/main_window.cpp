#include "ui/shell/main_window.h"

#include "core/engine/engine.h"
#include "ui/compare/compare_page.h"
#include "ui/data/data_page.h"
#include "ui/edits/edits_page.h"
#include "ui/privacy/privacy_pages.h"
#include "ui/review/review_page.h"
#include "ui/shell/page_rail.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_commands.h"
#include "ui/shell/welcome_page.h"
#include "ui/synthesize/runs_panel.h"
#include "ui/synthesize/synthesize_page.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_stack.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QStatusBar>
#include <QTimer>

namespace semblance {
namespace {

QString droppedFile(const QMimeData& dropped) {
    return dropped.urls().size() == 1 ? dropped.urls().first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_desktopAppearance(currentAppearance()), m_queue(m_workspace, executeTrial),
      m_commands(new ProjectCommands(m_workspace, m_queue, this)), m_pageActions(new QActionGroup(this)) {
    applyTheme(preferences::appearance().value_or(m_desktopAppearance));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(makeBody());
    m_storage = makeLabel({}, TextStyle::Muted);
    m_storage->setObjectName("storage");
    m_storage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_storage->setIndent(8);
    statusBar()->addWidget(m_storage, 1);
    statusBar()->setSizeGripEnabled(false);
    addPages();
    addFileMenu();
    addEditMenu();
    addRunMenu();
    addViewMenu();
    addHelpMenu();
    new QShortcut(Qt::SHIFT | Qt::Key_F10, this, &openContextMenu);

    connect(&m_workspace, &Workspace::projectReplaced, this, &MainWindow::showProject);
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(50);
    connect(&m_workspace, &Workspace::analysisChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &MainWindow::prepareEdits);
    connect(&m_workspace, &Workspace::storageChanged, this, &MainWindow::showStorage);
    connect(&m_workspace, &Workspace::failed, this,
            [this](const QString& message) { m_banner->showMessage(Banner::Kind::Error, message); });
    connect(m_commands, &ProjectCommands::message, m_banner, &Banner::showMessage);
    connect(m_commands, &ProjectCommands::runOpened, this, [this] { showPage(Page::Synthesize); });
    connect(m_commands, &ProjectCommands::busyChanged, this, [this](bool busy) {
        centralWidget()->setDisabled(busy);
        menuBar()->setDisabled(busy);
        setAcceptDrops(!busy);
        busy ? setCursor(Qt::BusyCursor) : unsetCursor();
        m_stack->currentWidget()->setFocus();
    });
    if (!restoreGeometry(preferences::windowGeometry())) {
        resize(QSize(1366, 860).boundedTo(screen()->availableSize()));
    }
    showProject();
    showStorage();
}

MainWindow::~MainWindow() {
    // The pages and actions refer to the workspace, which as a member goes before any child.
    m_workspace.disconnect();
    delete takeCentralWidget();
}

void MainWindow::addPages() {
    addPage(Page::Welcome, tr("&Welcome"), "welcome", [this] { return new WelcomePage(*m_commands); });
    addPage(Page::Data, tr("&Data"), "data", [this] {
        auto* page = new DataPage(m_workspace);
        connect(page, &DataPage::dataWanted, m_commands, &ProjectCommands::askForData);
        return page;
    });
    addPage(Page::Edits, tr("&Edits"), "edits", [this] {
        auto* page = new EditsPage(m_workspace);
        connect(page, &EditsPage::dataWanted, m_commands, &ProjectCommands::askForData);
        return page;
    });
    addPage(Page::Synthesize, tr("&Synthesize"), "synthesize", [this] {
        auto* page = new SynthesizePage(m_workspace, m_queue);
        addPrivacy(*page, m_workspace);
        connect(page, &SynthesizePage::dataWanted, m_commands, &ProjectCommands::askForData);
        connect(page, &SynthesizePage::comparisonWanted, this, [this] {
            showPage(Page::Compare);
            static_cast<ComparePage*>(m_pages[Page::Compare].widget)->showRun(m_queue.chosen().id);
        });
        return page;
    });
    addPage(Page::Compare, tr("&Compare"), "compare", [this] {
        auto* page = new ComparePage(m_workspace);
        addPrivacy(*page);
        connect(page, &ComparePage::runShown, this, &MainWindow::markRun);
        connect(page, &ComparePage::synthesisWanted, this, [this] { showPage(Page::Synthesize); });
        return page;
    });
    addPage(Page::Review, tr("&Review"), "review", [this] {
        auto* page = new ReviewPage(m_workspace);
        connect(page, &ReviewPage::runShown, this, &MainWindow::markRun);
        connect(page, &ReviewPage::synthesisWanted, this, [this] { showPage(Page::Synthesize); });
        return page;
    });
}

void MainWindow::addPage(Page page, const QString& title, const QString& icon,
                         std::function<QWidget*()> make) {
    QAction* action = m_pageActions->addAction(title);
    action->setCheckable(true);
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + int(page)));
    action->setToolTip(action->iconText() + "  " + action->shortcut().toString(QKeySequence::NativeText));
    connect(action, &QAction::triggered, this, [this, page] { showPage(page); });
    m_rail->addPage(action, icon);
    m_pages[page] = {action, std::move(make)};
}

MainWindow::PageSlot& MainWindow::built(Page page) {
    PageSlot& slot = m_pages[page];
    if (slot.widget == nullptr) {
        slot.widget = slot.make();
        m_stack->addWidget(slot.widget);
    }
    return slot;
}

void MainWindow::prepareEdits() {
    if (m_pages[Page::Edits].wasShown || !isVisible() || m_queue.isBusy() ||
        !m_workspace.analysis()->problem) {
        return;
    }
    // Nothing is painted in between, but the page is laid out and starts work on its pictures.
    QWidget& page = *built(Page::Edits).widget;
    page.setGeometry(m_stack->rect());
    page.show();
    page.hide();
}

void MainWindow::showPage(Page page) {
    PageSlot& slot = built(page);
    slot.wasShown = true;
    m_current = page;
    slot.action->setChecked(true);
    m_stack->setCurrentWidget(slot.widget);
    slot.widget->setFocus();
}

void MainWindow::markRun(qint64 run) {
    // A run under way stays chosen, so that its result is shown when it ends.
    if (const QueuedRun* queued = m_queue.find(m_queue.chosen().ticket);
        queued == nullptr || !queued->isActive()) {
        m_queue.choose({.id = run});
    }
}

void MainWindow::showChosenRun() {
    const RunId run = m_queue.chosen().id;
    if (auto* compare = qobject_cast<ComparePage*>(m_stack->currentWidget());
        compare != nullptr && run != 0) {
        compare->showRun(run);
    } else if (auto* review = qobject_cast<ReviewPage*>(m_stack->currentWidget());
               review != nullptr && run != 0) {
        review->showRun(run);
    } else {
        showPage(Page::Synthesize);
    }
}

QWidget* MainWindow::makeBody() {
    auto* runs = new RunsPanel(m_workspace, m_queue);
    connect(runs, &RunsPanel::opened, this, &MainWindow::showChosenRun);
    m_rail = new PageRail(runs);
    m_stack = new PageStack;
    m_banner = new Banner;
    m_banner->setObjectName("windowBanner");
    connect(m_banner->addButton(tr("Dismiss")), &QPushButton::clicked, m_banner, &Banner::clear);
    auto* leaving = new Banner;
    connect(leaving->addButton(tr("Keep It Open")), &QPushButton::clicked, m_commands,
            &ProjectCommands::stay);
    connect(m_commands, &ProjectCommands::waitingToLeave, leaving, [leaving](bool waiting) {
        leaving->showMessage(Banner::Kind::Note,
                             waiting ? tr("This project will close when its runs have finished.")
                                     : QString());
    });

    auto* banners = new QVBoxLayout;
    banners->setContentsMargins(16, 4, 16, 0);
    banners->setSpacing(4);
    banners->addWidget(m_banner);
    banners->addWidget(leaving);
    auto* right = new QVBoxLayout;
    right->addLayout(banners);
    right->addWidget(m_stack, 1);
    auto* body = new QWidget;
    auto* layout = new QHBoxLayout(body);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_rail);
    layout->addLayout(right, 1);
    return body;
}

void MainWindow::showProject() {
    const Study& study = m_workspace.study();
    showPage(study.data.columnCount() == 0 ? Page::Welcome
             : m_workspace.isInReview()    ? Page::Review
                                           : Page::Data);
}

void MainWindow::showStorage() {
    const QString path = m_workspace.path();
    const QString name = QDir::toNativeSeparators(path);
    const bool hasData = m_workspace.study().data.columnCount() > 0;
    for (QAction* action : std::as_const(m_needData)) {
        action->setEnabled(hasData);
    }
    if (!path.isEmpty() && path != std::exchange(m_recentPath, path)) {
        preferences::addRecentProject(path);
    }
    const QString title = path.isEmpty() ? m_workspace.study().dataName : QFileInfo(path).completeBaseName();
    setWindowTitle(title.isEmpty() ? tr("Semblance") : tr("%1 – Semblance").arg(title));
    m_storage->setText(!hasData         ? QString()
                       : path.isEmpty() ? tr("This project is in memory only. File > Save Project keeps it.")
                       : m_workspace.isStoring()      ? tr("Saving to %1…").arg(name)
                       : m_workspace.hasUnsavedWork() ? tr("Not all changes could be saved to %1").arg(name)
                                                      : tr("Saved in %1 (confidential)").arg(name));
}

bool MainWindow::focusNextPrevChild(bool next) {
    return tabThrough(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (std::exchange(m_mayClose, false) || m_commands->isSafeToLeave()) {
        preferences::setWindowGeometry(saveGeometry());
        event->accept();
        return;
    }
    event->ignore();
    m_commands->leaveThen([this] {
        m_mayClose = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the file came from does not wait for our dialogs.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event->mimeData())] { m_commands->openFile(path); },
        Qt::QueuedConnection);
}

} // namespace semblance
