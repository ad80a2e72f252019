#include "core/base/failure.h"
#include "core/engine/amounts.h"
#include "core/project/bundle.h"
#include "core/release/release.h"
#include "core/release/review_report.h"
#include "ui/report/report_file.h"
#include "ui/review/review_dialogs.h"
#include "ui/review/review_page.h"
#include "ui/state/waiting.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/save_file.h"

#include <QComboBox>
#include <QFileDialog>

// What the officer can do on the Review page.

namespace semblance {

void ReviewPage::record(const QString& action, const std::function<Review()>& decide) {
    if (m_assessment == nullptr) {
        return;
    }
    const QString failure = failureOf([&] { m_review = decide(); });
    m_message->showMessage(Banner::Kind::Error, failure);
    if (!failure.isEmpty()) {
        return;
    }
    m_workspace.setReview(m_run, formatReview(m_review), action);
    if (m_review.policy.sensitivity == m_assessment->risk.sensitivity) {
        rejudge();
    } else {
        measure(std::make_shared<const Run>(m_assessment->run));
    }
}

void ReviewPage::askForPolicy() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Load a Policy"), {}, tr("Policy (*.toml)"));
    if (!path.isEmpty()) {
        auto policy = std::make_shared<Policy>();
        waitFor(
            this, tr("Reading the policy"), [policy, path](const Task&) { *policy = readPolicy(path); },
            [this, policy] { setPolicy(*policy); });
    }
}

void ReviewPage::setPolicy(const Policy& policy) {
    record(tr("Judge run %1 by: %2").arg(QString::number(m_run), policy.title()), [&] {
        Review review = m_review;
        review.policy = policy;
        return review;
    });
}

void ReviewPage::savePolicy() {
    if (const QString path = askWhereToSave(this, tr("policy"), {tr("Policy (*.toml)")}); !path.isEmpty()) {
        const auto write = [path, text = formatPolicy(m_review.policy).toUtf8()](const Task&) {
            saveConfidential(path, [&text](QIODevice& device) { device.write(text); });
        };
        waitFor(this, tr("Saving the policy"), write, [] {});
    }
}

void ReviewPage::overrideRule() {
    const Finding finding = *chosenFinding();
    if (const QString reason = askForReason(this, finding); !reason.isEmpty()) {
        record(tr("Override %1 for run %2: %3").arg(finding.key, QString::number(m_run), reason),
               [&] { return withOverride(m_review, *m_assessment, m_judgement, finding.key, reason); });
    }
}

void ReviewPage::withdrawOverride() {
    const QString key = chosenFinding()->key;
    record(tr("Withdraw the override of %1 for run %2").arg(key, QString::number(m_run)), [&] {
        Review review = m_review;
        std::erase_if(review.overrides, [&key](const Override& each) { return each.rule == key; });
        return review;
    });
}

void ReviewPage::signOff() {
    if (confirmSignOff(this)) {
        record(tr("Sign off run %1").arg(m_run),
               [this] { return withSignOff(m_review, *m_assessment, m_judgement); });
    }
}

std::function<void()> ReviewPage::announcement(const QString& action, const QString& message) {
    return [this, action, message] {
        m_workspace.log(action);
        m_message->showMessage(Banner::Kind::Note, message);
    };
}

void ReviewPage::saveReport() {
    const QString path = askWhereToSave(this, tr("review of run %1").arg(m_run),
                                        {tr("PDF document (*.pdf)"), tr("Web page (*.html)")});
    if (path.isEmpty()) {
        return;
    }
    const auto write = [path, assessment = m_assessment, review = m_review](const Task& task) {
        const Judgement judgement = judge(*assessment, review, readLedger(ledgerPath(review.policy)));
        const Utility utility =
            measureUtility(withoutSpecialCodes(assessment->files, assessment->run.study), {}, task);
        const QByteArray bytes = reportBytes(reviewReport(*assessment, utility, review, judgement), path);
        saveConfidential(path, [&bytes](QIODevice& device) { device.write(bytes); });
    };
    waitFor(this, tr("Writing the report"), write,
            announcement(tr("Save the report on run %1 to %2").arg(QString::number(m_run), path),
                         tr("The confidential report is in %1.").arg(path)));
}

void ReviewPage::sendForReview() {
    const QString path = askForNewPath(this, tr("Save a Bundle for the Reviewer (Confidential)"),
                                       tr("confidential-run-%1-for-review").arg(m_run), "semblance");
    if (path.isEmpty()) {
        return;
    }
    const auto write = [path, assessment = m_assessment, review = m_review, title = tr("Run %1").arg(m_run)](
                           const Task&) { writeBundle(assessment->run, title, review, path); };
    waitFor(
        this, tr("Writing the bundle"), write,
        announcement(
            tr("Send run %1 for review in %2").arg(QString::number(m_run), path),
            tr("The bundle is in %1. It holds the reported data, and only you can read it: hand it to the "
               "reviewer as you would the data. They open it as a project.")
                .arg(path)));
}

void ReviewPage::releaseFiles() {
    const std::vector<FormatInfo> formats = writableFormats();
    QStringList filters;
    for (const FormatInfo& info : formats) {
        filters.append(info.label + " (*)");
    }
    QString filter = filters.front();
    const QString folder =
        QFileDialog::getSaveFileName(this, tr("Name a New Folder for the Files to Publish"), tr("release"),
                                     filters.join(";;"), &filter, QFileDialog::DontConfirmOverwrite);
    if (folder.isEmpty()) {
        return;
    }
    const TableFormat format = formats[std::max<qsizetype>(0, filters.indexOf(filter))].format;
    // Until now the run may only have followed the policy of another.
    m_workspace.setReview(m_run, formatReview(m_review), {});
    const auto write = [folder, format, assessment = m_assessment, review = m_review](const Task& task) {
        release(*assessment, review, folder, task, {}, format);
    };
    waitFor(this, tr("Releasing the files"), write,
            announcement(
                tr("Release run %1 to %2").arg(QString::number(m_run), folder),
                tr("The files in %1 may be published. The release is entered in the ledger.").arg(folder)));
}

} // namespace semblance
