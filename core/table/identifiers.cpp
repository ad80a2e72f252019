#include "core/table/identifiers.h"

#include "core/table/grouping.h"

#include <QRegularExpression>

#include <algorithm>

namespace semblance {
namespace {

/// FirmID, firm.id and "Firm id" all become "firm id".
QString wordsOf(QString name) {
    static const QRegularExpression boundary(R"((?<=\p{Ll})(?=\p{Lu})|[\W_]+)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return name.replace(boundary, " ").trimmed().toLower();
}

/// A quick test that spares most ids the sorting.
bool isPlainlyDistinct(const Column& column) {
    if (column.isNumber()) {
        const auto numbers = column.numbers();
        return std::ranges::adjacent_find(numbers, [](double a, double b) { return !(a < b); }) ==
               numbers.end();
    }
    std::vector<bool> seen(column.labels().size());
    for (const std::int32_t code : column.codes()) {
        if (code == Column::noLabel || seen[code]) {
            return false;
        }
        seen[code] = true;
    }
    return true;
}

} // namespace

bool isIdentifierName(const QString& name) {
    static const QRegularExpression pattern(
        R"(\b(id|ident|identifier|uid|key|ein|duns|siren|siret|lbdnum|ruref|entref)\b|)"
        R"(^(record|rec|row|unit|firm|company|estab|establishment|enterprise|case|obs|serial|ref|reference|respondent))"
        R"( ?(id|no|nr|num|number)$|^(record|row|obs|case|index|serial|no|nr|unnamed \d+)$)");
    return wordsOf(name).contains(pattern);
}

bool isCodeName(const QString& name) {
    static const QRegularExpression pattern(
        R"(\b(code|zip|zipcode|postcode|fips|naics|nace|isic|sic|anzsic)\d*$)");
    return isIdentifierName(name) || wordsOf(name).contains(pattern);
}

bool looksLikeIdentifier(const Column& column) {
    if (column.isNumber()) {
        return isIdentifierName(column.name()) && std::ranges::all_of(column.numbers(), [](double value) {
                   return isGap(value) || value == std::rint(value);
               });
    }
    const auto present = std::ssize(column.codes()) - std::ranges::count(column.codes(), Column::noLabel);
    return isIdentifierName(column.name()) || (present > 1 && column.labels().size() * 10 >= present * 9);
}

std::optional<std::pair<Row, Row>> findDuplicate(const Table& table, const QStringList& columns) {
    if (std::ranges::any_of(columns,
                            [&](const QString& name) { return isPlainlyDistinct(table.column(name)); })) {
        return {};
    }
    for (const std::vector<Row>& rows : groupBy(table, columns).rows) {
        if (rows.size() > 1 && !std::ranges::all_of(columns, [&](const QString& name) {
                return table.column(name).isGapAt(rows[0]);
            })) {
            return std::pair(rows[0], rows[1]);
        }
    }
    return {};
}

} // namespace semblance
