#pragma once

#include <QStringList>

namespace semblance {

/// A title as it is written inside a sentence: in small letters, unless the language gives its nouns
/// capitals.
QString inSentence(const QString& title);

/// As in "a, b, and c".
QString listInWords(QStringList names);

/// A number that is written as in a file, with the reader's decimal mark in place of the point.
QString withDecimalMark(QString number);

} // namespace semblance
