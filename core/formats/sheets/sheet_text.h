#pragma once

#include "core/formats/import.h"

#include <string>

namespace semblance {

/// Gathers the cells of a sheet as tab-separated text, one line for each row, so that titles, gaps and stray
/// words are judged by the code that judges them in CSV. Cells must come in the order of reading.
class SheetText {
public:
    SheetText(QString source, std::optional<std::size_t> mostRecords)
        : m_source(std::move(source)), m_mostRecords(mostRecords) {}

    static std::string textCell(const QString& text);
    /// `digits` pads a whole number with zeros, as the sheet shows a code such as 01001.
    static std::string numberCell(double value, qsizetype digits = 0);

    /// Rows and columns count from 0. An empty cell is skipped. Throws an Error past a limit.
    void put(std::size_t row, std::size_t column, const std::string& cell);

    const QString& source() const { return m_source; }
    bool isEmpty() const { return m_rows.empty(); }
    /// Whether some row has two cells, which notes seldom do.
    bool hasColumns() const { return m_hasColumns; }
    /// Whether enough has been read for a preview.
    bool isFull() const;
    /// With the same number of cells in each row that holds anything.
    std::string text() const;

private:
    struct RowEnd {
        std::size_t row = 0;
        std::size_t column = 0;
        std::size_t offset = 0;
    };

    QString m_source;
    std::optional<std::size_t> m_mostRecords;
    std::string m_text;
    std::vector<RowEnd> m_rows;
    std::size_t m_lastColumn = 0;
    bool m_hasColumns = false;
};

/// Is asked about each sheet in turn, and gives the place for its cells, or null to skip it.
using SheetChooser = std::function<SheetText*(const QString& name, bool hidden)>;

void scanXlsx(const QString& path, const SheetChooser& choose, const Task& task);
void scanOds(const QString& path, const SheetChooser& choose, const Task& task);

} // namespace semblance
