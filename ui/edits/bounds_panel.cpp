#include "ui/edits/bounds_panel.h"

#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/formats/table_file.h"
#include "core/model/rule_probes.h"
#include "ui/edits/choices.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/save_file.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace semblance {
namespace {

/// Lets the bounds be typed over, but not the labels of the cells.
class BoundsModel : public TableModel {
public:
    using Typed = std::function<void(Row, const QString& column, const QString& text)>;

    BoundsModel(const RuleSession& session, Typed typed, QObject* parent)
        : TableModel(parent), m_session(session), m_typed(std::move(typed)) {}

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool editable = index.isValid() && !isKey(index) && columnAt(index).isNumber();
        return TableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.isValid() && role == Qt::DisplayRole && isKey(index)) {
            const QString label = columnAt(index).textAt(rows()[index.row()]);
            return label.isEmpty() ? Tr::tr("(any other)") : label;
        }
        return TableModel::data(index, role == Qt::EditRole ? Qt::DisplayRole : role);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
            return false;
        }
        // The model is reset by the change, which must wait until the view is done with its editor.
        QMetaObject::invokeMethod(
            this,
            [this, row = rows()[index.row()], name = columnAt(index).name(), value] {
                m_typed(row, name, value.toString().trimmed());
            },
            Qt::QueuedConnection);
        return true;
    }

private:
    const Column& columnAt(const QModelIndex& index) const { return table().columns()[index.column()]; }
    bool isKey(const QModelIndex& index) const { return m_session.study().data.find(columnAt(index).name()); }

    const RuleSession& m_session;
    Typed m_typed;
};

Study withAllRatiosByCell(Study study, const Problem& problem, BoundsMethod method, const Task& task) {
    bool any = false;
    // Each change keeps to its own line, so the other rules stay where they were read.
    for (const Rule& rule : rulesOf(study).rules) {
        task.throwIfCancelled();
        const auto form = bandOf(rule, problem.items.names);
        const auto isScaled = [](const std::optional<Limit>& limit) {
            return limit && !limit->factor.isEmpty();
        };
        if (!form || !form->isRatio() || !rule.enabled || rule.derived || rule.parent ||
            isScaled(form->lower) || isScaled(form->upper)) {
            continue;
        }
        const std::vector<Row> rows = rowsUnder(rule, problem, study.data);
        if (suggestBand(bandValues(study.data, *form, rows), method)) {
            study = withBoundsByCell(study, rule, *form, boundsColumns(problem), rows, method);
            any = true;
        }
    }
    if (!any) {
        throw Error(
            Tr::tr("There is no ratio rule with enough records to suggest bounds for. Add a ratio first."));
    }
    return study;
}

} // namespace

BoundsPanel::BoundsPanel(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent),
      m_model(new BoundsModel(session, std::bind_front(&BoundsPanel::setBound, this), this)),
      m_view(named(new TableView, "boundsTable", tr("Bounds by cell"))), m_stack(new QStackedWidget),
      m_suggest(named(new QPushButton(tr("Su&ggest for All Cells")), "suggestAllCells")),
      m_export(named(new QPushButton(tr("E&xport…")), "exportBounds")),
      m_clear(named(new QPushButton(tr("Clear")), "clearBounds")) {
    auto* import = named(new QPushButton(tr("&Import…")), "importBounds");
    auto* methods = new QMenu(m_suggest);
    for (const auto& [method, title] : boundsMethods()) {
        methods->addAction(title, this, [this, chosen = method] { suggestAll(chosen); });
    }
    m_suggest->setMenu(methods);
    m_view->setModel(m_model);
    m_view->allowSorting();
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                            QAbstractItemView::AnyKeyPressed);
    m_stack->addWidget(
        new EmptyState(tr("No bounds by cell"),
                       tr("One rule can have other limits in each industry. Let the data suggest them for "
                          "the cells chosen on the Data page, or import a CSV table with the cell "
                          "columns and numerator, denominator, lower and upper.")));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {m_suggest, import, m_export, m_clear}) {
        row->addWidget(button);
    }
    row->addStretch();
    QLabel* note =
        makeLabel(tr("Rules use these columns by name. An empty bound takes the one for any other cell."),
                  TextStyle::Muted);
    note->setWordWrap(true);
    auto* filled = new QWidget;
    auto* column = new QVBoxLayout(filled);
    column->setContentsMargins({});
    column->addWidget(m_view);
    column->addWidget(note);
    m_stack->addWidget(filled);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(m_stack, 1);
    connect(import, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Import Bounds"), {}, tr("Tables (%1);;All files (*)").arg(tablePatterns()));
        if (!path.isEmpty()) {
            importFile(path);
        }
    });
    connect(m_export, &QPushButton::clicked, this, &BoundsPanel::exportFile);
    connect(m_clear, &QPushButton::clicked, this, [&session] {
        Study next = session.study();
        next.bounds = {};
        session.workspace().change(tr("Clear the bounds by cell"), next);
    });
}

void BoundsPanel::refresh() {
    const Table& bounds = session().study().bounds;
    if (bounds != m_model->table()) {
        const QModelIndex place = m_view->currentIndex();
        if (bounds.rowCount() == m_model->table().rowCount()) {
            m_model->setTable(bounds, m_model->rows());
            m_view->setCurrentIndex(m_model->index(place.row(), place.column()));
        } else {
            m_model->setTable(bounds);
        }
    }
    const bool any = bounds.columnCount() > 0;
    m_stack->setCurrentIndex(any ? 1 : 0);
    m_export->setEnabled(any);
    m_clear->setEnabled(any);
    m_suggest->setEnabled(session().problem() && !boundsColumns(*session().problem()).isEmpty());
}

void BoundsPanel::importFile(const QString& path) {
    session().changeInBackground(tr("Import the bounds of %1").arg(QFileInfo(path).fileName()),
                                 [path](const Study& study, const Task& task, QStringList& notes) {
                                     return withImportedBounds(study,
                                                               readCellTable(path, study, task, notes));
                                 });
}

void BoundsPanel::exportFile() {
    saveTable(this, tr("bounds"), [this] { return session().study().bounds; });
}

void BoundsPanel::suggestAll(BoundsMethod method) {
    session().changeInBackground(
        tr("Suggest bounds for all cells"),
        [problem = session().problem(), method](const Study& study, const Task& task, QStringList&) {
            return withAllRatiosByCell(study, *problem, method, task);
        });
}

void BoundsPanel::setBound(Row row, const QString& name, const QString& text) {
    Study next = session().study();
    const std::optional<double> value = text.isEmpty() ? gap : parseNumber(text);
    if (!value) {
        Q_EMIT session().reported(tr("“%1” is not a number, so the bound stays as it was.").arg(text), true);
    } else if (const Column* column = next.bounds.find(name); column && row < column->size()) {
        std::vector values(column->numbers().begin(), column->numbers().end());
        values[row] = *value;
        next.bounds.set({name, std::move(values)});
        session().workspace().change(tr("Change %1 in one cell").arg(name), next);
    }
}

} // namespace semblance
