#include "ui/review/review_dialogs.h"

#include "core/base/process.h"
#include "core/base/tr.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace semblance {

QString askForReason(QWidget* parent, const Finding& finding) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Override: %1").arg(finding.title));
    auto* column = new QVBoxLayout(&dialog);
    for (const QString& text :
         {finding.ruling.reason,
          Tr::tr("Why may these files be released all the same? Your reason goes into the report "
                 "and the ledger, under the account %1.")
              .arg(userName())}) {
        QLabel* label = makeLabel(text);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    auto* reason = new QPlainTextEdit;
    reason->setObjectName("reason");
    reason->setAccessibleName(Tr::tr("Reason"));
    reason->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(Tr::tr("Override"), QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    accept->setEnabled(false);
    column->addWidget(reason, 1);
    column->addWidget(buttons);
    QWidget::setTabOrder(reason, accept);
    QObject::connect(reason, &QPlainTextEdit::textChanged, accept,
                     [=] { accept->setEnabled(!reason->toPlainText().trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.resize(560, 320);
    return dialog.exec() == QDialog::Accepted ? reason->toPlainText() : QString();
}

bool confirmSignOff(QWidget* parent) {
    QMessageBox box(
        QMessageBox::Question, Tr::tr("Sign Off"),
        Tr::tr("Sign these files off as fit to publish, under the account %1?\n\nThe sign-off lapses if the "
               "files, the policy or the overrides change.")
            .arg(userName()),
        QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* sign = box.addButton(Tr::tr("Sign Off"), QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == sign;
}

QString askForNewPath(QWidget* parent, const QString& title, const QString& suggested,
                      const QString& suffix) {
    QFileDialog dialog(parent, title, suggested, suffix.isEmpty() ? QString() : "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

} // namespace semblance
