#include "ui/widgets/results_table.h"

#include <QHeaderView>

namespace semblance {

ResultsTable::ResultsTable(const QString& name) {
    setAccessibleName(name);
    setModel(new TableModel(this));
    results().setFormat(TableModel::Format::Rounded);
    allowSorting();
    // Qt keeps as much room for a sort arrow as the header is high, which with two lines pushes columns out
    // of view.
    connect(model(), &QAbstractItemModel::modelReset, this, [this] {
        constexpr int padding = 22;
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QString title = model()->headerData(column, Qt::Horizontal).toString();
            const int wanted =
                std::max(sizeHintForColumn(column) + 4, fontMetrics().size(0, title).width() + padding);
            setColumnWidth(column, std::min(columnWidth(column), wanted));
        }
    });
}

void ResultsTable::fitHeight() {
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth());
}

} // namespace semblance
