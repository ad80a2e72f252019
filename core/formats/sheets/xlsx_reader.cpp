#include "core/base/tr.h"
#include "core/formats/dates.h"
#include "core/formats/sheets/sheet_text.h"
#include "core/formats/sheets/zip.h"

#include <QDir>
#include <QRegularExpression>

// The cells of SpreadsheetML (ECMA-376, part 1). Orcus 0.17 is no use here: it silently skips inline text,
// error cells, and the formulas of sheets that were moved.

namespace semblance {
namespace {

struct Relation {
    QString id;
    QString type; ///< the last word of its address
    QString member;
};

/// What the member `owner` refers to; for no owner, what the archive does.
std::vector<Relation> relationsOf(const QString& path, const QString& owner, const Task& task) {
    const QString folder = owner.left(owner.lastIndexOf('/') + 1);
    ZippedXml part(path, folder + "_rels/" + owner.mid(folder.size()) + ".rels", task);
    std::vector<Relation> relations;
    while (part.nextElement()) {
        const QString target = part.attribute(u"Target").toString();
        relations.push_back({part.attribute(u"Id").toString(),
                             part.attribute(u"Type").toString().section('/', -1),
                             target.startsWith('/') ? target.mid(1) : QDir::cleanPath(folder + target)});
    }
    return relations;
}

QString memberOf(const std::vector<Relation>& relations, QString Relation::* field, const QString& value) {
    const auto found = std::ranges::find(relations, value, field);
    return found == relations.end() ? QString() : found->member;
}

/// Characters that XML cannot hold are written as _x000D_.
QString unescaped(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain +=
            text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

/// Text that may be in runs of different fonts. Its phonetic guide is left out.
std::string richText(ZippedXml& part) {
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!part.nextChild()) {
            --depth;
        } else if (part.at(u"t")) {
            text += part.xml().readElementText();
        } else if (part.at(u"r")) {
            ++depth;
        } else {
            part.xml().skipCurrentElement();
        }
    }
    return SheetText::textCell(unescaped(text));
}

/// What the format of a cell says about its number.
struct NumberStyle {
    enum class Kind : std::uint8_t { Plain, Date, Time };

    Kind kind = Kind::Plain;
    qsizetype digits = 0;

    static NumberStyle builtIn(int id) {
        if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) {
            return {Kind::Time};
        }
        const bool date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
        return {date ? Kind::Date : Kind::Plain};
    }

    static NumberStyle custom(QString code) {
        static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\])");
        static const QRegularExpression time("[hs]");
        static const QRegularExpression date("[dy]|mmm");
        code = code.toLower().remove(literal).section(';', 0, 0);
        if (code.contains(date) || code.contains(time)) {
            return {code.contains(date) ? Kind::Date : Kind::Time};
        }
        return {.digits = code.count('0') == code.size() ? code.size() : 0};
    }
};

class XlsxReader {
public:
    XlsxReader(QString path, const Task& task) : m_path(std::move(path)), m_task(task) {}

    void scan(const SheetChooser& choose) {
        const QString book = memberOf(relationsOf(m_path, {}, m_task), &Relation::type, "officeDocument");
        m_relations = relationsOf(m_path, book, m_task);
        ZippedXml part(m_path, book, m_task);
        while (part.nextElement()) {
            if (const QStringView from1904 = part.attribute(u"date1904"); !from1904.isEmpty()) {
                m_from1904 = from1904 == u"1" || from1904 == u"true";
            }
            if (!part.at(u"sheet")) {
                continue;
            }
            const QStringView state = part.attribute(u"state");
            if (SheetText* text =
                    choose(part.attribute(u"name").toString(), !state.isEmpty() && state != u"visible")) {
                if (!std::exchange(m_loaded, true)) {
                    loadStrings();
                    loadStyles();
                }
                readSheet(memberOf(m_relations, &Relation::id, part.attribute(u"id").toString()), *text);
            }
        }
    }

private:
    void loadStrings() {
        if (const QString member = memberOf(m_relations, &Relation::type, "sharedStrings");
            !member.isEmpty()) {
            for (ZippedXml part(m_path, member, m_task); part.nextElement();) {
                if (part.at(u"si")) {
                    m_strings.push_back(richText(part));
                }
            }
        }
    }

    void loadStyles() {
        const QString member = memberOf(m_relations, &Relation::type, "styles");
        if (member.isEmpty()) {
            return;
        }
        std::map<int, NumberStyle> custom;
        for (ZippedXml part(m_path, member, m_task); part.nextElement();) {
            if (part.at(u"numFmt")) {
                custom[part.attribute(u"numFmtId").toInt()] =
                    NumberStyle::custom(part.attribute(u"formatCode").toString());
            } else if (part.at(u"cellXfs")) {
                for (; part.nextChild(); part.xml().skipCurrentElement()) {
                    const int id = part.attribute(u"numFmtId").toInt();
                    m_styles.push_back(custom.contains(id) ? custom[id] : NumberStyle::builtIn(id));
                }
            }
        }
    }

    std::string numberCell(const QString& stored, std::size_t styleIndex) const {
        bool isNumber = false;
        const double value = stored.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value)) {
            return SheetText::textCell(stored);
        }
        const NumberStyle style = styleIndex < m_styles.size() ? m_styles[styleIndex] : NumberStyle();
        if (style.kind == NumberStyle::Kind::Plain) {
            return SheetText::numberCell(value, style.digits);
        }
        // Excel counts a 29 February 1900.
        const QDate origin = m_from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, value < 60 ? 31 : 30);
        return SheetText::textCell(style.kind == NumberStyle::Kind::Date ? dateText(origin, value)
                                                                         : clockText(value * 86'400));
    }

    /// Empty for a formula whose result the file lacks.
    std::optional<std::string> readCell(ZippedXml& part) const {
        const QString type = part.attribute(u"t").toString();
        const std::size_t style = part.attribute(u"s").toUInt();
        QString stored;
        std::string text;
        bool formula = false;
        while (part.nextChild()) {
            if (part.at(u"v")) {
                stored = part.xml().readElementText();
            } else if (part.at(u"is")) {
                text = richText(part);
            } else {
                formula = formula || part.at(u"f");
                part.xml().skipCurrentElement();
            }
        }
        if (stored.isEmpty()) {
            return formula && type != u"str" && type != u"inlineStr" ? std::nullopt : std::optional(text);
        }
        if (type == u"s") {
            const std::size_t index = stored.toUInt();
            return index < m_strings.size() ? std::optional(m_strings[index]) : std::nullopt;
        }
        if (type == u"b") {
            return stored == u"0" || stored == u"false" ? "FALSE" : "TRUE";
        }
        return type.isEmpty() || type == u"n" ? numberCell(stored, style)
                                              : SheetText::textCell(unescaped(stored));
    }

    void readSheet(const QString& member, SheetText& text) const {
        std::size_t row = 0;
        std::size_t column = 0;
        for (ZippedXml part(m_path, member, m_task); !text.isFull() && part.nextElement();) {
            if (part.at(u"row")) {
                const std::size_t given = part.attribute(u"r").toUInt();
                row = given > 0 ? given : row + 1;
                column = 0;
            } else if (part.at(u"c") && row > 0) {
                std::size_t given = 0;
                for (const QChar c : part.attribute(u"r").left(4)) {
                    given = c >= 'A' && c <= 'Z' ? given * 26 + (c.unicode() - 'A' + 1) : given;
                }
                column = given > 0 ? given : column + 1;
                const std::optional<std::string> cell = readCell(part);
                if (!cell) {
                    throw Error(
                        Tr::tr("%1, row %2, column %3: the file lacks the value of this cell. Open it "
                               "in a spreadsheet, recalculate and save it.")
                            .arg(text.source(), QString::number(row), QString::number(column)));
                }
                text.put(row - 1, column - 1, *cell);
            }
        }
    }

    QString m_path;
    const Task& m_task;
    std::vector<Relation> m_relations;
    bool m_from1904 = false;
    bool m_loaded = false;
    std::vector<std::string> m_strings;
    std::vector<NumberStyle> m_styles;
};

} // namespace

void scanXlsx(const QString& path, const SheetChooser& choose, const Task& task) {
    XlsxReader(path, task).scan(choose);
}

} // namespace semblance
