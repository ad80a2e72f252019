#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/formats/statistical/statistical.h"

#include <QFile>
#include <QFileInfo>

namespace semblance {
namespace {

/// The count that SAS shows as "Deleted Observations". It follows the count of rows in the row size
/// subheader, which is on the first page.
std::uint64_t deletedRows(QFile& file) {
    const QByteArray header = file.read(256).leftJustified(256, '\0');
    const bool littleEndian = header[37] != 0;
    const qint64 word = header[32] == 0x33 ? 8 : 4;
    const auto numberAt = [&](qint64 position, qint64 size) {
        QByteArray bytes = position >= 0 && file.seek(position) ? file.read(size) : QByteArray();
        if (littleEndian) {
            std::ranges::reverse(bytes);
        }
        return bytes.toHex().toULongLong(nullptr, 16);
    };
    const auto page = qint64(numberAt(header[35] == 0x33 ? 200 : 196, 4));
    const qint64 pointers = page + 4 * word + 8;
    const auto count = qint64(numberAt(pointers - 4, 2));
    for (qint64 index = 0; index < count; ++index) {
        const qint64 subheader = page + qint64(numberAt(pointers + index * 3 * word, word) & 0xFFFFFFFF);
        if (constexpr std::uint64_t rowSize = 0xF7F7F7F7;
            numberAt(subheader, 4) == rowSize || numberAt(subheader + word - 4, 4) == rowSize) {
            return numberAt(subheader + 7 * word, word);
        }
    }
    return 0;
}

void requireOneWholeMember(QFile& file, const QString& name) {
    constexpr qint64 record = 80;
    if (file.peek(record).startsWith("**COMPRESSED**")) {
        throw Error(Tr::tr("%1 was made by PROC CPORT, which only SAS reads. Save the data as sas7bdat, or "
                           "with the XPORT engine.")
                        .arg(name));
    }
    if (file.size() % record != 0) {
        throw Error(Tr::tr("%1 is incomplete, or is not a SAS transport file. Copy it again.").arg(name));
    }
    qsizetype members = 0;
    while (!file.atEnd() && file.error() == QFile::NoError) {
        members += file.read(record << 14).count("HEADER RECORD*******MEMB");
    }
    if (members > 1) {
        throw Error(Tr::tr("%1 holds %2 data sets. Export the one that you need to a file of its own.")
                        .arg(name, QString::number(members)));
    }
}

} // namespace

void requirePlainSas(const QString& path) {
    QFile file(path);
    openToRead(file);
    const QString name = QFileInfo(path).fileName();
    if (path.endsWith(".xpt", Qt::CaseInsensitive)) {
        requireOneWholeMember(file, name);
    } else if (!path.endsWith(".sas7bdat", Qt::CaseInsensitive)) {
        return;
    } else if (const std::uint64_t deleted = deletedRows(file); deleted > 0) {
        throw Error(
            Tr::tr("%1 still holds rows that were deleted in SAS (%2), and they would be read as live. "
                   "Copy it in SAS, as with \"data clean; set old; run;\", and open the copy.")
                .arg(name, QString::number(deleted)));
    }
}

} // namespace semblance
