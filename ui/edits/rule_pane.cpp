#include "ui/edits/rule_pane.h"

#include "ui/edits/balance_editor.h"
#include "ui/edits/band_editor.h"
#include "ui/edits/scope_dialog.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace semblance {

RulePane::RulePane(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent), m_name(named(new QLineEdit, "ruleName", tr("Name of the rule"))),
      m_scope(named(new QPushButton, "ruleScope")), m_delete(named(new QPushButton, "deleteRule")),
      m_header(makeHeader()), m_derivation(named(makeLabel({}, TextStyle::Muted), "derivation")),
      m_stack(new QStackedWidget), m_band(new BandEditor(session)), m_balance(new BalanceEditor(session)),
      m_other(named(new EmptyState({}, {}), "noPicture")), m_wayOut(m_other->addButton({})) {
    connect(m_wayOut, &QPushButton::clicked, this,
            [this] { Q_EMIT wantsFirstRule() ? ratioWanted() : textWanted(); });
    for (QWidget* page : std::initializer_list<QWidget*>{m_other, m_band, m_balance}) {
        m_stack->addWidget(page);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_header);
    m_derivation->setWordWrap(true);
    layout->addWidget(m_derivation);
    layout->addWidget(m_stack, 1);
}

QWidget* RulePane::makeHeader() {
    m_name->setPlaceholderText(tr("Name (optional)"));
    explain(*m_name, tr("What lists, messages and reports call this rule."));
    m_name->setMaximumWidth(fontMetrics().averageCharWidth() * 30);
    connect(m_name, &QLineEdit::editingFinished, this, &RulePane::rename);
    connect(m_scope, &QPushButton::clicked, this, &RulePane::chooseScope);
    connect(m_delete, &QPushButton::clicked, this,
            [this] { session().removeRule(session().currentIndex()); });
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(m_name, 1);
    row->addWidget(m_scope);
    row->addStretch();
    row->addWidget(m_delete);
    return header;
}

void RulePane::startBalance() {
    m_newBalance = true;
    session().select(-1);
    refresh();
}

void RulePane::highlight(const std::vector<Row>& rows) {
    if (m_stack->currentWidget() == m_band) {
        m_band->highlight(rows);
    } else {
        m_balance->highlight(rows);
    }
}

bool RulePane::wantsFirstRule() const {
    return session().ruleSet().rules.empty() && session().ruleSet().problems.empty() &&
           session().items().size() > 1;
}

QWidget* RulePane::pageFor(const Rule* rule) {
    if (!session().problem()) {
        m_other->setText(session().error().isEmpty() ? tr("Checking the records…")
                                                     : tr("The rules cannot be checked"),
                         {});
    } else if (rule == nullptr) {
        if (m_newBalance) {
            return m_balance;
        }
        m_other->setText(
            session().ruleSet().rules.empty() ? tr("No edits yet") : tr("No rule is chosen"),
            tr("Add a ratio, a range or a balance on the left. Or start from a sector's template, "
               "let the data suggest balances, or open a rule file."));
    } else if (const RuleProblem* fault = session().faultOf(*rule)) {
        m_other->setText(tr("Line %1 has an error").arg(rule->line), fault->message);
    } else if (bandOf(*rule, session().items())) {
        return m_band;
    } else if (balanceOf(*rule, session().items())) {
        return m_balance;
    } else {
        m_other->setText(tr("This rule has no picture"), rule->text);
    }
    return m_other;
}

void RulePane::refresh() {
    const Rule* rule = session().current();
    m_stack->setCurrentWidget(pageFor(rule));
    if (rule) {
        // Removing the last part of a balance leaves its total on the screen.
        m_newBalance = m_stack->currentWidget() == m_balance;
    }
    m_wayOut->setText(wantsFirstRule() ? tr("Add a Ratio") : tr("Edit as Text"));
    m_header->setVisible(rule || m_stack->currentWidget() != m_other);
    m_header->setEnabled(rule && session().problem());
    const bool replaces = rule && (rule->derived || rule->parent);
    m_derivation->setVisible(replaces);
    if (replaces) {
        m_derivation->setText((rule->derived ? tr("Derived from the full-year rule: %1")
                                             : tr("In place of the derived edit: %1"))
                                  .arg(rule->source(rule->body)));
    }
    if (!m_name->isModified()) {
        m_name->setText(rule ? rule->name : QString());
    }
    m_name->setEnabled(!replaces);
    const QString condition = rule ? RuleDraft::of(*rule).condition : QString();
    const QString scope = !condition.isEmpty()      ? tr("Applies if %1").arg(condition)
                          : rule && rule->exemption ? tr("Applies to full-year reporters")
                                                    : tr("Applies to all records");
    m_scope->setText(fontMetrics()
                         .elidedText(scope + "…", Qt::ElideRight, fontMetrics().averageCharWidth() * 44)
                         .replace('&', "&&"));
    m_scope->setToolTip(plainToolTip(scope));
    m_scope->setEnabled(!replaces);
    m_delete->setText(replaces ? tr("Follow Parent") : tr("Delete"));
    m_delete->setToolTip(
        replaces ? tr("Give up your change, and derive this edit from the full-year rule again") : QString());
    m_delete->setEnabled(rule && !rule->derived);
}

void RulePane::rename() {
    if (!m_name->isModified() || !session().current()) {
        return;
    }
    m_name->setModified(false);
    RuleDraft draft = RuleDraft::of(*session().current());
    const QString name = m_name->text().trimmed();
    if (name != draft.name && !name.isEmpty() &&
        std::ranges::contains(session().ruleSet().rules, name, &Rule::name)) {
        Q_EMIT session().reported(tr("Another rule has the name “%1”.").arg(name), true);
        refresh();
        return;
    }
    draft.name = name;
    session().changeRule(tr("Name a rule"), session().currentIndex(), draft);
}

void RulePane::chooseScope() {
    auto* dialog = new ScopeDialog(session().problem(), RuleDraft::of(*session().current()).condition, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const Rule* rule = session().current()) {
            RuleDraft draft = RuleDraft::of(*rule);
            draft.condition = dialog->condition();
            session().changeRule(tr("Change where a rule applies"), session().currentIndex(), draft);
        }
    });
    dialog->open();
}

} // namespace semblance
