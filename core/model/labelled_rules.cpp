#include "core/model/labelled_rules.h"

#include "core/edits/holds.h"

namespace semblance {
namespace {

using Kind = Expression::Kind;

/// Whether a comparison or a list holds when its one name has the value `code`.
bool holdsFor(const Expression& test, double code, const QString& label) {
    const auto value = [code](const Expression& part) { return part.is(Kind::Name) ? code : part.number; };
    if (test.is(Kind::In)) {
        return std::any_of(test.parts.begin() + 1, test.parts.end(), [&](const Expression& part) {
            return part.is(Kind::Text) ? part.text == label : part.number == code;
        });
    }
    for (std::size_t index = 0; index < test.comparisons.size(); ++index) {
        if (!holds(value(test.parts[index]), test.comparisons[index], value(test.parts[index + 1]))) {
            return false;
        }
    }
    return true;
}

/// The one name of a test whose other parts are numbers or, in a list, labels too.
const Expression* codedName(const Expression& test) {
    const auto count = [&](Kind kind) { return std::ranges::count(test.parts, kind, &Expression::kind); };
    const bool list = test.is(Kind::In) && test.parts.front().is(Kind::Name);
    const bool plain = count(Kind::Name) == 1 && count(Kind::Number) > 0 &&
                       1 + count(Kind::Number) + (list ? count(Kind::Text) : 0) == std::ssize(test.parts);
    return plain && (list || test.is(Kind::Compare))
               ? &*std::ranges::find(test.parts, Kind::Name, &Expression::kind)
               : nullptr;
}

} // namespace

void useLabelsForCodes(Expression& test, const Table& data, const Codebook& codebook) {
    const Expression* name = codedName(test);
    const Column* column = name != nullptr && codebook.contains(name->text) ? data.find(name->text) : nullptr;
    if (column == nullptr || column->isNumber()) {
        for (Expression& part : test.parts) {
            useLabelsForCodes(part, data, codebook);
        }
        return;
    }
    QHash<QString, QString> codeOf;
    for (const auto& [code, label] : codebook.at(name->text).values) {
        codeOf[label] = code;
    }
    if (std::ranges::none_of(column->labels(),
                             [&](const QString& label) { return codeOf.contains(label); })) {
        return;
    }
    std::vector<Expression> parts{*name};
    for (const QString& label : column->labels()) {
        bool isNumber = false;
        const double code = codeOf.value(label, label).toDouble(&isNumber);
        if (holdsFor(test, isNumber ? code : gap, label)) {
            parts.push_back({.kind = Kind::Text, .position = test.position, .text = label});
        }
    }
    if (parts.size() == 1) {
        // No record has an empty label.
        parts.push_back({.kind = Kind::Text, .position = test.position});
    }
    test = {.kind = Kind::In, .position = test.position, .parts = std::move(parts)};
}

} // namespace semblance
