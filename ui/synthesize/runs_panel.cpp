#include "ui/synthesize/runs_panel.h"

#include "ui/state/workspace.h"
#include "ui/synthesize/run_text.h"
#include "ui/widgets/page_parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QToolButton>

#include <ranges>

namespace semblance {

class RunsPanel::Card : public QWidget {
public:
    Card(const QString& title, const QString& line)
        : m_title(title), m_line(makeLabel(line, TextStyle::Muted)), m_grid(new QGridLayout(this)) {
        m_grid->setContentsMargins(9, 5, 4, 6);
        m_grid->setSpacing(2);
        m_grid->setColumnStretch(0, 1);
        m_grid->addWidget(makeLabel(title), 0, 0);
        m_grid->addWidget(m_line, 2, 0, 1, 2);
        m_line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QString spoken() const { return m_title + ", " + m_line->text(); }
    void addMark(QWidget* mark) { m_grid->addWidget(mark, 0, 1); }

    void showProgress(const QueuedRun& run) {
        if (m_bar == nullptr) {
            m_bar = new QProgressBar;
            m_bar->setTextVisible(false);
            m_bar->setFixedHeight(6);
            m_grid->addWidget(m_bar, 1, 0, 1, 2);
        }
        m_bar->setValue(int(100 * run.fraction));
        m_line->setText(progressText(run));
    }

private:
    QString m_title;
    QLabel* m_line;
    QGridLayout* m_grid;
    QProgressBar* m_bar = nullptr;
};

RunsPanel::RunsPanel(Workspace& workspace, RunQueue& queue, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_queue(queue), m_list(new QListWidget),
      m_none(makeLabel(tr("None yet. Start one on the Synthesize page."), TextStyle::Muted)) {
    m_list->setObjectName("runs");
    m_list->setAccessibleName(tr("Runs"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QLabel* title = makeLabel(tr("Runs"), TextStyle::Section);
    title->setContentsMargins(9, 0, 0, 0);
    m_none->setContentsMargins(9, 0, 0, 0);
    m_none->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(title);
    layout->addWidget(m_none);
    layout->addWidget(m_list, 1);

    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_list->selectedItems().isEmpty()) {
            m_queue.choose(m_rows[m_list->row(m_list->selectedItems().first())]);
        }
    });
    connect(m_list, &QListWidget::clicked, this, &RunsPanel::opened);
    connect(m_list, &QListWidget::activated, this, &RunsPanel::opened);
    connect(&queue, &RunQueue::entriesChanged, this, &RunsPanel::rebuild);
    connect(&queue, &RunQueue::progressed, this, &RunsPanel::showProgress);
    connect(&queue, &RunQueue::chosenChanged, this, &RunsPanel::showChoice);
    connect(&workspace, &Workspace::runsChanged, this, &RunsPanel::rebuild);
    rebuild();
}

void RunsPanel::rebuild() {
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_rows.clear();
    for (const QueuedRun& run : m_queue.entries() | std::views::reverse) {
        auto* card = new Card(stateText(run.state), run.isActive() ? tr("In the queue") : tr("No results"));
        auto* button = new QToolButton;
        button->setObjectName(run.isActive() ? "cancelRun" : "dismissRun");
        button->setText("×");
        button->setAutoRaise(true);
        button->setToolTip(run.isActive() ? tr("Cancel this run") : tr("Remove from the list"));
        button->setAccessibleName(button->toolTip());
        connect(button, &QToolButton::clicked, this, [this, ticket = run.ticket, active = run.isActive()] {
            active ? m_queue.cancel(ticket) : m_queue.dismiss(ticket);
        });
        card->addMark(button);
        if (run.isActive() && run.state != QueuedRun::State::Waiting) {
            card->showProgress(run);
        }
        addCard(card, {.ticket = run.ticket});
    }
    const std::vector<RunSummary> runs = m_workspace.runs();
    for (const RunSummary& run : runs | std::views::reverse) {
        auto* card =
            new Card(run.title, tr("%1, took %2").arg(startText(run.started), durationText(run.seconds)));
        if (run.stale) {
            QLabel* mark = makeLabel(tr("⚠ stale"));
            mark->setObjectName("stale");
            mark->setToolTip(tr("The data or the edits have changed since this run."));
            card->addMark(mark);
        }
        addCard(card, {.id = run.id});
    }
    m_none->setVisible(m_rows.empty());
    m_list->setFocusPolicy(m_rows.empty() ? Qt::NoFocus : Qt::StrongFocus);
    showChoice();
}

void RunsPanel::addCard(Card* card, RunChoice choice) {
    auto* item = new QListWidgetItem(m_list);
    item->setData(Qt::AccessibleTextRole, card->spoken());
    m_list->setItemWidget(item, card);
    card->show();
    item->setSizeHint({0, card->sizeHint().height()});
    m_rows.push_back(choice);
}

RunsPanel::Card* RunsPanel::cardAt(int row) const {
    return static_cast<Card*>(m_list->itemWidget(m_list->item(row)));
}

void RunsPanel::showProgress() {
    for (int row = 0; row < int(m_rows.size()); ++row) {
        const QueuedRun* run = m_queue.find(m_rows[row].ticket);
        if (run != nullptr && run->state == QueuedRun::State::Running) {
            cardAt(row)->showProgress(*run);
        }
    }
}

void RunsPanel::showChoice() {
    const QSignalBlocker quiet(m_list);
    const auto found = std::ranges::find(m_rows, m_queue.chosen());
    m_list->setCurrentRow(found == m_rows.end() ? -1 : int(found - m_rows.begin()));
}

} // namespace semblance
