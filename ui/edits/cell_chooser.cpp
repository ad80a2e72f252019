#include "ui/edits/cell_chooser.h"

#include "ui/edits/choices.h"
#include "ui/widgets/access.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace semblance {

CellChooser::CellChooser(QWidget* parent)
    : QWidget(parent), m_box(makeChoice("shownCell", tr("Cell to show"), 18)) {
    explain(*m_box, tr("Narrows the plots and the failing records to one cell."));
    auto* label = new QLabel(tr("Sh&ow"));
    label->setBuddy(m_box);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_box);
    connect(m_box, &QComboBox::activated, this, &CellChooser::chosen);
}

void CellChooser::setCells(const Table& records, const QStringList& columns) {
    setVisible(!columns.isEmpty());
    if (columns == m_columns && records == m_data) {
        return;
    }
    m_columns = columns;
    m_data = records;
    m_cells.reset();
    m_box->clear();
    m_box->addItem(tr("All cells"));
    m_grouping.drop();
    if (columns.isEmpty()) {
        return;
    }
    m_grouping.start([records, columns](
                         const Task&) { return std::make_shared<const Grouping>(groupBy(records, columns)); },
                     [this](std::shared_ptr<const Grouping> cells) {
                         m_cells = std::move(cells);
                         QStringList labels;
                         for (const std::vector<Row>& members : m_cells->rows) {
                             labels.append(groupLabel(m_data, m_columns, members.front()));
                         }
                         m_box->addItems(labels);
                     });
}

std::shared_ptr<const std::vector<Row>> CellChooser::rows() const {
    const int cell = m_box->currentIndex() - 1;
    return cell < 0 ? nullptr : std::shared_ptr<const std::vector<Row>>(m_cells, &m_cells->rows[cell]);
}

std::optional<Row> CellChooser::member() const {
    return rows() ? std::optional(rows()->front()) : std::nullopt;
}

} // namespace semblance
