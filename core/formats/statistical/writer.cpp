#include "core/base/tr.h"
#include "core/formats/cell_text.h"
#include "core/formats/statistical/statistical.h"
#include "core/formats/write_all.h"

#include <QIODevice>

#include <readstat.h>

#include <set>

namespace semblance {
namespace {

/// In bytes, but for the sizes of numbers.
struct Capacity {
    qsizetype text;
    qsizetype description;
    qsizetype valueLabel; ///< 0: the format has no value labels
    double largest;
    double smallest;
};

Capacity capacityOf(TableFormat format) {
    switch (format) {
    case TableFormat::Stata:
        return {2045, 80, 32'000, 8.98e307, 0};
    case TableFormat::Spss:
        return {32'767, 255, 120, 1.79e308, 0};
    case TableFormat::Xpt5:
        return {200, 40, 0, 9e74, 1e-78};
    default:
        return {32'767, 255, 0, 9e74, 1e-78};
    }
}

bool isInt32(double value) {
    return std::abs(value) < 2'147'483'620 && value == std::rint(value);
}

/// A column of labels as the whole numbers that the codebook gives them, if it gives each one its own.
std::optional<Column> codesOf(const Column& column, const ColumnLabels& labels) {
    if (column.isNumber() || labels.values.empty()) {
        return {};
    }
    QHash<QString, QString> codeOf;
    for (const auto& [code, label] : labels.values) {
        codeOf[label] = code;
    }
    std::vector<double> numberOf;
    for (const QString& label : column.labels()) {
        const CellReading code = readCell(codeOf.value(label, label).toStdString(), '.');
        if (!code.plain || !isInt32(code.value)) {
            return {};
        }
        numberOf.push_back(code.value);
    }
    if (std::set(numberOf.begin(), numberOf.end()).size() < numberOf.size()) {
        return {};
    }
    std::vector<double> numbers;
    for (const std::int32_t code : column.codes()) {
        numbers.push_back(code == Column::noLabel ? gap : numberOf[code]);
    }
    return Column(column.name(), std::move(numbers));
}

/// Those of `wanted` that the column holds. The labels of the others could name a record that is not here.
std::set<double> valuesHeld(const Column& column, std::set<double> wanted) {
    std::set<double> held;
    for (std::size_t row = 0; row < column.size() && !wanted.empty(); ++row) {
        if (const double value = column.numbers()[row]; !isGap(value) && wanted.erase(value) > 0) {
            held.insert(value);
        }
    }
    return held;
}

class Writer {
public:
    Writer(TableFormat format, QIODevice& device)
        : m_format(format), m_capacity(capacityOf(format)), m_device(device),
          m_writer(readstat_writer_init(), readstat_writer_free) {
        readstat_set_data_writer(m_writer.get(), [](const void* bytes, std::size_t size, void* target) {
            return ssize_t(writeAll(*static_cast<QIODevice*>(target), bytes, size));
        });
        // A fixed time, noon on 1 January 2000, makes one table give one file.
        readstat_writer_set_file_timestamp(m_writer.get(), 946'728'000);
    }

    void add(const Column& column, const QString& name, const ColumnLabels& labels) {
        Field field{m_capacity.valueLabel > 0 ? codesOf(column, labels).value_or(column) : column};
        if (field.column.isNumber()) {
            addNumbers(field, name, labels);
        } else {
            addText(field, name);
        }
        QString description = labels.description;
        if (name != column.name()) {
            m_notes.append(
                Tr::tr("The column \"%1\" is named \"%2\" in this format.").arg(column.name(), name));
            description =
                description.isEmpty() ? cutToBytes(column.name(), m_capacity.description) : description;
        }
        readstat_variable_set_label(field.variable,
                                    fitted(description, m_capacity.description, column).constData());
        m_fields.push_back(std::move(field));
    }

    QStringList write(std::size_t rows, const Task& task) {
        begin(long(rows));
        for (Row row = 0; row < rows; ++row) {
            task.throwIfCancelled();
            require(readstat_begin_row(m_writer.get()));
            for (const Field& field : m_fields) {
                require(insert(field, row));
            }
            require(readstat_end_row(m_writer.get()));
        }
        require(readstat_end_writing(m_writer.get()));
        m_notes.removeDuplicates();
        return m_notes;
    }

private:
    struct Field {
        Column column;
        readstat_variable_t* variable = nullptr;
        QByteArrayList texts;
        std::map<double, char> letters; ///< of its missing codes
    };

    QByteArray fitted(const QString& label, qsizetype bytes, const Column& column) {
        const QString cut = cutToBytes(label, bytes);
        if (cut != label) {
            m_notes.append(Tr::tr("A label of \"%1\" was cut to the %2 bytes that this format holds.")
                               .arg(column.name(), QString::number(bytes)));
        }
        return cut.toUtf8();
    }

    void addText(Field& field, const QString& name) {
        qsizetype width = 1;
        for (const QString& label : field.column.labels()) {
            field.texts.append(label.toUtf8());
            width = std::max(width, field.texts.back().size());
        }
        if (width > m_capacity.text) {
            throw Error(
                Tr::tr("The column \"%1\" holds text of %2 bytes, and this format holds at most %3. "
                       "Choose another format.")
                    .arg(field.column.name(), QString::number(width), QString::number(m_capacity.text)));
        }
        field.variable = readstat_add_variable(m_writer.get(), name.toUtf8().constData(),
                                               READSTAT_TYPE_STRING, std::size_t(width));
    }

    void addNumbers(Field& field, const QString& name, const ColumnLabels& labels) {
        bool whole = true;
        for (const double value : field.column.numbers()) {
            if (std::abs(value) > m_capacity.largest ||
                (value != 0 && std::abs(value) < m_capacity.smallest)) {
                throw Error(
                    Tr::tr("The column \"%1\" holds %2, which this format cannot. Choose another format.")
                        .arg(field.column.name(), QString::number(value)));
            }
            whole = whole && (isGap(value) || value == std::rint(value));
        }
        field.variable =
            readstat_add_variable(m_writer.get(), name.toUtf8().constData(), READSTAT_TYPE_DOUBLE, 8);
        if (m_format == TableFormat::Spss || m_format == TableFormat::Stata) {
            readstat_variable_set_format(field.variable, m_format == TableFormat::Stata ? "%16.0g"
                                                         : whole                        ? "F15.0"
                                                                                        : "F18.2");
        }
        const std::set<double> missing =
            valuesHeld(field.column, {labels.missingCodes.begin(), labels.missingCodes.end()});
        if (m_format == TableFormat::Spss) {
            declareMissing(field, missing);
        } else {
            giveLetters(field, missing);
        }
        if (m_capacity.valueLabel > 0) {
            addValueLabels(field, labels);
        }
    }

    /// SPSS takes three codes, or a range.
    void declareMissing(const Field& field, const std::set<double>& codes) {
        if (codes.size() <= 3) {
            for (const double code : codes) {
                readstat_variable_add_missing_double_value(field.variable, code);
            }
        } else if (std::ranges::none_of(field.column.numbers(), [&](double value) {
                       return value > *codes.begin() && value < *codes.rbegin() && !codes.contains(value);
                   })) {
            readstat_variable_add_missing_double_range(field.variable, *codes.begin(), *codes.rbegin());
        } else {
            throw Error(
                Tr::tr("The column \"%1\" has more than three missing codes, with answers between them, "
                       "which SPSS cannot declare. Choose another format.")
                    .arg(field.column.name()));
        }
    }

    void giveLetters(Field& field, const std::set<double>& codes) {
        char next = 'a';
        for (const double code : codes) {
            std::optional<char> letter = letterOfCode(code);
            if (!letter) {
                while (codes.contains(codeOfLetter(next)) && next <= 'z') {
                    ++next;
                }
                if (next > 'z') {
                    throw Error(
                        Tr::tr("The column \"%1\" has more missing codes than this format has letters.")
                            .arg(field.column.name()));
                }
                letter = next++;
                m_notes.append(Tr::tr("In \"%1\", the missing code %2 is .%3 in this format.")
                                   .arg(field.column.name(), numberText(code), QString(*letter)));
            }
            field.letters[code] = m_format == TableFormat::Stata ? *letter : char(*letter - 'a' + 'A');
        }
    }

    void addValueLabels(const Field& field, const ColumnLabels& labels) {
        const bool stata = m_format == TableFormat::Stata;
        std::set<double> labelled;
        for (const auto& [code, label] : labels.values) {
            if (const double value = code.toDouble();
                numberText(value) == code && (!stata || isInt32(value))) {
                labelled.insert(value);
            }
        }
        labelled = valuesHeld(field.column, labelled);
        if (labelled.empty()) {
            return;
        }
        readstat_label_set_t* set =
            readstat_add_label_set(m_writer.get(), stata ? READSTAT_TYPE_INT32 : READSTAT_TYPE_DOUBLE,
                                   ("labels" + std::to_string(m_fields.size() + 1)).c_str());
        for (const double value : labelled) {
            const QByteArray label =
                fitted(labels.values.at(numberText(value)), m_capacity.valueLabel, field.column);
            if (field.letters.contains(value)) {
                readstat_label_tagged_value(set, field.letters.at(value), label.constData());
            } else if (stata) {
                readstat_label_int32_value(set, std::int32_t(value), label.constData());
            } else {
                readstat_label_double_value(set, value, label.constData());
            }
        }
        readstat_variable_set_label_set(field.variable, set);
    }

    void begin(long rows) {
        readstat_writer_t* writer = m_writer.get();
        if (m_format == TableFormat::Stata) {
            readstat_writer_set_file_format_version(writer, 118);
            require(readstat_begin_writing_dta(writer, &m_device, rows));
        } else if (m_format == TableFormat::Spss) {
            readstat_writer_set_compression(writer, READSTAT_COMPRESS_ROWS);
            require(readstat_begin_writing_sav(writer, &m_device, rows));
        } else {
            // The format has no count of records, and fills its end with blanks.
            if (rows > 0 && std::ranges::all_of(m_fields, [&](const Field& field) {
                    return !field.column.isNumber() && field.column.isGapAt(Row(rows - 1));
                })) {
                throw Error(Tr::tr("The last record is blank, so a SAS transport file would lose it. Choose "
                                   "another format."));
            }
            readstat_writer_set_file_format_version(writer, m_format == TableFormat::Xpt5 ? 5 : 8);
            require(readstat_begin_writing_xport(writer, &m_device, rows));
        }
    }

    readstat_error_t insert(const Field& field, Row row) const {
        if (field.column.isGapAt(row)) {
            return readstat_insert_missing_value(m_writer.get(), field.variable);
        }
        if (!field.column.isNumber()) {
            return readstat_insert_string_value(m_writer.get(), field.variable,
                                                field.texts[field.column.codes()[row]].constData());
        }
        const double value = field.column.numbers()[row];
        const auto letter = field.letters.find(value);
        return letter == field.letters.end()
                   ? readstat_insert_double_value(m_writer.get(), field.variable, value)
                   : readstat_insert_tagged_missing_value(m_writer.get(), field.variable, letter->second);
    }

    void require(readstat_error_t error) const {
        if (error != READSTAT_OK) {
            throw Error(Tr::tr("Cannot write the table: %1.")
                            .arg(error == READSTAT_ERROR_WRITE ? m_device.errorString()
                                                               : readstat_error_message(error)));
        }
    }

    TableFormat m_format;
    Capacity m_capacity;
    QIODevice& m_device;
    std::unique_ptr<readstat_writer_t, void (*)(readstat_writer_t*)> m_writer;
    std::vector<Field> m_fields;
    QStringList m_notes;
};

} // namespace

QStringList writeStatistical(const Table& table, TableFormat format, QIODevice& device,
                             const Codebook& codebook, const Task& task) {
    const QStringList names = allowedNames(table.names(), format);
    Writer writer(format, device);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Column& column = table.columns()[index];
        const auto labels = codebook.find(column.name());
        writer.add(column, names[index], labels == codebook.end() ? ColumnLabels() : labels->second);
    }
    return writer.write(table.rowCount(), task);
}

} // namespace semblance
