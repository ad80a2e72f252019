#include "core/formats/files.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/write_all.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStringDecoder>
#include <QTemporaryFile>

namespace semblance {
namespace {

QByteArray readBytes(const QString& path, std::optional<qint64> mostBytes) {
    QFile file(path);
    openToRead(file);
    QByteArray bytes = mostBytes ? file.read(*mostBytes) : file.readAll();
    if (file.error() != QFile::NoError) {
        throw Error(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    return bytes;
}

void requireUtf8Text(const QByteArray& text, const QString& path) {
    if (text.contains('\0')) {
        throw Error(Tr::tr("%1 is not a text file. Save it as CSV or plain text, in UTF-8.").arg(path));
    }
    if (text.isValidUtf8()) {
        return;
    }
    const qsizetype line =
        text.first(QString::fromUtf8(text).section(QChar::ReplacementCharacter, 0, 0).toUtf8().size())
            .count('\n') +
        1;
    throw Error(
        Tr::tr("%1, line %2: the text is not valid UTF-8. Save the file as UTF-8 or, for data, set the "
               "import option encoding, for example to \"windows-1252\".")
            .arg(path, QString::number(line)));
}

Error writeFailure(const QString& path, const QFile& file) {
    return Error(Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
}

void fill(const QString& path, QFile& file, const std::function<void(QIODevice&)>& write) {
    try {
        write(file);
    } catch (const Error&) {
        if (file.error() == QFile::NoError) {
            throw;
        }
    }
    if (file.error() != QFile::NoError || !file.flush()) {
        // A flush that writes only a part does not learn why, but the next one does.
        file.flush();
        throw writeFailure(path, file);
    }
}

} // namespace

void openToRead(QFile& file) {
    if (QFileInfo(file).isDir()) {
        throw Error(Tr::tr("Cannot read %1: it is a folder.").arg(file.fileName()));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Tr::tr("Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
    }
}

QByteArray readUtf8(const QString& path, const QString& encoding, std::optional<qint64> mostBytes) {
    QByteArray text = readBytes(path, mostBytes);
    const bool cut = mostBytes && text.size() == *mostBytes;
    if (const auto marked = QStringConverter::encodingForData(text)) {
        text = *marked == QStringConverter::Utf8 ? text.remove(0, 3)
                                                 : QString(QStringDecoder(*marked)(text)).toUtf8();
    } else if (!encoding.isEmpty()) {
        QStringDecoder decoder(encoding.toUtf8().constData());
        if (!decoder.isValid()) {
            throw Error(Tr::tr("The encoding \"%1\" is unknown. Examples are \"UTF-8\" and \"windows-1252\".")
                            .arg(encoding));
        }
        text = QString(decoder(text)).toUtf8();
        if (decoder.hasError()) {
            throw Error(Tr::tr("%1 is not valid text in the encoding \"%2\".").arg(path, encoding));
        }
    }
    if (cut) {
        text.truncate(std::max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
    }
    requireUtf8Text(text, path);
    return text;
}

QString readTextFile(const QString& path) {
    return QString::fromUtf8(readUtf8(path)).replace("\r\n", "\n").replace('\r', '\n');
}

void writeNewFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        throw writeFailure(path, file);
    }
    auto removal = qScopeGuard([&] { file.remove(); });
    fill(path, file, write);
    removal.dismiss();
}

void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    if (const QFileInfo info(path); info.exists() || info.isSymLink()) {
        throw Error(Tr::tr("%1 already exists, and is left as it is. Choose a new name.").arg(path));
    }
    // It is made in the folder of `path`, and on most file systems has no name at all until it is renamed.
    QTemporaryFile file(QFileInfo(path).absoluteFilePath() + ".XXXXXX.partial");
    if (!file.open()) {
        throw writeFailure(path, file);
    }
    fill(path, file, write);
    if (!file.rename(path)) {
        throw writeFailure(path, file);
    }
    file.setAutoRemove(false);
}

void writeNewFile(const QString& path, const QByteArray& bytes) {
    writeNewFile(path,
                 [&](QIODevice& device) { writeAll(device, bytes.constData(), std::size_t(bytes.size())); });
}

} // namespace semblance
