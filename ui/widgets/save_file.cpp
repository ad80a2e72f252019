#include "ui/widgets/save_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSaveFile>

namespace semblance {

QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters) {
    QFileDialog dialog(parent, Tr::tr("Save as a confidential file"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto takeSuffix = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, takeSuffix);
    takeSuffix(filters.front());
    static const QRegularExpression unsafe("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    dialog.selectFile(Tr::tr("confidential-%1").arg(name.toLower().replace(unsafe, "-")));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

void saveConfidential(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
        write(file);
        if (file.commit()) {
            return;
        }
    }
    throw Error(Tr::tr("%1 cannot be saved: %2.").arg(path, file.errorString()));
}

void showSaveError(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, Tr::tr("Not saved"), message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace semblance
