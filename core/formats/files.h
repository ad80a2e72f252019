#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

class QFile;
class QIODevice;

namespace semblance {

/// Throws an Error that says why the file cannot be read.
void openToRead(QFile& file);

/// The text of a file as valid UTF-8, without a byte-order mark. `encoding` is empty or a name such as
/// windows-1252. With `mostBytes`, a longer file is cut at the end of a line. Throws an Error.
QByteArray readUtf8(const QString& path, const QString& encoding = {}, std::optional<qint64> mostBytes = {});

/// The text of a plan or rule file, with Unix line ends. Throws an Error.
QString readTextFile(const QString& path);

/// Creates a file that only its owner can read. Throws an Error, and leaves no file, if one of that name
/// exists or not everything can be written.
void writeNewFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeNewFile(const QString& path, const QByteArray& bytes);

/// As `writeNewFile`, and the file has its name only once it is whole, so that not even a kill leaves a part.
void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write);

} // namespace semblance
