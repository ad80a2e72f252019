#include "core/release/release.h"
#include "ui/review/review_dialogs.h"
#include "ui/review/review_page.h"
#include "ui/state/waiting.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>

namespace semblance {
namespace {

/// The further columns that the real records are to lack. Nothing if the user declines.
std::optional<QStringList> askForFineGeography(QWidget* parent, const ComparedFiles& files) {
    QDialog dialog(parent);
    dialog.setObjectName("twoFiles");
    dialog.setWindowTitle(ReviewPage::tr("Two-File Release"));
    QLabel* advice = makeLabel(ReviewPage::tr(
        "This writes two folders: the synthetic files with their locations, and the real records "
        "without them. Both are for controlled access, and nobody may have both at the same time. The "
        "real records must never be published.\n\nTick any other column of fine geography, to leave it "
        "out of the real records."));
    advice->setWordWrap(true);
    auto* list = new QListWidget;
    list->setAccessibleName(ReviewPage::tr("Columns to leave out"));
    for (const QString& name : files.columns) {
        auto* item = new QListWidgetItem(name, list);
        const bool isLocation = files.roles.location.contains(name);
        item->setCheckState(isLocation ? Qt::Checked : Qt::Unchecked);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, !isLocation));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(ReviewPage::tr("Name the Folders…"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(advice);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    dialog.resize(480, 460);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    return tickedEntries(list);
}

} // namespace

void ReviewPage::releaseTwoFiles() {
    const std::optional<QStringList> fine = askForFineGeography(this, m_assessment->files);
    const QString folder = fine ? askForNewPath(this, tr("Name a New Folder for the Synthetic Files"),
                                                tr("synthetic-with-locations"))
                                : QString();
    const QString real =
        folder.isEmpty() ? folder
                         : askForNewPath(this, tr("Name a New Folder for the Real Records (Confidential)"),
                                         tr("confidential-without-locations"));
    if (real.isEmpty()) {
        return;
    }
    // Until now the run may only have followed the policy of another.
    m_workspace.setReview(m_run, formatReview(m_review), {});
    const auto write = [folder, original = OriginalRelease{real, *fine}, assessment = m_assessment,
                        review = m_review](const Task& task) {
        release(*assessment, review, folder, task, original);
    };
    waitFor(
        this, tr("Releasing the files"), write,
        announcement(
            tr("Release run %1 to %2, and its real records to %3").arg(QString::number(m_run), folder, real),
            tr("The synthetic files are in %1, and the real records in %2. Give access to one at a time, "
               "and never publish the second.")
                .arg(folder, real)));
}

} // namespace semblance
