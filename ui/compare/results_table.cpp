#include "ui/compare/results_table.h"

#include <QHeaderView>

namespace semblance {

ResultsTable::ResultsTable(const QString& name) {
    setAccessibleName(name);
    setModel(new TableModel(this));
    results().setFormat(TableModel::Format::Rounded);
    allowSorting();
    horizontalHeader()->setStretchLastSection(true);
}

} // namespace semblance
