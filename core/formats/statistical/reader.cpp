#include "core/base/tr.h"
#include "core/formats/cell_text.h"
#include "core/formats/statistical/statistical.h"
#include "core/formats/statistical/variables.h"

#include <QDir>

#include <readstat.h>

#include <charconv>
#include <ranges>

namespace semblance {
namespace {

using Parse = readstat_error_t (*)(readstat_parser_t*, const char*, void*);

struct Dialect {
    const char* suffix;
    Maker maker;
    Parse parse;
};

constexpr auto dialects = std::to_array<Dialect>({{"sas7bdat", Maker::Sas, readstat_parse_sas7bdat},
                                                  {"xpt", Maker::Sas, readstat_parse_xport},
                                                  {"dta", Maker::Stata, readstat_parse_dta},
                                                  {"sav", Maker::Spss, readstat_parse_sav},
                                                  {"zsav", Maker::Spss, readstat_parse_sav},
                                                  {"por", Maker::Spss, readstat_parse_por}});

double numberOf(readstat_value_t value) {
    if (readstat_value_is_tagged_missing(value) != 0) {
        return codeOfLetter(readstat_value_tag(value));
    }
    double number = readstat_value_is_system_missing(value) != 0 ? gap : readstat_double_value(value);
    if (readstat_value_type(value) == READSTAT_TYPE_FLOAT && std::isfinite(number)) {
        // Stata's float 0.1 is meant as 0.1, not as 0.10000000149.
        std::array<char, 32> text{};
        std::from_chars(text.begin(), std::to_chars(text.begin(), text.end(), float(number)).ptr, number);
    }
    return std::isfinite(number) ? number + 0.0 : gap;
}

class Reader {
public:
    Reader(VariableFile& file, const ImportOptions& options, const Task& task)
        : m_file(file), m_options(options), m_task(task) {}

    void read(const QString& path, Parse parse, std::optional<std::size_t> mostRecords) {
        const std::unique_ptr<readstat_parser_t, void (*)(readstat_parser_t*)> parser(readstat_parser_init(),
                                                                                      readstat_parser_free);
        if (parse != readstat_parse_sas7bcat) {
            readstat_set_metadata_handler(parser.get(), handle<&Reader::takeCounts, readstat_metadata_t*>);
        }
        readstat_set_variable_handler(parser.get(),
                                      handle<&Reader::takeVariable, int, readstat_variable_t*, const char*>);
        readstat_set_value_handler(parser.get(),
                                   handle<&Reader::takeValue, int, readstat_variable_t*, readstat_value_t>);
        readstat_set_value_label_handler(
            parser.get(), handle<&Reader::takeLabel, const char*, readstat_value_t, const char*>);
        readstat_set_progress_handler(parser.get(), handle<&Reader::takeProgress, double>);
        readstat_set_row_limit(parser.get(), long(mostRecords.value_or(0)));
        const QByteArray encoding = m_options.encoding.toUtf8();
        if (!encoding.isEmpty()) {
            readstat_set_file_character_encoding(parser.get(), encoding.constData());
        }
        const readstat_error_t error = parse(parser.get(), QFile::encodeName(path).constData(), this);
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        if (error == READSTAT_ERROR_UNSUPPORTED_CHARSET || error == READSTAT_ERROR_CONVERT_BAD_STRING) {
            refuseText();
        }
        const bool ragged = std::ranges::any_of(m_file.variables, [&](const Variable& variable) {
            return variable.values.size() != m_file.variables.front().values.size();
        });
        if (error != READSTAT_OK || ragged || m_file.variables.empty()) {
            throw Error(
                Tr::tr("%1 is damaged, incomplete, or not the kind of file that its name says (%2).")
                    .arg(path, readstat_error_message(error == READSTAT_OK ? READSTAT_ERROR_PARSE : error)));
        }
    }

private:
    /// No exception may pass through ReadStat.
    template <auto member, typename... Arguments>
    static int handle(Arguments... arguments, void* context) {
        auto& self = *static_cast<Reader*>(context);
        try {
            (self.*member)(arguments...);
            return READSTAT_HANDLER_OK;
        } catch (...) {
            self.m_failure = std::current_exception();
            return READSTAT_HANDLER_ABORT;
        }
    }

    [[noreturn]] void refuseText() const {
        const std::size_t record = m_file.variables.empty() ? 0 : m_file.variables.back().values.size();
        throw Error(
            Tr::tr("%1, at or before record %2: the text is not valid in its encoding. Set the import "
                   "option encoding, for example to \"windows-1252\".")
                .arg(m_file.name, QString::number(record + 1)));
    }

    QString textOf(const char* bytes) const {
        if (!QByteArrayView(bytes).isValidUtf8()) {
            refuseText();
        }
        return QString::fromUtf8(bytes).trimmed();
    }

    void takeCounts(readstat_metadata_t* metadata) const {
        requireWithinLimits(m_file.name, std::size_t(std::max<std::int64_t>(0, metadata->row_count)),
                            std::size_t(std::max<std::int64_t>(0, metadata->var_count)));
    }

    void takeVariable(int /*index*/, readstat_variable_t* variable, const char* labelSet) {
        requireWithinLimits(m_file.name, 0, m_file.variables.size() + 1);
        m_file.variables.push_back(
            {.name = textOf(readstat_variable_get_name(variable)).normalized(QString::NormalizationForm_C),
             .description = textOf(readstat_variable_get_label(variable)),
             .format = QString::fromUtf8(readstat_variable_get_format(variable)),
             .labelSet = labelSetName(labelSet),
             .isText = readstat_variable_get_type_class(variable) == READSTAT_TYPE_CLASS_STRING});
        m_known.emplace_back();
    }

    /// A SAS variable names its labels by its format, which may end in a width.
    QByteArray labelSetName(const char* name) const {
        QByteArray plain(name);
        while (m_file.maker == Maker::Sas && !plain.isEmpty() &&
               (plain.endsWith('.') || QChar(plain.back()).isDigit())) {
            plain.chop(1);
        }
        return m_file.maker == Maker::Sas ? plain.toUpper() : plain;
    }

    void takeValue(int /*row*/, readstat_variable_t* source, readstat_value_t value) {
        const auto index = std::size_t(readstat_variable_get_index(source));
        Variable& variable = m_file.variables.at(index);
        double number = gap;
        if (!variable.isText) {
            number = numberOf(value);
        } else if (const char* bytes = readstat_string_value(value); bytes != nullptr) {
            if (const std::string text(trimmedCell(bytes)); !text.empty()) {
                const auto [entry, isNew] = m_known[index].try_emplace(text, double(variable.texts.size()));
                if (isNew) {
                    variable.texts.append(textOf(text.c_str()));
                }
                number = entry->second;
            }
        }
        if (!isGap(number) && readstat_value_is_missing(value, source) != 0) {
            ++variable.missingCodes[number];
            number = m_options.keepMissingCodes ? number : gap;
        }
        variable.values.push_back(number);
        if (variable.values.size() > recordLimit) {
            requireWithinLimits(m_file.name, variable.values.size(), 0);
        }
    }

    void takeLabel(const char* set, readstat_value_t value, const char* label) {
        const bool isText = readstat_value_type_class(value) == READSTAT_TYPE_CLASS_STRING;
        const QString code = isText ? textOf(readstat_string_value(value)) : numberText(numberOf(value));
        if (!code.isEmpty()) {
            m_file.labelSets[labelSetName(set)][code] = textOf(label);
        }
    }

    void takeProgress(double fraction) {
        m_task.throwIfCancelled();
        if (fraction > m_reported + 0.01) {
            m_reported = fraction;
            m_task.report({Tr::tr("Reading %1").arg(m_file.name), fraction});
        }
    }

    VariableFile& m_file;
    const ImportOptions& m_options;
    const Task& m_task;
    std::vector<std::unordered_map<std::string, double>> m_known;
    double m_reported = 0;
    std::exception_ptr m_failure;
};

/// SAS keeps value labels in a file of their own.
QString catalogBeside(const QFileInfo& data) {
    for (const QString& stem : {data.completeBaseName(), QString("formats")}) {
        if (const QFileInfo catalog(data.dir(), stem + ".sas7bcat"); catalog.isFile()) {
            return catalog.filePath();
        }
    }
    return {};
}

} // namespace

QStringList statisticalSuffixes() {
    return dialects | std::views::transform(&Dialect::suffix) | std::ranges::to<QStringList>();
}

Imported readStatistical(const QString& path, const ImportOptions& options, const Task& task,
                         std::optional<std::size_t> mostRecords) {
    const QFileInfo info(path);
    const Dialect& dialect = dialects.at(statisticalSuffixes().indexOf(info.suffix().toLower()));
    requirePlainSas(path);
    VariableFile file{info.fileName(), dialect.maker};
    Reader(file, options, task).read(path, dialect.parse, mostRecords);
    const bool formatted = std::ranges::any_of(
        file.variables, [](const Variable& variable) { return !variable.labelSet.isEmpty(); });
    const QString catalog = dialect.maker == Maker::Sas && formatted ? catalogBeside(info) : QString();
    if (!catalog.isEmpty()) {
        Reader(file, options, task).read(catalog, readstat_parse_sas7bcat, {});
    }
    Imported result = tableOf(std::move(file), options);
    if (!catalog.isEmpty()) {
        result.notes.prepend(Tr::tr("Value labels were taken from %1.").arg(QFileInfo(catalog).fileName()));
    }
    return result;
}

} // namespace semblance
