#include "ui/synthesize/progress_view.h"

#include "ui/plots/trace_plot.h"
#include "ui/synthesize/run_text.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include <ranges>

namespace semblance {
namespace {

using State = QueuedRun::State;

enum Field { Model, Share, Outcome };

constexpr int ShareRole = Qt::UserRole;

class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const int textWidth = option.fontMetrics.horizontalAdvance("100 %") + 20;
        QRect bar(option.rect.left() + 4, option.rect.center().y() - 2, option.rect.width() - textWidth - 16,
                  6);
        painter->fillRect(bar, toneColor(Tone::Grid));
        bar.setWidth(int(bar.width() * index.data(ShareRole).toDouble()));
        painter->fillRect(bar, toneColor(Tone::Accent));
    }
};

QString verdictOf(const PartProgress& part) {
    if (part.converged) {
        return convergenceText(*part.converged);
    }
    return part.trace.empty() ? ProgressView::tr("Waiting") : ProgressView::tr("Sampling");
}

} // namespace

ProgressView::ProgressView(RunQueue& queue, QWidget* parent)
    : QWidget(parent), m_queue(queue), m_heading(new PageHeading({})),
      m_cancel(new QPushButton(tr("Cancel"))), m_retry(new QPushButton(tr("Start Again"))),
      m_bar(new QProgressBar), m_banner(new Banner), m_details(new QWidget),
      m_parts(new QStandardItemModel(this)), m_view(new TableView), m_trace(new TracePlot) {
    m_cancel->setObjectName("cancel");
    m_retry->setObjectName("retry");
    m_retry->setToolTip(tr("With the plan that this run was given"));
    m_banner->setObjectName("runFailure");
    m_heading->addWidget(m_cancel);
    m_heading->addWidget(m_retry);
    m_bar->setAccessibleName(tr("Progress of the run"));
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(8);
    m_parts->setHorizontalHeaderLabels({tr("Model"), tr("Progress"), tr("Verdict")});
    m_trace->setObjectName("liveTrace");
    m_trace->setAxisTitles(tr("Sweep"), tr("Mean log density"));
    m_view->setObjectName("parts");
    m_view->setAccessibleName(tr("Progress by model"));
    m_view->setModel(m_parts);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setItemDelegateForColumn(Share, new ShareDelegate(m_view));
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->horizontalHeader()->setSectionResizeMode(Model, QHeaderView::Stretch);
    m_view->setColumnWidth(Share, 220);
    m_view->setColumnWidth(Outcome, 150);

    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins(0, 0, 0, 0);
    details->addWidget(m_view, 2);
    details->addWidget(m_trace, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(m_heading);
    layout->addWidget(m_bar);
    layout->addWidget(m_banner);
    layout->addWidget(m_details, 1);
    layout->addStretch();

    connect(m_cancel, &QPushButton::clicked, this, [this] { m_queue.cancel(m_ticket); });
    connect(m_retry, &QPushButton::clicked, this, [this] { m_queue.retry(m_ticket); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProgressView::refresh);
    for (const auto signal : {&RunQueue::entriesChanged, &RunQueue::progressed, &RunQueue::chosenChanged}) {
        connect(&queue, signal, this, &ProgressView::refresh);
    }
}

void ProgressView::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

void ProgressView::refresh() {
    const QueuedRun* run = m_queue.find(m_queue.chosen().ticket);
    if (run == nullptr || !isVisible()) {
        return;
    }
    if (run->ticket != std::exchange(m_ticket, run->ticket)) {
        m_view->clearSelection();
        m_traced = 0;
        m_trace->setTrace({});
    }
    m_heading->setTitle(stateText(run->state));
    m_heading->setSubtitle(
        run->state == State::Running
            ? tr("%1  ·  %2").arg(run->stage.isEmpty() ? tr("Starting") : run->stage, progressText(*run))
        : run->state == State::Waiting     ? tr("It starts when the runs before it have ended.")
        : run->state == State::Interrupted ? tr("The project was closed before this run had ended.")
                                           : QString());
    m_cancel->setVisible(run->isActive());
    m_retry->setVisible(!run->isActive() && run->state != State::Failed);
    m_bar->setVisible(run->isActive());
    m_bar->setValue(int(100 * run->fraction));
    m_banner->showMessage(Banner::Kind::Error, run->failure);
    m_details->setVisible(!run->parts.empty());
    showParts(*run);
    showTrace(*run);
}

void ProgressView::showParts(const QueuedRun& run) {
    m_parts->setRowCount(int(run.parts.size()));
    m_view->setMaximumHeight((m_parts->rowCount() + 1) * m_view->verticalHeader()->defaultSectionSize() + 8);
    for (int row = 0; row < m_parts->rowCount(); ++row) {
        const PartProgress& part = run.parts[row];
        const QString name =
            part.trace.empty() && part.label.isEmpty() ? tr("Model %1").arg(row + 1) : modelText(part.label);
        m_parts->setData(m_parts->index(row, Model), name);
        m_parts->setItemData(m_parts->index(row, Share),
                             {{Qt::DisplayRole, formatPercent(part.fraction, 0) + "     "},
                              {Qt::TextAlignmentRole, int(Qt::AlignRight | Qt::AlignVCenter)},
                              {ShareRole, part.fraction}});
        m_parts->setData(m_parts->index(row, Outcome), verdictOf(part));
    }
}

void ProgressView::showTrace(const QueuedRun& run) {
    if (run.parts.empty()) {
        return;
    }
    // Unless the user has picked a model, follow one until it ends, and then the latest that has something to
    // show.
    const auto hasTrace = [](const PartProgress& part) { return part.trace.size() > 1; };
    std::size_t wanted = std::min(m_traced, run.parts.size() - 1);
    if (const QModelIndexList picked = m_view->selectionModel()->selectedRows(); !picked.isEmpty()) {
        wanted = std::size_t(picked.first().row());
    } else if (const PartProgress& followed = run.parts[wanted]; followed.converged || !hasTrace(followed)) {
        const auto isSampling = [&](const PartProgress& part) { return hasTrace(part) && !part.converged; };
        const auto parts = run.parts | std::views::reverse;
        const auto next = std::ranges::any_of(parts, isSampling) ? std::ranges::find_if(parts, isSampling)
                                                                 : std::ranges::find_if(parts, hasTrace);
        wanted = next == parts.end() ? wanted : std::size_t(parts.end() - next) - 1;
    }
    const PartProgress& part = run.parts[wanted];
    if (wanted != std::exchange(m_traced, wanted) || part.trace.size() != m_trace->trace().size()) {
        m_trace->setTitle(modelText(part.label));
        m_trace->setTrace(part.trace);
    }
}

} // namespace semblance
