#include "ui/synthesize/synthesize_page.h"

#include "core/engine/engine.h"
#include "core/methods/method.h"
#include "ui/synthesize/progress_view.h"
#include "ui/synthesize/result_view.h"
#include "ui/synthesize/settings_form.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/page_stack.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

namespace semblance {

SynthesizePage::SynthesizePage(Workspace& workspace, RunQueue& queue, QWidget* parent)
    : QStackedWidget(parent), m_workspace(workspace), m_queue(queue), m_form(new SettingsForm(workspace)),
      m_problem(new Banner), m_run(new QPushButton), m_right(new PageStack), m_showPanel(new QPushButton) {
    auto* none = new EmptyState(tr("Nothing to synthesize yet"), tr("Open reported data first."));
    connect(none->addButton(tr("Open Data…")), &QPushButton::clicked, this, &SynthesizePage::dataWanted);
    m_right->addWidget(new EmptyState(
        tr("No runs yet"), tr("The defaults suit most data: press Run. It works in the background, so "
                              "you can go on editing, and queue more runs.")));
    auto* content = new QWidget;
    auto* layout = new QHBoxLayout(content);
    layout->setContentsMargins(16, 8, 16, 4);
    layout->setSpacing(20);
    layout->addWidget(makeLeft());
    layout->addWidget(m_right, 1);
    addWidget(none);
    addWidget(content);

    connect(m_run, &QPushButton::clicked, this, &SynthesizePage::startRun);
    connect(&workspace, &Workspace::studyChanged, this, &SynthesizePage::showReadiness);
    connect(&workspace, &Workspace::analysisChanged, this, &SynthesizePage::showReadiness);
    connect(&queue, &RunQueue::entriesChanged, this, &SynthesizePage::showReadiness);
    connect(&queue, &RunQueue::chosenChanged, this, [this] {
        m_showPanel->setChecked(false);
        showChosenRun();
    });
    connect(m_showPanel, &QPushButton::toggled, this, &SynthesizePage::showChosenRun);
    showReadiness();
    // In pauses of their own, or they would add to all that there is to do as a run starts and ends.
    QTimer::singleShot(std::chrono::milliseconds(80), this, &SynthesizePage::buildProgressView);
    QTimer::singleShot(std::chrono::milliseconds(140), this, &SynthesizePage::buildResultView);
}

QWidget* SynthesizePage::makeLeft() {
    m_run->setObjectName("run");
    m_run->setMinimumHeight(fontMetrics().height() + 18);
    m_run->setToolTip(tr("Start a run in the background (Ctrl+R)"));
    makePrimary(m_run);
    auto* left = new QWidget;
    left->setFixedWidth(fontMetrics().horizontalAdvance('0') * 40);
    auto* layout = new QVBoxLayout(left);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(new PageHeading(tr("Synthesize")));
    layout->addWidget(m_form, 1);
    layout->addWidget(m_problem);
    m_showPanel->setObjectName("methodPanel");
    m_showPanel->setCheckable(true);
    layout->addWidget(m_showPanel);
    layout->addWidget(m_run);
    return left;
}

void SynthesizePage::startRun() {
    if (m_form->commit()) {
        m_queue.submitProject();
    }
}

void SynthesizePage::setMethodPanel(QWidget* panel, const QString& title, bool (*suits)(const Plan&)) {
    m_right->addWidget(m_panel = panel);
    m_panelSuits = suits;
    m_showPanel->setText(title);
    connect(&m_workspace, &Workspace::studyChanged, this, &SynthesizePage::showChosenRun);
    showChosenRun();
}

void SynthesizePage::showEvent(QShowEvent* event) {
    showChosenRun();
    QStackedWidget::showEvent(event);
}

void SynthesizePage::showReadiness() {
    setCurrentIndex(m_workspace.study().data.columnCount() == 0 ? 0 : 1);
    const QString error = m_workspace.analysis()->error;
    m_problem->showMessage(Banner::Kind::Error, error);
    m_run->setEnabled(error.isEmpty());
    m_run->setText(m_queue.isBusy() ? tr("Queue Another Run") : tr("Run", "verb"));
}

void SynthesizePage::buildProgressView() {
    if (m_progress == nullptr) {
        m_progress = new ProgressView(m_queue);
        m_right->addWidget(m_progress);
        m_progress->ensurePolished();
    }
}

void SynthesizePage::buildResultView() {
    if (m_result == nullptr) {
        m_result = new ResultView(m_workspace);
        m_right->addWidget(m_result);
        m_result->ensurePolished();
        connect(m_result, &ResultView::comparisonWanted, this, &SynthesizePage::comparisonWanted);
    }
}

void SynthesizePage::showChosenRun() {
    // A run can be large, so it is loaded only for someone who looks.
    const RunChoice chosen = isVisible() ? m_queue.chosen() : RunChoice();
    if (chosen.ticket != 0) {
        buildProgressView();
    }
    if (chosen.id != 0) {
        buildResultView();
    }
    if (m_result != nullptr) {
        m_result->setRun(chosen.id);
    }
    QWidget* shown = chosen.ticket != 0 ? m_progress : chosen.id != 0 ? m_result : m_right->widget(0);
    const bool suited = m_panel != nullptr && m_panelSuits(m_workspace.study().plan);
    const bool hasRun = shown != m_right->widget(0);
    m_showPanel->setVisible(suited && hasRun);
    m_right->setCurrentWidget(suited && (!hasRun || m_showPanel->isChecked()) ? m_panel : shown);
}

} // namespace semblance
