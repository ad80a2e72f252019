#include "core/formats/statistical/statistical.h"

#include <QRegularExpression>
#include <QSet>

namespace semblance {
namespace {

struct NameRules {
    QRegularExpression illegal;
    QRegularExpression needsPrefix; ///< a reserved word, or a start that is not allowed
    qsizetype characters;
    qsizetype bytes;
    bool ascii = false;
    Qt::CaseSensitivity letterCase = Qt::CaseInsensitive;
};

NameRules rulesOf(TableFormat format) {
    using Pattern = QRegularExpression;
    if (format == TableFormat::Stata) {
        return {.illegal = Pattern(R"([^\p{L}0-9_]+)"),
                .needsPrefix =
                    Pattern(R"(^(\d|$|str\d)|^(_all|_b|byte|_coef|_cons|double|float|if|in|int|long|)"
                            R"(_n|_N|_pi|_pred|_rc|_se|_skip|strL|using|with)$)"),
                .characters = 32,
                .bytes = 128,
                .letterCase = Qt::CaseSensitive};
    }
    if (format == TableFormat::Spss) {
        return {Pattern(R"([^\p{L}0-9_.@$#]+|\.$)"),
                Pattern(R"((?i)^(?![\p{L}@])|^(all|and|by|eq|ge|gt|le|lt|ne|not|or|to|with)$)"), 64, 64};
    }
    const qsizetype length = format == TableFormat::Xpt5 ? 8 : 32;
    return {Pattern("[^A-Za-z0-9_]+"), Pattern(R"((?i)^(\d|$)|^_(n|error|numeric|character|all)_$)"), length,
            length, true};
}

QString mended(QString name, const NameRules& rules, const QString& ending = {}) {
    static const QRegularExpression accents(R"(\p{M})");
    if (rules.ascii) {
        name = name.normalized(QString::NormalizationForm_KD).remove(accents);
    }
    name.replace(rules.illegal, "_");
    if (name.contains(rules.needsPrefix)) {
        name.prepend('v');
    }
    return cutToBytes(name.left(rules.characters - ending.size()), rules.bytes - ending.size()) + ending;
}

} // namespace

QString cutToBytes(QString text, qsizetype bytes) {
    text.truncate(bytes);
    while (text.toUtf8().size() > bytes || (!text.isEmpty() && text.back().isHighSurrogate())) {
        text.chop(1);
    }
    return text;
}

QStringList allowedNames(const QStringList& names, TableFormat format) {
    const NameRules rules = rulesOf(format);
    QSet<QString> taken;
    const auto take = [&](const QString& name) {
        const qsizetype before = taken.size();
        taken.insert(rules.letterCase == Qt::CaseSensitive ? name : name.toUpper());
        return taken.size() > before;
    };
    QStringList allowed;
    for (const QString& name : names) {
        allowed.append(mended(name, rules) == name && take(name) ? name : QString());
    }
    for (qsizetype index = 0; index < names.size(); ++index) {
        for (int number = 1; allowed[index].isEmpty(); ++number) {
            const QString name =
                mended(names[index], rules, number == 1 ? QString() : '_' + QString::number(number));
            allowed[index] = take(name) ? name : QString();
        }
    }
    return allowed;
}

} // namespace semblance
