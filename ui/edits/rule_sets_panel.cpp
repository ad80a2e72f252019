#include "ui/edits/rule_sets_panel.h"

#include "core/base/failure.h"
#include "core/base/tr.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <ranges>

namespace semblance {
namespace {

Study withRules(Study study, const SavedRules& saved) {
    study.rules = saved.rules;
    study.bounds = saved.bounds;
    return study;
}

Table differencesOf(const SavedRules& saved, const Study& study) {
    QStringList before;
    QStringList after;
    std::vector<RuleDifference> differences = compareRules(saved.rules, study.rules);
    std::ranges::move(compareBounds(saved.bounds, study.bounds, study.data), std::back_inserter(differences));
    for (const RuleDifference& difference : differences) {
        before.append(difference.before);
        after.append(difference.after);
    }
    return Table({Column::fromTexts(Tr::tr("Saved"), before), Column::fromTexts(Tr::tr("Now"), after)});
}

QString effectOf(const SavedRules& saved, const Study& study) {
    const CheckResult before = checkReported(prepare(withRules(study, saved)));
    const CheckResult after = checkReported(prepare(study));
    std::size_t onlyNow = 0;
    for (std::size_t row = 0; row < after.verdicts.size(); ++row) {
        onlyNow += after.verdicts[row] == Verdict::Fail && before.verdicts[row] != Verdict::Fail ? 1 : 0;
    }
    return Tr::tr("Failing records: %1 under “%2”, %3 now. Newly failing: %4. No longer failing: %5.")
        .arg(formatCount(before.records.failing), saved.name, formatCount(after.records.failing),
             formatCount(onlyNow), formatCount(before.records.failing + onlyNow - after.records.failing));
}

} // namespace

RuleSetsPanel::RuleSetsPanel(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent),
      m_name(named(new QLineEdit, "ruleSetName", tr("Name for the present rules"))),
      m_save(named(new QPushButton, "saveRuleSet")),
      m_sets(named(new QListWidget, "ruleSets", tr("Saved rule sets"))),
      m_restore(named(new QPushButton(tr("Restore")), "restoreRuleSet")),
      m_delete(named(new QPushButton(tr("Delete")), "deleteRuleSet")),
      m_summary(named(makeLabel({}), "ruleSetSummary")), m_differences(new TableModel(this)) {
    m_name->setPlaceholderText(tr("Name for the present rules"));
    m_summary->setWordWrap(true);
    m_sets->setMaximumHeight(6 * fontMetrics().lineSpacing());
    explain(*m_name, tr("Saves the present rules and bounds under this name, to compare or restore later."));
    auto* view = named(new TableView, "ruleDifferences", tr("Differences"));
    view->setModel(m_differences);
    view->verticalHeader()->hide();
    view->setWordWrap(true);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 8);
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_name, 0, 0);
    layout->addWidget(m_save, 0, 1);
    layout->addWidget(m_sets, 1, 0, 2, 1);
    layout->addWidget(m_restore, 1, 1);
    layout->addWidget(m_delete, 2, 1, Qt::AlignTop);
    layout->addWidget(m_summary, 3, 0, 1, 2);
    layout->addWidget(view, 4, 0, 1, 2);
    layout->setRowStretch(4, 1);
    connect(m_name, &QLineEdit::textChanged, this, &RuleSetsPanel::refresh);
    connect(m_name, &QLineEdit::returnPressed, m_save, &QPushButton::click);
    connect(m_save, &QPushButton::clicked, this, &RuleSetsPanel::save);
    connect(m_sets, &QListWidget::currentRowChanged, this, &RuleSetsPanel::compare);
    connect(m_restore, &QPushButton::clicked, this, [this, &session] {
        session.workspace().change(tr("Restore the rule set %1").arg(chosen()->name),
                                   withRules(session.study(), *chosen()));
    });
    connect(m_delete, &QPushButton::clicked, this, [this, &session] {
        Study next = session.study();
        next.savedRules.erase(next.savedRules.begin() + m_sets->currentRow());
        session.workspace().change(tr("Delete the rule set %1").arg(chosen()->name), next);
    });
}

const SavedRules* RuleSetsPanel::chosen() const {
    const std::vector<SavedRules>& sets = session().study().savedRules;
    const int row = m_sets->currentRow();
    return row >= 0 && row < std::ssize(sets) ? &sets[row] : nullptr;
}

void RuleSetsPanel::save() {
    Study next = session().study();
    const QString name = m_name->text().trimmed();
    std::erase_if(next.savedRules, [&](const SavedRules& saved) { return saved.name == name; });
    next.savedRules.push_back({name, next.rules, next.bounds});
    session().workspace().change(tr("Save the rule set %1").arg(name), next);
    m_name->clear();
    m_sets->setCurrentRow(m_sets->count() - 1);
}

void RuleSetsPanel::refresh() {
    auto names = session().study().savedRules | std::views::transform(&SavedRules::name) |
                 std::ranges::to<QStringList>();
    const int row = m_sets->currentRow();
    {
        const QSignalBlocker blocker(m_sets);
        m_sets->clear();
        m_sets->addItems(names);
        m_sets->setCurrentRow(std::min(std::max(row, 0), m_sets->count() - 1));
    }
    m_save->setText(names.contains(m_name->text().trimmed()) ? tr("Replace") : tr("Save"));
    m_save->setEnabled(!m_name->text().trimmed().isEmpty());
    compare();
}

void RuleSetsPanel::compare() {
    const SavedRules* saved = chosen();
    const Study& study = session().study();
    m_restore->setEnabled(saved && withRules(study, *saved) != study);
    m_delete->setEnabled(saved != nullptr);
    if (saved == nullptr) {
        m_comparing.drop();
        m_compared.reset();
        m_summary->setText(tr("Save the rules under a name before you try something. You can then compare "
                              "with them, and go back."));
        m_differences->setTable({});
        return;
    }
    if (std::exchange(m_compared, std::pair(*saved, study)) == std::pair(*saved, study)) {
        return;
    }
    m_comparing.start(
        [saved = *saved, study](const Task&) {
            Table differences;
            QString summary = Tr::tr("“%1” says the same as the present rules.").arg(saved.name);
            const QString failure = failureOf([&] {
                differences = differencesOf(saved, study);
                summary = differences.rowCount() == 0 ? summary : effectOf(saved, study);
            });
            return std::pair(differences,
                             failure.isEmpty()
                                 ? summary
                                 : Tr::tr("The failing records cannot be compared. %1").arg(failure));
        },
        [this](const std::pair<Table, QString>& result) {
            m_differences->setTable(result.first);
            m_summary->setText(result.second);
        });
}

} // namespace semblance
