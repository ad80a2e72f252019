#include "ui/edits/reporter_panel.h"

#include "core/base/failure.h"
#include "core/model/study_changes.h"
#include "ui/edits/choices.h"
#include "ui/widgets/access.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTreeWidget>

namespace semblance {
namespace {

constexpr int mostLabels = 50;
/// The roles that the columns from 1 on of the table of items tick.
constexpr std::array marks{&Roles::flows, &Roles::firstQuarter, &Roles::profit};
constexpr int annualColumn = 4;

QTreeWidget* makeTable(const char* name, const QString& title, const QStringList& headings) {
    auto* table = named(new QTreeWidget, name, title);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

QString chosenColumn(const QComboBox& box) {
    return box.currentIndex() == 0 ? QString() : box.currentText();
}

/// Gives the role of `holder` to a column, or to none. The column that had it goes back to its default.
Study withHolder(Study study, QString Roles::* holder, Role role, const QString& column) {
    study.plan = inDataSpelling(study);
    const QString old = std::exchange(study.plan.columns.*holder, {});
    if (!study.plan.columns.cells.contains(old)) {
        std::erase_if(study.plan.notCollected,
                      [&](const NotCollected& entry) { return entry.cell.contains(old); });
    }
    return column.isEmpty() ? study : withRole(std::move(study), column, role);
}

} // namespace

ReporterPanel::ReporterPanel(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent),
      m_reporter(makeChoice("reporterColumn", tr("Column of the reporter type"), 10)),
      m_months(makeChoice("monthsColumn", tr("Column of the months in business"), 10)),
      m_narrowing(named(new QSpinBox, "narrowing", tr("Narrowing of profit ratios"))),
      m_labels(makeTable("reporterLabels", tr("What each label means"), {tr("Label"), tr("Means")})),
      m_items(makeTable("reporterItems", tr("Kinds of item"),
                        {tr("Item"), tr("Flow"), tr("1st quarter"), tr("Profit"), tr("1st quarter of")})),
      m_summary(named(makeLabel({}, TextStyle::Muted), "reporterSummary")) {
    const QStringList help{
        tr("It accrues over the year. Its ratios to other items are prorated by the months."),
        tr("It is measured in the first quarter. Edits on it are dropped for births."),
        tr("It bears on profit. Its ratios narrow for deaths, and over payroll rise for births."),
        tr("The annual item that equals it after a death in the first quarter.")};
    for (int column = 1; column <= annualColumn; ++column) {
        m_items->headerItem()->setToolTip(column, help[column - 1]);
    }
    explain(*m_reporter, tr("The column that tells full-year reporters from births and deaths."));
    explain(*m_months, tr("The column that says for how many months of the year a unit was in business."));
    m_narrowing->setRange(0, 45);
    m_narrowing->setSuffix(locale().percent());
    m_narrowing->setKeyboardTracking(false);
    m_narrowing->setToolTip(tr("The share of its width by which a limit of a profit ratio moves inwards"));
    m_summary->setWordWrap(true);
    auto* row = new QHBoxLayout;
    for (const auto& [title, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("T&ype"), m_reporter},
                                                             {tr("&Months"), m_months},
                                                             {tr("&Narrow profit ratios by"), m_narrowing}}) {
        auto* label = new QLabel(title);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field);
        row->addSpacing(8);
    }
    row->addStretch();
    auto* tables = new QHBoxLayout;
    tables->addWidget(m_labels, 3);
    tables->addWidget(m_items, 5);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addLayout(tables, 1);
    layout->addWidget(m_summary);
    connect(m_reporter, &QComboBox::activated, this, &ReporterPanel::chooseReporter);
    connect(m_months, &QComboBox::activated, this, &ReporterPanel::chooseMonths);
    connect(m_items, &QTreeWidget::itemChanged, this, &ReporterPanel::markItem);
    connect(m_narrowing, &QSpinBox::valueChanged, this, [this](int percent) {
        change(
            tr("Narrow the profit ratios"), [&](Plan& plan) { plan.reporters.narrowing = percent / 100.0; },
            "narrowing");
    });
}

void ReporterPanel::change(const QString& description, const std::function<void(Plan&)>& edit,
                           const QString& mergeKey) {
    Study next = session().study();
    if (const QString failure = failureOf([&] { edit(next.plan); }); !failure.isEmpty()) {
        Q_EMIT session().reported(failure, true);
        refresh();
        return;
    }
    session().workspace().change(description, next, mergeKey);
}

void ReporterPanel::chooseReporter() {
    const QString column = chosenColumn(*m_reporter);
    const QStringList labels =
        column.isEmpty() ? QStringList() : distinctLabels(session().study().data, column);
    if (labels.size() > mostLabels) {
        Q_EMIT session().reported(
            tr("“%1” has too many different values to be the reporter type.").arg(column), true);
        refresh();
    } else if (column != session().study().plan.columns.reporter) {
        change(tr("Choose the column of the reporter type"), [&](Plan& plan) {
            plan = withHolder(session().study(), &Roles::reporter, Role::ReporterType, column).plan;
            ReporterTypes types = guessReporterTypes(labels);
            types.firstQuarterOf = plan.reporters.firstQuarterOf;
            types.narrowing = plan.reporters.narrowing;
            plan.reporters = types;
        });
    }
}

void ReporterPanel::chooseMonths() {
    change(tr("Choose the column of the months"), [this](Plan& plan) {
        plan = withHolder(session().study(), &Roles::months, Role::Months, chosenColumn(*m_months)).plan;
    });
}

void ReporterPanel::refresh() {
    const Study& study = session().study();
    const ReporterScheme scheme = reporterScheme(study);
    // Both columns are released as they are, so amounts are not on offer.
    QStringList types{tr("None")};
    QStringList months = types;
    for (const Column& column : study.data.columns()) {
        const QString& name = column.name();
        const bool small = column.isNumber() && std::ranges::none_of(column.numbers(), [](double value) {
                               return value < 0 || value > 12;
                           });
        const bool labelled = column.isNumber() ? small || study.plan.columns.cells.contains(name)
                                                : column.labels().size() <= mostLabels;
        if (name == scheme.reporter || (labelled && name != scheme.months)) {
            types.append(name);
        }
        if (name == scheme.months || (small && name != scheme.reporter)) {
            months.append(name);
        }
    }
    setChoices(*m_reporter, types, scheme.reporter);
    setChoices(*m_months, months, scheme.months);
    const QSignalBlocker blocker(m_narrowing);
    m_narrowing->setValue(qRound(100 * scheme.types.narrowing));
    showLabels(scheme);
    showItems(scheme);
    const bool derives = std::ranges::any_of(session().ruleSet().rules, &Rule::derived);
    m_summary->setText(
        scheme.reporter.isEmpty()
            ? tr("Choose the column that tells full-year reporters from births and deaths.")
        : derives ? tr("The derived edits are listed under their full-year rules, and follow them until you "
                       "change one. The type and the months are released as they are.")
                  : tr("Say which labels are births and deaths, choose the months, and tick the flow items. "
                       "Edits are then derived from your ratios."));
}

void ReporterPanel::showLabels(const ReporterScheme& scheme) {
    const Table& records = session().study().data;
    const auto column =
        scheme.reporter.isEmpty() ? std::nullopt : std::optional(records.column(scheme.reporter));
    if (std::exchange(m_labelled, column) != column) {
        m_labels->clear();
        for (const QString& label :
             column ? distinctLabels(records, scheme.reporter).mid(0, mostLabels) : QStringList()) {
            QComboBox* type = makeChoice("labelType", tr("Meaning of %1").arg(label), 14);
            explain(*type, tr("Records with this label get the edits of this type of reporter."));
            type->addItems({tr("Full year"), tr("Birth"), tr("1st-quarter death"), tr("Later death")});
            m_labels->setItemWidget(new QTreeWidgetItem(m_labels, {label}), 1, type);
            connect(type, &QComboBox::activated, this, [this, label](int index) {
                change(tr("Say what %1 means").arg(label), [&](Plan& plan) {
                    for (const auto& [key, field] : reporterLabels) {
                        (plan.reporters.*field).removeAll(label);
                    }
                    if (index > 0) {
                        (plan.reporters.*reporterLabels.at(index - 1).second).append(label);
                    }
                });
            });
        }
    }
    for (QTreeWidgetItemIterator item(m_labels); *item; ++item) {
        const auto* type = std::ranges::find_if(reporterLabels, [&](const auto& entry) {
            return (scheme.types.*entry.second).contains((*item)->text(0));
        });
        static_cast<QComboBox*>(m_labels->itemWidget(*item, 1))
            ->setCurrentIndex(
                type == reporterLabels.end() ? 0 : static_cast<int>(type - reporterLabels.begin()) + 1);
    }
}

void ReporterPanel::showItems(const ReporterScheme& scheme) {
    const QSignalBlocker blocker(m_items);
    const QStringList items = session().problem() ? session().items() : scheme.items;
    if (std::exchange(m_listedItems, items) != items) {
        m_items->clear();
        for (const QString& name : items) {
            QComboBox* annual = makeChoice("annualItem", tr("%1 is the first quarter of").arg(name), 8);
            annual->setToolTip(m_items->headerItem()->toolTip(annualColumn));
            m_items->setItemWidget(new QTreeWidgetItem(m_items, {name}), annualColumn, annual);
            connect(annual, &QComboBox::activated, this,
                    [this, name, annual] { pairItem(name, chosenColumn(*annual)); });
        }
    }
    const std::map<QString, QString> quarters = scheme.quarters();
    const std::array marked{scheme.flows, scheme.firstQuarter, scheme.profit};
    for (QTreeWidgetItemIterator item(m_items); *item; ++item) {
        const QString name = (*item)->text(0);
        for (int column = 1; column < annualColumn; ++column) {
            (*item)->setCheckState(column,
                                   marked.at(column - 1).contains(name) ? Qt::Checked : Qt::Unchecked);
        }
        const auto pair = std::ranges::find(quarters, name, [](const auto& entry) { return entry.second; });
        auto* annual = static_cast<QComboBox*>(m_items->itemWidget(*item, annualColumn));
        QStringList choices = QStringList{"–"} + scheme.flows;
        choices.removeAll(name);
        setChoices(*annual, choices, pair == quarters.end() ? QString() : pair->first);
        annual->setEnabled(scheme.firstQuarter.contains(name));
    }
}

void ReporterPanel::markItem(const QTreeWidgetItem* item, int column) {
    const QString name = item->text(0);
    const bool on = item->checkState(column) == Qt::Checked;
    change(tr("Mark %1").arg(name), [&](Plan& plan) {
        QStringList& names = plan.columns.*marks.at(column - 1);
        names.removeIf([&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
        names += on ? QStringList{name} : QStringList();
        std::erase_if(plan.reporters.firstQuarterOf, [&](const auto& pair) {
            return !on && (column == 1 ? pair.first == name : column == 2 && pair.second == name);
        });
    });
}

void ReporterPanel::pairItem(const QString& quarter, const QString& annual) {
    change(tr("Pair %1 with its annual item").arg(quarter), [&](Plan& plan) {
        std::map<QString, QString> pairs = reporterScheme(session().study()).quarters();
        std::erase_if(pairs, [&](const auto& pair) { return pair.second == quarter; });
        if (!annual.isEmpty()) {
            pairs[annual] = quarter;
        }
        plan.reporters.firstQuarterOf = pairs;
    });
    refresh();
}

} // namespace semblance
