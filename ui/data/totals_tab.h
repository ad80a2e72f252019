#pragma once

#include <QStackedWidget>

namespace semblance {

class Table;
class TableModel;
class Workspace;

/// The published totals that synthetic files are calibrated to.
class TotalsTab : public QStackedWidget {
    Q_OBJECT

public:
    explicit TotalsTab(Workspace& workspace, QWidget* parent = nullptr);

private:
    void refresh();
    void importTotals();
    void setTotals(const QString& description, const Table& totals);

    Workspace& m_workspace;
    TableModel* m_model;
};

} // namespace semblance
