#include "ui/edits/text_panel.h"

#include "ui/edits/rule_text_edit.h"
#include "ui/widgets/access.h"

#include <QVBoxLayout>

namespace semblance {
namespace {

QStringList wordsOf(const RuleSession& session) {
    constexpr int mostLabels = 1000;
    const Study& study = session.study();
    QStringList words;
    for (const QString& name : study.data.names() + study.bounds.names()) {
        words.append(quotedName(name));
    }
    for (const QString& cell : session.problem() ? session.problem()->roles.cells : QStringList()) {
        const QStringList& labels = study.data.column(cell).labels();
        for (const QString& label : labels.size() <= mostLabels ? labels : QStringList()) {
            words.append(quotedText(label));
        }
    }
    words.removeDuplicates();
    return words;
}

} // namespace

TextPanel::TextPanel(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent), m_edit(named(new RuleTextEdit, "ruleText", tr("The rules as text"))) {
    (new QVBoxLayout(this))->addWidget(m_edit);
    connect(m_edit, &RuleTextEdit::edited, this, &TextPanel::store);
    connect(m_edit, &RuleTextEdit::cursorPositionChanged, this, [this] {
        if (m_edit->rules() == ruleLines(this->session().study().rules).join('\n')) {
            chooseRuleAtCursor();
        }
    });
}

void TextPanel::goTo(TextPosition position) {
    m_edit->goTo(position);
    m_edit->setFocus();
}

void TextPanel::store() {
    Study next = session().study();
    next.rules = m_edit->rules();
    // Typing in one line is one step to undo.
    session().workspace().change(tr("Type in the rules"), next, QString("rule line %1").arg(m_edit->line()));
    chooseRuleAtCursor();
}

void TextPanel::chooseRuleAtCursor() {
    const std::vector<Rule>& rules = session().ruleSet().rules;
    const auto found = std::ranges::find(rules, m_edit->line(), &Rule::line);
    if (found != rules.end()) {
        session().select(static_cast<int>(found - rules.begin()));
    }
}

void TextPanel::refresh() {
    m_edit->setRules(session().study().rules);
    m_edit->setCompletions(wordsOf(session()));
    m_edit->setFaults(session().isCurrent() ? session().faults() : session().ruleSet().problems);
    const Rule* rule = session().current();
    if (std::exchange(m_shownRule, session().currentIndex()) != session().currentIndex() && rule &&
        !m_edit->hasFocus()) {
        m_edit->goTo({rule->line, rule->column});
    }
}

} // namespace semblance
