#include "ui/widgets/table_model.h"

#include "core/table/row_query.h"
#include "core/table/unit.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QLocale>
#include <QThreadPool>

#include <algorithm>
#include <numeric>

namespace semblance {
namespace {

int alignmentOf(const Column& column) {
    return int(Qt::AlignVCenter | (column.isNumber() ? Qt::AlignRight : Qt::AlignLeft));
}

int decimalsOf(const Column& column) {
    constexpr std::size_t sampled = 500;
    constexpr int most = 4;
    if (!column.isNumber()) {
        return 0;
    }
    const Unit unit = Unit::infer(column.numbers().first(std::min(column.size(), sampled)));
    const int decimals = int(std::lround(-std::log10(unit.size())));
    return decimals <= most ? decimals : 0;
}

QString formatAligned(double value, int decimals) {
    const QString exact = formatExact(value);
    const QString padded = QLocale().toString(value + 0.0, 'f', decimals);
    return std::isfinite(value) && padded.size() > exact.size() ? padded : exact;
}

} // namespace

TableModel::TableModel(QObject* parent) : QAbstractTableModel(parent) {}

void TableModel::setTable(Table table) {
    std::vector<Row> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), Row(0));
    setTable(std::move(table), std::move(rows));
    sortAgain();
}

void TableModel::setTable(Table table, std::vector<Row> rows) {
    beginResetModel();
    // To free the labels of a large table would stall the window.
    if (constexpr std::size_t manyRecords = 10'000; m_table.rowCount() > manyRecords) {
        QThreadPool::globalInstance()->start([old = std::move(m_table)] mutable { old = {}; });
    }
    m_table = std::move(table);
    m_rows = std::move(rows);
    m_decimals.clear();
    std::ranges::transform(m_table.columns(), std::back_inserter(m_decimals), decimalsOf);
    endResetModel();
}

void TableModel::setFormat(Format format) {
    beginResetModel();
    m_format = format;
    endResetModel();
}

void TableModel::setFormat(const QString& column, Format format) {
    beginResetModel();
    m_formats[column] = format;
    endResetModel();
}

void TableModel::setColumnHelp(const QString& column, const QString& help) {
    m_help[column] = help;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_table.columnCount());
}

QString TableModel::shownText(int index, Row row) const {
    const Column& column = m_table.columns()[index];
    if (!column.isNumber()) {
        return column.textAt(row);
    }
    const double value = column.numbers()[row];
    const auto own = m_formats.find(column.name());
    const Format format = own == m_formats.end() ? m_format : own->second;
    return format == Format::Exact     ? formatExact(value)
           : format == Format::Aligned ? formatAligned(value, m_decimals[index])
           : format == Format::Rounded ? formatNumber(value)
                                       : formatPercent(value);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& column = m_table.columns()[index.column()];
    const Row row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return shownText(index.column(), row);
    case Qt::ToolTipRole:
        return column.isNumber() ? QVariant() : plainToolTip(column.textAt(row));
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case ValueRole:
        return column.isNumber() ? QVariant(column.numbers()[row]) : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        const bool known = role == Qt::DisplayRole && section >= 0 && section < rowCount();
        return known ? formatCount(m_rows[section] + 1) : QVariant();
    }
    if (section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = m_table.columns()[section];
    if (role == Qt::DisplayRole) {
        return column.name();
    }
    if (const auto help = m_help.find(column.name()); role == Qt::ToolTipRole && help != m_help.end()) {
        return plainToolTip(help->second);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(column) : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    if (column < 0 || column >= columnCount()) {
        return;
    }
    beginResetModel();
    sortRows(m_rows, m_table.columns()[column], order == Qt::AscendingOrder);
    endResetModel();
}

} // namespace semblance
