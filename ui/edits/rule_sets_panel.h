#pragma once

#include "ui/edits/rule_session.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace semblance {

class TableModel;

/// Named rule sets, each with its bounds by cell: to save, compare with the present rules, and restore.
class RuleSetsPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit RuleSetsPanel(RuleSession& session, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    const SavedRules* chosen() const;
    void save();
    void compare();

    QLineEdit* m_name;
    QPushButton* m_save;
    QListWidget* m_sets;
    QPushButton* m_restore;
    QPushButton* m_delete;
    QLabel* m_summary;
    TableModel* m_differences;
    std::optional<std::pair<SavedRules, Study>> m_compared;
    Job m_comparing;
};

} // namespace semblance
