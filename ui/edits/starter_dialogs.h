#pragma once

// Two ways to many rules at once.

class QWidget;

namespace semblance {

class RuleSession;

/// Lets the user pick a sector and map its items to their columns.
void openTemplateDialog(RuleSession& session, QWidget* parent);

/// Looks for balances in the data, and lets the user tick those to add.
void openBalanceSuggestions(RuleSession& session, QWidget* parent);

} // namespace semblance
