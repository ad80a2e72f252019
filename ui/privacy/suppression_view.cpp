#include "core/base/spelling.h"
#include "core/methods/establishment_privacy/baseline.h"
#include "ui/privacy/table_views.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/results_table.h"

#include <QBoxLayout>
#include <QComboBox>

#include <array>
#include <map>

namespace semblance {
namespace {

namespace privacy = establishment_privacy;
using privacy::CellClass;
using privacy::ClassSummary;

struct Outcome {
    std::vector<ClassSummary> classes;
    Table cells;
    std::size_t exposed = 0;
};

QString classText(const ClassSummary& summary) {
    return std::array{
        SuppressionView::tr("1 establishment"),
        SuppressionView::tr("2 establishments"),
        SuppressionView::tr("3 establishments"),
        SuppressionView::tr("4 to 9"),
        SuppressionView::tr("10 or more"),
        SuppressionView::tr("3 or more, one has %1+").arg(formatPercent(privacy::dominantShare, 0)),
        SuppressionView::tr("Totals of cells"),
        SuppressionView::tr("All")}
        .at(std::size_t(summary.kind));
}

/// The answers to the two questions that are asked first.
QString findingsOf(const Outcome& outcome) {
    QStringList sentences;
    for (const ClassSummary& row : outcome.classes) {
        if ((row.kind == CellClass::Three || row.kind == CellClass::Dominated) && !isGap(row.medianError)) {
            sentences << (row.kind == CellClass::Three
                              ? SuppressionView::tr(
                                    "Of cells with three establishments, suppression publishes %1; formal "
                                    "privacy publishes all, typically %2 off.")
                              : SuppressionView::tr(
                                    "Of cells with one dominant plant, suppression publishes %1; formal "
                                    "privacy publishes all, typically %2 off."))
                             .arg(formatPercent(row.published, 0), formatPercent(row.medianError, 0));
        }
    }
    sentences << (outcome.exposed == 0
                      ? SuppressionView::tr("The audit can work out no hidden cell to within its protection.")
                      : SuppressionView::tr(
                            "The audit can work out %Ln hidden cells to within their protection.", nullptr,
                            int(outcome.exposed)));
    return sentences.join(' ');
}

/// The table of a run's folder, in the user's words.
Table readable(const Table& cells) {
    const std::map<QString, QString> words{{"establishments", SuppressionView::tr("Establishments")},
                                           {"largest_share", SuppressionView::tr("Largest")},
                                           {"original", SuppressionView::tr("Original")},
                                           {"private", SuppressionView::tr("Private")},
                                           {"suppression", SuppressionView::tr("Suppression")},
                                           {"protection", SuppressionView::tr("Protection")},
                                           {"audit_low", SuppressionView::tr("At least")},
                                           {"audit_high", SuppressionView::tr("At most")},
                                           {"published", SuppressionView::tr("published")},
                                           {"primary", SuppressionView::tr("hidden: sensitive")},
                                           {"secondary", SuppressionView::tr("hidden: shields others")},
                                           {"exposed", SuppressionView::tr("✕ exposed")}};
    const auto inWords = [&](const QString& key) { return words.contains(key) ? words.at(key) : key; };
    Table table;
    for (const Column& column : cells.columns()) {
        QStringList texts;
        for (Row row = 0; !column.isNumber() && row < column.size(); ++row) {
            texts << (column.isGapAt(row)              ? SuppressionView::tr("all")
                      : column.name() == "suppression" ? inWords(column.textAt(row))
                                                       : column.textAt(row));
        }
        table.set(
            (column.isNumber() ? column : Column::fromTexts({}, texts)).renamed(inWords(column.name())));
    }
    return table;
}

/// Offers the plan's levels first, and then each public column alone.
void listLevels(QComboBox* chooser, const QStringList& planned, const QStringList& columns, int otherwise) {
    std::vector<QStringList> options(planned.isEmpty() ? 0 : 1, planned);
    for (const QString& name : columns) {
        if (planned != QStringList{name}) {
            options.push_back({name});
        }
    }
    QStringList entries;
    std::ranges::transform(options, std::back_inserter(entries),
                           [](const QStringList& levels) { return levels.join(" › "); });
    setEntries(chooser, entries, planned.isEmpty() ? otherwise : 0);
    for (int index = 0; index < chooser->count(); ++index) {
        chooser->setItemData(index, options[index]);
    }
}

} // namespace

SuppressionView::SuppressionView()
    : CompareView(tr("Suppression"), {.baseline = false, .implicate = true, .scope = false}),
      m_item(addChooser(tr("Item"), "item",
                        tr("The column to compare between the original and the synthetic data."))),
      m_areas(
          addChooser(tr("Areas"), "areas", tr("The columns that divide the table by area, coarsest first."))),
      m_industries(addChooser(tr("Industries"), "industries",
                              tr("The columns that divide the table by industry, coarsest first."))),
      m_summary(new ResultsTable(tr("Both ways, by kind of cell"))), m_cells(new ResultsTable(tr("Cells"))) {
    m_cells->results().setFormat(tr("Largest"), TableModel::Format::Percent);
    m_cells->results().setColumnHelp(tr("Protection"),
                                     tr("How uncertain a sensitive cell must stay, up and down."));
    m_cells->results().setColumnHelp(tr("Establishments"),
                                     tr("How many establishments the total is made of."));
    m_cells->results().setColumnHelp(tr("Largest"),
                                     tr("The share of the total that its largest establishment holds."));
    m_cells->results().setColumnHelp(tr("Original"), tr("The true total, which is confidential."));
    m_cells->results().setColumnHelp(tr("Private"), tr("The total of the formally private records."));
    m_cells->results().setColumnHelp(tr("At least"),
                                     tr("The least that the published cells allow a hidden one to be."));
    m_cells->results().setColumnHelp(tr("At most"),
                                     tr("The most that the published cells allow a hidden one to be."));
    body()->addWidget(m_summary);
    body()->addWidget(m_cells, 1);
}

void SuppressionView::fillControls() {
    const Roles& roles = choice().files->roles;
    const Settings& settings = choice().run->study.plan.settings;
    setEntries(m_item, choice().run->output.items);
    listLevels(m_areas, settingOf(settings.columns, "table_areas"), roles.cells + roles.keep, 0);
    listLevels(m_industries, settingOf(settings.columns, "table_industries"), roles.cells + roles.keep, 1);
}

void SuppressionView::refresh() {
    if (m_areas->count() == 0) {
        return showNothing(tr("A table needs kept columns, such as county and industry."));
    }
    compute(
        [item = m_item->currentText(), areas = m_areas->currentData().toStringList(),
         industries = m_industries->currentData().toStringList()](const Choice& chosen, const Task& task) {
            const Problem problem = prepare(chosen.run->study);
            privacy::BaselineDesign design = privacy::readBaseline(problem);
            const auto spelt = [&](QStringList names) {
                for (QString& name : names) {
                    name = problem.data().names().value(indexOfName(problem.data().names(), name));
                }
                return names;
            };
            design.digits.resize(design.industries == spelt(industries) ? design.digits.size() : 0);
            design.industries = spelt(industries);
            design.areas = spelt(areas);
            design.areas.removeIf([&](const QString& name) { return design.industries.contains(name); });
            const privacy::Baseline baseline = makeBaseline(problem, chosen.synthetic(), design, item, task);
            return Outcome{summarize(baseline), readable(cellTable(baseline)),
                           std::size_t(std::ranges::count_if(baseline.audits, &CellAudit::exposed))};
        },
        [this](const Outcome& outcome) {
            Tabulation<ClassSummary> rows(outcome.classes, *m_summary);
            rows.text(tr("Cells with"), classText);
            rows.number(tr("Cells"), tr("How many cells of the table are of this kind."),
                        &ClassSummary::cells);
            rows.percent(tr("Suppression publishes"),
                         tr("The share of cells that are published. Those are exact."),
                         &ClassSummary::published);
            rows.percent(tr("Hidden ones known to ±"),
                         tr("How closely the published cells fix a hidden one: the median."),
                         &ClassSummary::hiddenRange);
            rows.percent(tr("Private: typical error"),
                         tr("The median error of the private table, which has every cell."),
                         &ClassSummary::medianError);
            rows.percent(tr("Private: within 10%"),
                         tr("The share of cells whose private value is within 10% of the true one."),
                         &ClassSummary::withinTenth);
            m_summary->results().setTable(rows.table());
            m_summary->fitHeight();
            m_cells->results().setTable(outcome.cells);
            setNotice(findingsOf(outcome));
        });
}

} // namespace semblance
