#pragma once

#include "ui/edits/rule_session.h"

class QPushButton;
class QStackedWidget;

namespace semblance {

class TableModel;
class TableView;

/// The table of bounds by cell: to import, edit, fill with suggestions and export.
class BoundsPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit BoundsPanel(RuleSession& session, QWidget* parent = nullptr);

    void importFile(const QString& path);

protected:
    void refresh() override;

private:
    void suggestAll(BoundsMethod method);
    void exportFile();
    void setBound(Row row, const QString& name, const QString& text);

    TableModel* m_model;
    TableView* m_view;
    QStackedWidget* m_stack;
    QPushButton* m_suggest;
    QPushButton* m_export;
    QPushButton* m_clear;
};

} // namespace semblance
