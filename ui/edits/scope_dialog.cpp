#include "ui/edits/scope_dialog.h"

#include "core/edits/rule_forms.h"
#include "core/edits/rule_text.h"
#include "core/model/reporters.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace semblance {
namespace {

QString probeFor(const QString& condition) {
    return RuleDraft{{}, condition, "0 <= 1"}.line();
}

} // namespace

ScopeDialog::ScopeDialog(std::shared_ptr<const Problem> problem, const QString& condition, QWidget* parent)
    : QDialog(parent), m_problem(std::move(problem)),
      m_labels(named(new QTreeWidget, "scopeLabels", tr("Cells"))),
      m_condition(named(new QLineEdit(condition), "scopeCondition", tr("Condition"))), m_banner(new Banner) {
    setWindowTitle(tr("Where the Rule Applies"));
    m_labels->setHeaderHidden(true);
    for (const QString& column : m_problem->roles.cells) {
        auto* group = new QTreeWidgetItem(m_labels, {column});
        const Column& values = m_problem->data().column(column);
        QStringList labels = values.isNumber() ? distinctLabels(m_problem->data(), column) : values.labels();
        if (!values.isNumber()) {
            labels.sort();
        }
        for (const QString& label : labels) {
            new QTreeWidgetItem(group, {label});
        }
    }
    m_labels->expandAll();
    m_condition->setPlaceholderText(tr("None: the rule applies to all records"));
    const bool hasCells = !m_problem->roles.cells.isEmpty();
    QLabel* advice =
        makeLabel(hasCells ? tr("Tick the labels that the rule is for, or type any condition.")
                           : tr("Type a condition, such as employment > 0. To tick cells or reporter "
                                "types here, give a column the role of a cell on the Data page."));
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{advice, m_labels, m_condition, m_banner, buttons}) {
        layout->addWidget(widget);
    }
    m_labels->setVisible(hasCells);
    resize(460, hasCells ? 440 : layout->totalHeightForWidth(460));
    tickFromText();
    connect(m_condition, &QLineEdit::textEdited, this, &ScopeDialog::tickFromText);
    connect(m_labels, &QTreeWidget::itemChanged, this, &ScopeDialog::textFromTicks);
    connect(buttons, &QDialogButtonBox::accepted, this, &ScopeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString ScopeDialog::condition() const {
    return m_condition->text().trimmed();
}

void ScopeDialog::tickFromText() {
    const QSignalBlocker blocker(m_labels);
    const RuleSet read = parseRules(probeFor(condition()));
    std::optional<RuleScope> scope = read.rules.empty() ? std::nullopt : scopeOf(read.rules.front());
    const auto isListed = [&](const auto& entry) { return m_problem->roles.cells.contains(entry.first); };
    // Ticking would throw away a condition that ticks cannot say.
    m_labels->setEnabled(scope && std::ranges::all_of(scope->labels, isListed));
    const std::map<QString, QStringList> ticked =
        scope ? std::map(scope->labels.begin(), scope->labels.end()) : std::map<QString, QStringList>();
    for (QTreeWidgetItemIterator item(m_labels); *item; ++item) {
        if (const QTreeWidgetItem* group = (*item)->parent()) {
            const bool on =
                ticked.contains(group->text(0)) && ticked.at(group->text(0)).contains((*item)->text(0));
            (*item)->setCheckState(0, on ? Qt::Checked : Qt::Unchecked);
        }
    }
}

void ScopeDialog::textFromTicks() {
    RuleScope scope;
    for (QTreeWidgetItemIterator item(m_labels, QTreeWidgetItemIterator::Checked); *item; ++item) {
        const QString column = (*item)->parent()->text(0);
        if (scope.labels.empty() || scope.labels.back().first != column) {
            scope.labels.emplace_back(column, QStringList());
        }
        scope.labels.back().second.append((*item)->text(0));
    }
    m_condition->setText(scope.text());
}

void ScopeDialog::accept() {
    const Study& study = m_problem->study;
    const RuleSet probe =
        rulesOf({.data = study.data, .rules = probeFor(condition()), .bounds = study.bounds});
    const auto problems = findProblems(probe, study.data, m_problem->items, study.bounds);
    if (!problems.empty() || probe.rules.at(0).source(probe.rules[0].body) != "0 <= 1") {
        m_banner->showMessage(Banner::Kind::Error,
                              problems.empty() ? tr("This is not a condition.") : problems.front().message);
        return;
    }
    QDialog::accept();
}

} // namespace semblance
