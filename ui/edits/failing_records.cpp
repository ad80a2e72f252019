#include "ui/edits/failing_records.h"

#include "core/base/tr.h"
#include "core/model/rule_points.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace semblance {
namespace {

/// Of all records: sharing the columns costs less than picking the failing ones out of them. What is computed
/// holds only for those `rows`.
Table tableOf(const Problem& problem, const Rule& rule, std::span<const Row> rows) {
    const Table& records = problem.data();
    Table table = records.select(problem.roles.id);
    const auto addComputed = [&](const QString& name, const auto& valueAt) {
        std::vector<double> values(records.rowCount());
        std::ranges::for_each(rows, [&](Row row) { values[row] = valueAt(row); });
        table.set({unusedName(name, records.names()), std::move(values)});
    };
    if (problem.roles.id.isEmpty()) {
        addComputed(Tr::tr("Record"), [](Row row) { return row + 1.0; });
    }
    if (const auto band = bandOf(rule, problem.items.names); band && band->isRatio()) {
        addComputed(Tr::tr("Ratio"), [above = records.column(band->numerator).numbers(),
                                      below = records.column(band->denominator).numbers()](Row row) {
            return below[row] == 0 ? gap : above[row] / below[row];
        });
    } else if (const auto balance = balanceOf(rule, problem.items.names)) {
        addComputed(Tr::tr("Residual"), [totals = records.column(balance->total).numbers(),
                                         sumAt = SumOfParts(*balance, records)](Row row) {
            return std::rint((totals[row] - sumAt(row)) * 1e6) / 1e6;
        });
    }
    for (const QString& name : rule.body.names() + rule.names() + records.names()) {
        if (const Column* column = records.find(name)) {
            table.set(*column);
        }
    }
    return table;
}

} // namespace

FailingRecords::FailingRecords(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent), m_title(named(makeLabel({}, TextStyle::Section), "failingTitle")),
      m_model(new TableModel(this)), m_view(named(new TableView, "failingRecords", tr("Failing records"))) {
    m_model->setFormat(TableModel::Format::Aligned);
    m_model->setFormat(Tr::tr("Ratio"), TableModel::Format::Rounded);
    m_model->setColumnHelp(Tr::tr("Ratio"), tr("The numerator over the denominator, as reported."));
    m_model->setColumnHelp(Tr::tr("Residual"), tr("The total less the sum of its parts."));
    m_view->setModel(m_model);
    m_view->allowSorting();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_title);
    layout->addWidget(m_view);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        std::vector<Row> rows;
        for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row) {
                rows.push_back(m_model->rows()[row]);
            }
        }
        Q_EMIT selected(rows);
    });
    connect(&session, &RuleSession::shownCellChanged, this, [this] {
        m_shownRule.reset();
        if (isVisible()) {
            refresh();
        }
    });
}

void FailingRecords::refresh() {
    const Rule* rule = session().current();
    const auto problem = session().problem();
    const auto index = rule && rule->enabled ? session().checkedIndex(*rule) : std::nullopt;
    if (index && index == m_shownRule && problem == m_shownProblem.lock()) {
        return;
    }
    m_shownRule = index;
    m_shownProblem = problem;
    if (!index) {
        m_listing.drop();
        m_title->setText(rule && !rule->enabled ? tr("This rule is switched off") : tr("Failing records"));
        m_model->setTable({});
        return;
    }
    std::vector<Row> rows = session().check()->failingRows[*index];
    const auto cell = session().shownCell();
    if (cell) {
        std::ranges::set_intersection(std::exchange(rows, {}), *cell, std::back_inserter(rows));
    }
    m_listing.start(
        [problem, index, rows](const Task&) { return tableOf(*problem, problem->rules.rules[*index], rows); },
        [this, rows, cell](Table table) {
            const QString title = rows.empty() ? tr("No record fails this rule")
                                  : rows.size() == 1
                                      ? tr("1 record fails this rule")
                                      : tr("%Ln records fail this rule", nullptr, int(rows.size()));
            m_title->setText(cell ? tr("%1 in the cell shown").arg(title) : title);
            m_view->clearSelection();
            m_model->setTable(std::move(table), rows);
            m_model->sortAgain();
        });
}

} // namespace semblance
