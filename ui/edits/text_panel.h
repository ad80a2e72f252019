#pragma once

#include "ui/edits/rule_session.h"

namespace semblance {

class RuleTextEdit;

/// The rules as text. Every keystroke is a change to the study, and the cursor chooses the rule.
class TextPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit TextPanel(RuleSession& session, QWidget* parent = nullptr);

    void goTo(TextPosition position);

protected:
    void refresh() override;

private:
    void store();
    void chooseRuleAtCursor();

    RuleTextEdit* m_edit;
    int m_shownRule = -1;
};

} // namespace semblance
