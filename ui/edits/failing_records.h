#pragma once

#include "ui/edits/rule_session.h"

class QLabel;

namespace semblance {

class TableModel;
class TableView;

/// The records that fail the chosen rule, with the columns that it reads first.
class FailingRecords : public SessionPanel {
    Q_OBJECT

public:
    explicit FailingRecords(RuleSession& session, QWidget* parent = nullptr);

Q_SIGNALS:
    /// Rows of the data.
    void selected(const std::vector<semblance::Row>& rows);

protected:
    void refresh() override;

private:
    QLabel* m_title;
    TableModel* m_model;
    TableView* m_view;
    std::weak_ptr<const Problem> m_shownProblem;
    std::optional<int> m_shownRule;
    Job m_listing;
};

} // namespace semblance
