#pragma once

#include "ui/state/run_queue.h"

#include <QWidget>

class QProgressBar;
class QPushButton;
class QStandardItemModel;

namespace semblance {

class Banner;
class PageHeading;
class TableView;
class TracePlot;

/// The chosen run while it has no results: how far each model has come, and its trace as it grows.
class ProgressView : public QWidget {
    Q_OBJECT

public:
    explicit ProgressView(RunQueue& queue, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showParts(const QueuedRun& run);
    void showTrace(const QueuedRun& run);

    RunQueue& m_queue;
    PageHeading* m_heading;
    QPushButton* m_cancel;
    QPushButton* m_retry;
    QProgressBar* m_bar;
    Banner* m_banner;
    QWidget* m_details;
    QStandardItemModel* m_parts;
    TableView* m_view;
    TracePlot* m_trace;
    int m_ticket = 0;
    std::size_t m_traced = 0;
};

} // namespace semblance
