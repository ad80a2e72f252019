#include "ui/edits/edits_page.h"

#include "core/base/failure.h"
#include "core/engine/engine.h"
#include "core/formats/rules/rule_file.h"
#include "ui/edits/bounds_panel.h"
#include "ui/edits/failing_records.h"
#include "ui/edits/reporter_panel.h"
#include "ui/edits/rule_list.h"
#include "ui/edits/rule_pane.h"
#include "ui/edits/rule_sets_panel.h"
#include "ui/edits/starter_dialogs.h"
#include "ui/edits/text_panel.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/save_file.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace semblance {
namespace {

/// The first item, or pair of items, that has no rule of the kind yet.
BandForm unusedForm(const RuleSet& rules, const QStringList& items, bool ratio) {
    std::set<std::set<QString>> used;
    for (const Rule& rule : rules.rules) {
        if (const auto form = bandOf(rule, items)) {
            used.insert({form->numerator, form->denominator});
        }
    }
    std::optional<BandForm> first;
    for (int item = 0; item < items.size(); ++item) {
        for (const QString& below : ratio ? items.first(item) : QStringList{QString()}) {
            if (!used.contains({items[item], below})) {
                return {items[item], below};
            }
            first = first.value_or(BandForm{items[item], below});
        }
    }
    return *first;
}

} // namespace

EditsPage::EditsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_session(new RuleSession(workspace, this)), m_heading(new PageHeading(tr("Edits"))),
      m_verdict(named(new Banner, "editsVerdict")), m_report(named(new Banner, "editsReport")),
      m_stack(new QStackedWidget), m_tabs(named(new QTabWidget, "editsTabs", tr("Views of the rules"))),
      m_pane(new RulePane(*m_session)), m_text(new TextPanel(*m_session)),
      m_failing(new FailingRecords(*m_session)) {
    setObjectName("editsPage");
    addHeadingButtons();
    auto* empty = new EmptyState(tr("No data yet"),
                                 tr("Edits are drawn on the data. Open a data file or a sample first."));
    connect(empty->addButton(tr("Open Data…")), &QPushButton::clicked, this, &EditsPage::dataWanted);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeListSide());
    splitter->addWidget(makeRuleSide());
    splitter->setStretchFactor(1, 1);
    splitter->setHandleWidth(12);
    splitter->setSizes({410, 750});
    m_stack->addWidget(empty);
    m_stack->addWidget(splitter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 8, 16, 4);
    layout->addWidget(m_heading);
    layout->addWidget(m_stack, 1);
    // Below the plots, a message that comes or goes does not shift what is under the pointer.
    layout->addWidget(m_verdict);
    layout->addWidget(m_report);

    connect(m_report->addButton(tr("Dismiss")), &QPushButton::clicked, m_report, &Banner::clear);
    connect(&workspace, &Workspace::studyChanged, m_report, &Banner::clear);
    connect(m_session, &RuleSession::changed, this, &EditsPage::refresh);
    connect(m_session, &RuleSession::reported, this, [this](const QString& message, bool failed) {
        m_report->showMessage(failed ? Banner::Kind::Error : Banner::Kind::Note, message);
    });
}

void EditsPage::addHeadingButtons() {
    const auto add = [this](const QString& text, const char* name, QList<QPushButton*>& group, auto action) {
        group.append(named(new QPushButton(text), name));
        connect(group.back(), &QPushButton::clicked, this, action);
        m_heading->addWidget(group.back());
    };
    add(tr("Sector Template…"), "sectorTemplate", m_needTwoItems,
        [this] { openTemplateDialog(*m_session, this); });
    add(tr("Suggest Balances…"), "suggestBalances", m_needTwoItems,
        [this] { openBalanceSuggestions(*m_session, this); });
    add(tr("Open Rules…"), "openRules", m_needData, [this] {
        const QStringList paths = QFileDialog::getOpenFileNames(
            this, tr("Open Rules"), {}, tr("Edit rules and tables (%1);;All files (*)").arg(rulePatterns()));
        if (!paths.isEmpty()) {
            openRules(paths);
        }
    });
    add(tr("Save Rules…"), "saveRules", m_needData, &EditsPage::saveRules);
}

QWidget* EditsPage::makeListSide() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const char* name, const QString& help,
                         QList<QPushButton*>& group, auto action) {
        group.append(named(new QPushButton(text), name, help));
        group.back()->setToolTip(help);
        connect(group.back(), &QPushButton::clicked, this, [this, action] {
            m_tabs->setCurrentWidget(m_pane);
            action();
        });
        row->addWidget(group.back());
    };
    add(tr("+ Ratio"), "addRatio", tr("Add a ratio edit"), m_needTwoItems, [this] { addBand(true); });
    add(tr("+ Range"), "addRange", tr("Add a range edit"), m_needOneItem, [this] { addBand(false); });
    add(tr("+ Balance"), "addBalance", tr("Add a balance edit"), m_needTwoItems,
        [this] { m_pane->startBalance(); });
    auto* list = new RuleList(*m_session);
    connect(list, &RuleList::faultChosen, this, [this](TextPosition position) {
        m_tabs->setCurrentWidget(m_text);
        m_text->goTo(position);
    });
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(row);
    layout->addWidget(list);
    return side;
}

QWidget* EditsPage::makeRuleSide() {
    m_tabs->addTab(m_pane, tr("Picture"));
    m_tabs->addTab(m_text, tr("Text"));
    m_tabs->addTab(new BoundsPanel(*m_session), tr("Bounds by Cell"));
    m_tabs->addTab(new ReporterPanel(*m_session), tr("Reporter Types"));
    m_tabs->addTab(new RuleSetsPanel(*m_session), tr("Rule Sets"));
    m_tabs->setDocumentMode(true);
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        m_tabs->widget(tab)->layout()->setContentsMargins(0, 8, 0, 0);
    }
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_failing->setVisible(m_tabs->currentWidget() == m_pane || m_tabs->currentWidget() == m_text);
    });
    connect(m_failing, &FailingRecords::selected, m_pane, &RulePane::highlight);
    connect(m_pane, &RulePane::ratioWanted, this, [this] { addBand(true); });
    connect(m_pane, &RulePane::textWanted, this, [this] {
        const Rule* rule = m_session->current();
        m_tabs->setCurrentWidget(m_text);
        m_text->goTo({rule ? rule->line : 1, rule ? rule->column : 1});
    });
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_tabs);
    splitter->addWidget(m_failing);
    splitter->setCollapsible(0, false);
    splitter->setSizes({1000, 290});
    return splitter;
}

void EditsPage::showEvent(QShowEvent*) {
    m_session->setActive(true);
}

void EditsPage::hideEvent(QHideEvent*) {
    m_session->setActive(false);
}

void EditsPage::refresh() {
    const bool hasData = m_session->study().data.columnCount() > 0;
    m_stack->setCurrentIndex(hasData ? 1 : 0);
    const qsizetype items = m_session->items().size();
    for (const auto& [group, enabled] :
         {std::pair(&m_needData, hasData), std::pair(&m_needOneItem, items > 0),
          std::pair(&m_needTwoItems, items > 1)}) {
        for (QPushButton* button : *group) {
            button->setEnabled(enabled);
        }
    }
    const CheckResult* check = m_session->check();
    m_heading->setSubtitle(check ? tr("Passing: %1  ·  Failing: %2  ·  Undetermined: %3")
                                       .arg(formatCount(check->records.passing),
                                            formatCount(check->records.failing),
                                            formatCount(check->records.undetermined))
                                 : tr("The rules that every imputed and synthetic record must pass"));
    showVerdict();
}

void EditsPage::showVerdict() {
    constexpr int mostLines = 5;
    QString message = m_session->error();
    if (message.isEmpty() && !m_session->faults().empty()) {
        message = m_session->faults().front().located();
    } else if (message.isEmpty() && !m_session->conflicts().empty()) {
        // The list marks them all.
        message = m_session->conflicts().front().message;
        message =
            message.count('\n') < mostLines ? message : message.section('\n', 0, mostLines - 2) + "\n  …";
    }
    m_verdict->showMessage(Banner::Kind::Error, message);
}

void EditsPage::addBand(bool ratio) {
    m_session->changeInBackground(
        ratio ? tr("Add a ratio edit") : tr("Add a range edit"),
        [form = unusedForm(m_session->ruleSet(), m_session->items(), ratio)](
            const Study& study, const Task&, QStringList&) { return withSuggestedRule(study, form); },
        true);
}

void EditsPage::openRules(const QStringList& paths) {
    m_session->changeInBackground(
        tr("Open the rules of %1").arg(QFileInfo(paths.front()).fileName()),
        [paths](Study study, const Task&, QStringList& notes) {
            if (!study.rules.trimmed().isEmpty()) {
                notes.append(tr("These rules replace the earlier ones, which Undo brings back."));
            }
            study.rules = readRules(paths, study.data, notes);
            return study;
        });
}

void EditsPage::saveRules() {
    const QString path =
        askWhereToSave(this, tr("rules"),
                       {tr("Edit rules (*.edits)"), tr("Rules for validate, as YAML (*.yaml)"),
                        tr("Rules for validate, as text (*.R)")});
    const auto write = [&](QIODevice& device) {
        device.write(rulesForFile(m_session->study(), path).toUtf8());
    };
    if (const QString failure =
            path.isEmpty() ? QString() : failureOf([&] { saveConfidential(path, write); });
        !failure.isEmpty()) {
        showSaveError(this, failure);
    }
}

} // namespace semblance
