#include "ui/state/waiting.h"

#include "ui/widgets/page_parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace semblance {
namespace {

/// QProgressDialog would pump events from within a reply, and close before the work has stopped.
class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* parent, const QString& label) : QDialog(parent), bar(new QProgressBar) {
        setWindowTitle(label);
        setMinimumWidth(380);
        bar->setRange(0, 0);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makeLabel(label));
        layout->addWidget(bar);
        layout->addWidget(buttons);
        QTimer::singleShot(250, this, [this] {
            if (job.isRunning()) {
                open();
            }
        });
    }

    void reject() override { job.cancel(); }

    void end() {
        hide();
        deleteLater();
    }

    QProgressBar* bar;
    Job job;
};

} // namespace

void waitFor(QWidget* parent, const QString& label, std::function<void(const Task&)> work,
             std::function<void()> finished) {
    auto* dialog = new WaitingDialog(parent, label);
    const auto failed = [dialog, parent, label](const QString& message) {
        dialog->end();
        showFailure(parent, label, message);
    };
    const auto progressed = [dialog](const Progress& progress) {
        dialog->bar->setRange(0, 100);
        dialog->bar->setValue(int(100 * progress.fraction));
    };
    dialog->job.start(std::move(work),
                      [dialog, finished = std::move(finished)] {
                          dialog->end();
                          finished();
                      },
                      {.failed = failed, .cancelled = [dialog] { dialog->end(); }, .progress = progressed});
}

void showFailure(QWidget* parent, const QString& title, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace semblance
