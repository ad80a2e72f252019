#pragma once

#include "core/table/grouping.h"
#include "ui/state/job.h"

#include <QWidget>

class QComboBox;

namespace semblance {

/// Narrows a picture to one cell. It hides itself if there are no cells.
class CellChooser : public QWidget {
    Q_OBJECT

public:
    explicit CellChooser(QWidget* parent = nullptr);

    /// The cells are listed in the background. The choice stays as long as the data and the columns do.
    void setCells(const Table& records, const QStringList& columns);
    /// The records of the chosen cell; null for all.
    std::shared_ptr<const std::vector<Row>> rows() const;
    /// One of those.
    std::optional<Row> member() const;

Q_SIGNALS:
    void chosen();

private:
    QComboBox* m_box;
    Table m_data;
    QStringList m_columns;
    std::shared_ptr<const Grouping> m_cells;
    Job m_grouping;
};

} // namespace semblance
