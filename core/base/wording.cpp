#include "core/base/wording.h"

#include "core/base/tr.h"

#include <QLocale>

namespace semblance {

QString inSentence(const QString& title) {
    const QString noun =
        Tr::tr("noun", "any noun inside a sentence: with a capital if the language gives nouns one");
    return noun.front().isUpper() ? title : title.toLower();
}

QString listInWords(QStringList names) {
    if (names.size() < 2) {
        return names.value(0);
    }
    const QString last = names.takeLast();
    return (names.size() == 1 ? Tr::tr("%1 and %2") : Tr::tr("%1, and %2", "the end of a list"))
        .arg(names.join(", "), last);
}

QString withDecimalMark(QString number) {
    return number.replace(u'.', QLocale().decimalPoint());
}

} // namespace semblance
