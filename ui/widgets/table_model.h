#pragma once

#include "core/table/table.h"

#include <QAbstractTableModel>

#include <map>
#include <optional>

namespace semblance {

/// Under this role a model gives a number in full, as a double, for copying and saving.
inline constexpr int ValueRole = Qt::UserRole + 100;

/// Shows a Table, or some of its rows, read-only. Numbers are right-aligned and in the user's locale.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Aligned is exact, and padded with zeros to the decimals that the column is reported with.
    enum class Format : std::uint8_t { Exact, Aligned, Rounded, Percent };

    explicit TableModel(QObject* parent = nullptr);

    /// In the order that was last asked for, which the header still shows.
    void setTable(Table table);
    void setTable(Table table, std::vector<Row> rows);
    void sortAgain() { TableModel::sort(m_sortColumn, m_sortOrder); }
    /// For number columns with no format of their own; at first it is Exact.
    void setFormat(Format format);
    void setFormat(const QString& column, Format format);
    /// A sentence that explains a column, shown on its header.
    void setColumnHelp(const QString& column, const QString& help);

    const Table& table() const { return m_table; }
    /// The rows of the table in the order shown.
    const std::vector<Row>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    /// Gaps come last in either order.
    void sort(int column, Qt::SortOrder order = Qt::AscendingOrder) override;

private:
    QString shownText(int index, Row row) const;

    Table m_table;
    std::vector<Row> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<int> m_decimals;
    Format m_format = Format::Exact;
    std::map<QString, Format> m_formats;
    std::map<QString, QString> m_help;
};

} // namespace semblance
