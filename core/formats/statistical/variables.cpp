#include "core/formats/statistical/variables.h"

#include "core/base/tr.h"
#include "core/formats/cell_text.h"
#include "core/formats/dates.h"
#include "core/formats/statistical/statistical.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace semblance {
namespace {

using Spelling = std::function<QString(double)>;
using ValueLabels = std::map<QString, QString>;

/// How to write the values of a format for dates or times; empty for any other format.
Spelling dateSpelling(const QString& format, Maker maker) {
    constexpr double day = 86'400;
    const auto is = [&](const char* pattern) {
        return format.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const auto since = [](QDate origin, double perDay) {
        return [=](double value) { return dateText(origin, value / perDay); };
    };
    const QDate from1960(1960, 1, 1);
    if (maker == Maker::Stata) {
        if (is("^%-?tc")) {
            return since(from1960, 1000 * day);
        }
        return is("^%-?t?d") ? since(from1960, 1) : Spelling();
    }
    if (is(R"(^(D?TIME|MTIME|HHMM|TIMEAMPM|[BE]8601TM)[\d.]*$)")) {
        return clockText;
    }
    if (maker == Maker::Spss) {
        return is("^([AEJS]?DATE|YMDHMS|MOYR|QYR|WKYR)") ? since({1582, 10, 14}, day) : Spelling();
    }
    if (is(R"(^(DATETIME|DATEAMPM|DTDATE|[BE]8601D[TNZ]|IS8601DT|NLDATM)[\d.]*$)")) {
        return since(from1960, day);
    }
    return is(R"(^(DATE|(DDMMYY|MMDDYY|YYMMDD|YYMM|MMYY|YYQ)[BCDNPS]?|MONYY|YYMON|WEEKDAT[EX]|WORDDAT[EX]|)"
              R"(JULIAN|NLDATE|[BE]8601DA|IS8601DA)[\d.]*$)")
               ? since(from1960, 1)
               : Spelling();
}

/// Two codes with one label stay two categories.
ValueLabels distinctLabels(ValueLabels labels) {
    std::erase_if(labels, [](const auto& entry) { return entry.second.isEmpty(); });
    QHash<QString, int> uses;
    for (const auto& [code, label] : labels) {
        ++uses[label];
    }
    for (auto& [code, label] : labels) {
        label = uses[label] > 1 ? QString("%1 (%2)").arg(label, code) : label;
    }
    return labels;
}

QString firstFew(const QStringList& parts) {
    constexpr int most = 5;
    return parts.mid(0, most).join(", ") + (parts.size() > most ? ", …" : "");
}

/// Turns one variable into a column.
class Converter {
public:
    Converter(Variable& variable, const VariableFile& file, const ImportOptions& options)
        : m_variable(variable), m_file(file), m_options(options),
          m_labels(distinctLabels(file.labelSets.value(variable.labelSet))) {}

    void addTo(Imported& result, std::optional<ColumnType> declared) {
        const std::vector<double> kept = makeGaps(result.notes);
        const Spelling date = m_variable.isText ? Spelling() : dateSpelling(m_variable.format, m_file.maker);
        const bool text = m_variable.isText || date || isCategory();
        if (declared.value_or(text ? ColumnType::Text : ColumnType::Number) == ColumnType::Text) {
            result.table.set(textColumn(date));
        } else {
            if (m_variable.isText) {
                readAsNumbers();
            } else if (!declared) {
                noteLabelledNumbers(result.notes);
            }
            result.table.set({m_variable.name, std::move(m_variable.values)});
        }
        if (const ColumnLabels labels{m_variable.description, m_labels, kept}; labels != ColumnLabels()) {
            result.codebook[m_variable.name] = labels;
        }
    }

private:
    QString codeOf(double value) const {
        return m_variable.isText ? m_variable.texts[qsizetype(value)] : numberText(value);
    }

    QString labelOf(double value) const {
        const auto found = m_labels.find(codeOf(value));
        return found == m_labels.end() ? QString() : found->second;
    }

    QString described(double value) const {
        const std::optional<char> letter = m_file.maker == Maker::Spss ? std::nullopt : letterOfCode(value);
        const QString code = letter ? QString('.') + *letter : codeOf(value);
        return labelOf(value).isEmpty() ? code : QString("%1 \"%2\"").arg(code, labelOf(value));
    }

    /// The values that the option `missing` names, by code or by label.
    std::set<double> namedAsMissing() const {
        QStringList codes = m_options.missing;
        for (const auto& [code, label] : m_labels) {
            if (m_options.missing.contains(label)) {
                codes.append(code);
            }
        }
        std::set<double> values;
        for (const QString& code : codes) {
            bool isNumber = false;
            const double number = code.toDouble(&isNumber);
            if (m_variable.isText || (isNumber && !isGap(number))) {
                values.insert(m_variable.isText ? double(m_variable.texts.indexOf(code)) : number);
            }
        }
        return values;
    }

    /// Returns the numeric missing codes that stay.
    std::vector<double> makeGaps(QStringList& notes) {
        const std::set<double> gaps = namedAsMissing();
        std::vector<double> kept;
        QStringList dropped;
        for (const auto& [value, count] : m_variable.missingCodes) {
            if (!m_options.keepMissingCodes) {
                dropped.append(QString("%1 (%2)").arg(described(value), QString::number(count)));
            } else if (std::cmp_not_equal(std::ranges::count(m_variable.values, value), count)) {
                throw Error(
                    Tr::tr("%1: the column \"%2\" holds both %3 and the number %4 that would stand for "
                           "it. Read its missing codes as gaps, or recode it.")
                        .arg(m_file.name, m_variable.name, described(value), numberText(value)));
            } else if (!m_variable.isText && !gaps.contains(value)) {
                kept.push_back(value);
            }
        }
        if (!dropped.isEmpty()) {
            notes.append(Tr::tr("In \"%1\", these missing codes were read as gaps: %2.")
                             .arg(m_variable.name, firstFew(dropped)));
        }
        if (!m_options.keepMissingCodes) {
            // The number that stands for a lettered gap may also be a true value, which must not take its
            // label.
            std::erase_if(m_labels, [&](const auto& entry) {
                return !m_variable.isText && m_file.maker != Maker::Spss &&
                       m_variable.missingCodes.contains(entry.first.toDouble());
            });
        }
        std::ranges::replace_if(
            m_variable.values, [&](double value) { return !isGap(value) && gaps.contains(value); }, gap);
        return kept;
    }

    std::set<double> labelledNumbers() const {
        std::set<double> numbers;
        for (const auto& [code, label] : m_labels) {
            if (const CellReading cell = readCell(code.toStdString(), '.'); !isGap(cell.value)) {
                numbers.insert(cell.value);
            }
        }
        return numbers;
    }

    bool isAnswer(double value) const {
        return !isGap(value) && !(m_options.keepMissingCodes && m_variable.missingCodes.contains(value));
    }

    /// Whether each answer has a label.
    bool isCategory() const {
        const std::set<double> labelled = labelledNumbers();
        auto answers =
            m_variable.values | std::views::filter([this](double value) { return isAnswer(value); });
        return !answers.empty() &&
               std::ranges::all_of(answers, [&](double value) { return labelled.contains(value); });
    }

    void noteLabelledNumbers(QStringList& notes) const {
        std::set<double> unseen = labelledNumbers();
        QStringList seen;
        for (auto value = m_variable.values.begin(); !unseen.empty() && value != m_variable.values.end();
             ++value) {
            if (isAnswer(*value) && unseen.erase(*value) > 0) {
                seen.append(described(*value));
            }
        }
        if (!seen.isEmpty()) {
            notes.append(
                Tr::tr("In \"%1\", these labelled values were read as numbers: %2. List any that means "
                       "no answer in the import option missing, or give the column the type text.")
                    .arg(m_variable.name, firstFew(seen)));
        }
    }

    Column textColumn(const Spelling& date) const {
        std::unordered_map<double, std::int32_t> known;
        QStringList labels;
        std::vector<std::int32_t> codes;
        codes.reserve(m_variable.values.size());
        for (const double value : m_variable.values) {
            if (isGap(value)) {
                codes.push_back(Column::noLabel);
                continue;
            }
            const auto [entry, isNew] = known.try_emplace(value, std::int32_t(labels.size()));
            if (isNew) {
                const QString label = m_options.valueLabels ? labelOf(value) : QString();
                labels.append(!label.isEmpty()          ? label
                              : date && isAnswer(value) ? date(value)
                                                        : codeOf(value));
            }
            codes.push_back(entry->second);
        }
        return mergedColumn(m_variable.name, std::move(codes), labels);
    }

    void readAsNumbers() {
        for (std::size_t row = 0; row < m_variable.values.size(); ++row) {
            double& value = m_variable.values[row];
            const QString text = isGap(value) ? QString() : codeOf(value);
            const std::optional<double> number = numberOfText(text.toStdString(), m_options.decimalMark);
            if (!number) {
                throw Error(
                    Tr::tr("%1, record %2: \"%3\" in column \"%4\" cannot be read as a number. Correct "
                           "it, or set the import option missing or decimal_mark.")
                        .arg(m_file.name, QString::number(row + 1), text.left(60), m_variable.name));
            }
            value = *number;
        }
    }

    Variable& m_variable;
    const VariableFile& m_file;
    const ImportOptions& m_options;
    ValueLabels m_labels;
};

} // namespace

double codeOfLetter(char letter) {
    const char16_t small = QChar(letter).toLower().unicode();
    return small >= 'a' && small <= 'z' ? -1001 - (small - 'a') : -1000;
}

std::optional<char> letterOfCode(double code) {
    const double index = -1001 - code;
    return index >= 0 && index < 26 && index == std::rint(index) ? std::optional(char('a' + int(index)))
                                                                 : std::nullopt;
}

Imported tableOf(VariableFile file, const ImportOptions& options) {
    QStringList names;
    for (const Variable& variable : file.variables) {
        if (names.contains(variable.name)) {
            throw Error(Tr::tr("%1: columns %2 and %3 are both named \"%4\". Rename one.")
                            .arg(file.name, QString::number(names.indexOf(variable.name) + 1),
                                 QString::number(names.size() + 1), variable.name));
        }
        names.append(variable.name);
    }
    const auto declared = declaredTypes(options, names, file.name);
    Imported result;
    for (std::size_t index = 0; index < file.variables.size(); ++index) {
        Converter(file.variables[index], file, options).addTo(result, declared[index]);
    }
    return result;
}

} // namespace semblance
