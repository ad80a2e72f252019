#include "ui/widgets/save_file.h"

#include "core/base/error.h"
#include "core/base/failure.h"
#include "core/base/tr.h"
#include "core/formats/table_file.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSaveFile>
#include <QtConcurrentRun>

namespace semblance {

namespace {

void showBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& message) {
    auto* box = new QMessageBox(icon, title, message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

/// The path, and the position of the chosen filter.
std::pair<QString, qsizetype> ask(QWidget* parent, const QString& name, const QStringList& filters) {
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
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    return {dialog.selectedFiles().front(),
            std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))};
}

} // namespace

QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters) {
    return ask(parent, name, filters).first;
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

void saveTable(QWidget* parent, const QString& name, const std::function<Table()>& table,
               const Codebook& codebook) {
    const std::vector<FormatInfo> formats = writableFormats();
    QStringList filters;
    for (const FormatInfo& info : formats) {
        filters.append(QString("%1 (*.%2)").arg(info.label, info.suffix));
    }
    const auto [path, filter] = ask(parent, name, filters);
    if (path.isEmpty()) {
        return;
    }
    // A suffix that was typed outranks the filter.
    const FormatInfo& chosen = formats[filter];
    const QString suffix = QFileInfo(path).suffix().toLower();
    const TableFormat format =
        suffix == chosen.suffix ? chosen.format : formatNamed(suffix).value_or(chosen.format);

    struct Outcome {
        QString failure;
        QStringList changes;
    };
    auto* saving = new QFutureWatcher<Outcome>(parent);
    QObject::connect(saving, &QFutureWatcherBase::finished, parent, [parent, saving] {
        if (const Outcome outcome = saving->result(); !outcome.failure.isEmpty()) {
            showSaveError(parent, outcome.failure);
        } else if (!outcome.changes.isEmpty()) {
            constexpr int most = 15;
            showBox(parent, QMessageBox::Information, Tr::tr("Saved with changes"),
                    outcome.changes.mid(0, most).join('\n') + (outcome.changes.size() > most ? "\n…" : ""));
        }
        saving->deleteLater();
    });
    saving->setFuture(QtConcurrent::run([target = path, format, contents = table(), codebook] {
        Outcome outcome;
        outcome.failure = failureOf([&] {
            saveConfidential(target, [&](QIODevice& file) {
                outcome.changes = writeTable(contents, format, file, codebook);
            });
        });
        return outcome;
    }));
}

void showSaveError(QWidget* parent, const QString& message) {
    showBox(parent, QMessageBox::Warning, Tr::tr("Not saved"), message);
}

} // namespace semblance
