#pragma once

#include "ui/edits/rule_session.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace semblance {

class BalanceEditor;
class BandEditor;
class EmptyState;

/// The chosen rule: its name and scope, over the picture that its kind has.
class RulePane : public SessionPanel {
    Q_OBJECT

public:
    explicit RulePane(RuleSession& session, QWidget* parent = nullptr);

    /// Shows an empty tree, until a rule is chosen.
    void startBalance();
    void highlight(const std::vector<Row>& rows);

Q_SIGNALS:
    void textWanted();
    void ratioWanted();

protected:
    void refresh() override;

private:
    QWidget* makeHeader();
    bool wantsFirstRule() const;
    QWidget* pageFor(const Rule* rule);
    void rename();
    void chooseScope();

    QLineEdit* m_name;
    QPushButton* m_scope;
    QPushButton* m_delete;
    QWidget* m_header;
    QLabel* m_derivation;
    QStackedWidget* m_stack;
    BandEditor* m_band;
    BalanceEditor* m_balance;
    EmptyState* m_other;
    QPushButton* m_wayOut;
    bool m_newBalance = false;
};

} // namespace semblance
