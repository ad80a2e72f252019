#pragma once

#include "core/base/error.h"
#include "core/formats/csv.h"

#include <QBuffer>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

namespace semblance::test {

/// A temporary folder to put input files in.
class Scratch : public QTemporaryDir {
public:
    QString put(const QString& name, const QByteArray& bytes) const {
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            qFatal("cannot write a test file");
        }
        return file.fileName();
    }

    QByteArray get(const QString& name) const {
        QFile file(filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QStringList entries(const QString& name = ".") const {
        return QDir(filePath(name))
            .entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden, QDir::Name);
    }
};

inline Table tableOfCsv(const QByteArray& text, const ImportOptions& options = {}) {
    return readCsv(Scratch().put("data.csv", text), options).table;
}

inline QByteArray csvOf(const Table& table) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCsv(table, buffer);
    return buffer.data();
}

/// The message of the Error that `action` throws.
template <typename Action>
QString refusalOf(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return "(nothing was refused)";
}

/// Empty if the text holds the part.
inline QByteArray missIn(const QString& text, const QString& part) {
    return text.contains(part) ? QByteArray() : QString("\"%1\" is not in: %2").arg(part, text).toUtf8();
}

} // namespace semblance::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QByteArray miss = ::semblance::test::missIn(text, part);                                       \
        QVERIFY2(miss.isEmpty(), miss.constData());                                                          \
    } while (false)

#define VERIFY_REFUSED(expression, part)                                                                     \
    VERIFY_CONTAINS(::semblance::test::refusalOf([&] { expression; }), part)
