#include "core/formats/files.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStringDecoder>

namespace semblance {
namespace {

QByteArray readBytes(const QString& path, std::optional<qint64> mostBytes) {
    if (QFileInfo(path).isDir()) {
        throw Error(Tr::tr("Cannot read %1: it is a folder.").arg(path));
    }
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        bytes = mostBytes ? file.read(*mostBytes) : file.readAll();
    }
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

} // namespace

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
    const auto failure = [&] { return Error(Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())); };
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        throw failure();
    }
    auto removal = qScopeGuard([&] { file.remove(); });
    try {
        write(file);
    } catch (const Error&) {
        if (file.error() == QFile::NoError) {
            throw;
        }
    }
    if (file.error() != QFile::NoError || !file.flush()) {
        throw failure();
    }
    removal.dismiss();
}

void writeNewFile(const QString& path, const QByteArray& bytes) {
    writeNewFile(path, [&](QIODevice& device) { device.write(bytes); });
}

} // namespace semblance
