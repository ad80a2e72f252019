#include "core/formats/cell_text.h"
#include "tests/fuzz/fuzz.h"

#include <QBuffer>

using namespace semblance;

/// Any text is refused with an Error, or gives a table whose numbers survive being written and read.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string_view text(bytes, size);
    if (const CellReading cell = readCell(text, '.'); cell.plain && !text.starts_with(typedNumberMark)) {
        fuzz::require(numberText(cell.value).toStdString() == text,
                      "a plain number is written as it was read");
    }
    if (text.find('\0') != std::string_view::npos || !QByteArrayView(text).isValidUtf8()) {
        return -1;
    }
    Table table;
    try {
        table = readCsvText(text, {"input"}, {}).table;
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty(), "a refusal says why");
        return 0;
    }
    Table numbers;
    for (const Column& column : table.columns()) {
        if (column.isNumber()) {
            numbers.set(column.renamed(QString("c%1").arg(numbers.columnCount())));
        } else {
            fuzz::require(QStringList(column.labels()).removeDuplicates() == 0, "labels are distinct");
        }
    }
    if (numbers.columnCount() > 0) {
        QBuffer written;
        written.open(QIODevice::WriteOnly);
        writeCsv(numbers, written);
        fuzz::require(
            readCsvText(written.data().toStdString(), {"output"}, roundTripOptions(numbers)).table == numbers,
            "numbers survive");
    }
    return 0;
}
