#include "core/base/parallel.h"
#include "ui/compare/picture_views.h"
#include "ui/plots/scatter_matrix.h"
#include "ui/plots/scatter_plot.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QSplitter>

#include <algorithm>

namespace semblance {
namespace {

constexpr qsizetype mostMatrixItems = 7;

AxisScale lockedScale(const Choice& choice, const QString& item, AxisScale::Kind kind) {
    return AxisScale::fit({choice.original().column(item), choice.synthetic().column(item)}, kind);
}

/// What the edits allow of y / x, whichever way round they are written.
std::optional<Band> bandOf(const ComparedFiles& files, const QString& y, const QString& x) {
    for (const RatioEdit& ratio : files.ratios) {
        if (ratio.numerator == y && ratio.denominator == x) {
            const auto [lower, upper] = files.boundsOf(ratio);
            return Band{lower, upper};
        }
        if (ratio.numerator == x && ratio.denominator == y) {
            const auto [lower, upper] = files.boundsOf(ratio);
            return Band{std::isfinite(upper) ? 1 / upper : Band().lower,
                        lower > 0 ? 1 / lower : Band().upper};
        }
    }
    return {};
}

/// The table with the given columns first. The original begins with each record's number in the data.
Table recordsTable(const Choice& choice, int side, const QStringList& first) {
    const Table& table = side == 0 ? choice.original() : choice.synthetic();
    Table result;
    if (side == 0) {
        const ComparedFiles& files = *choice.files;
        std::vector<double> numbers;
        const bool all = files.available(choice.baseline) != Baseline::Passing;
        for (Row row = 0; row < files.verdicts.size(); ++row) {
            if (all || files.verdicts[row] == Verdict::Pass) {
                numbers.push_back(files.dataRows[row] + 1);
            }
        }
        result.set(Column(QStringLiteral("#"), std::move(numbers)));
    }
    for (const QString& name : choice.files->roles.id + first + table.names()) {
        if (const Column* column = table.find(name)) {
            result.set(*column);
        }
    }
    return result;
}

TableModel& modelOf(const TableView* view) {
    return *static_cast<TableModel*>(view->model());
}

struct Pair {
    AxisScale x;
    AxisScale y;
    std::vector<PointLayer> layers;
    std::optional<Band> band;
};

struct Matrix {
    std::vector<ScatterMatrix::Item> items;
    std::vector<ScatterMatrix::Layer> layers;
};

Matrix matrixOf(const Choice& choice, const QStringList& names, const Task& task) {
    const std::vector<Positions> none(names.size());
    Matrix matrix{std::vector<ScatterMatrix::Item>(names.size()),
                  {{choice.originalLabel(), choice.originalTone(), none, choice.failingRows()},
                   {CompareView::tr("Synthetic"), Tone::Synthetic, none}}};
    parallelFor(names.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        const QString& name = names[qsizetype(index)];
        const AxisScale scale = lockedScale(choice, name, AxisScale::Kind::Automatic);
        matrix.items[index] = {name, scale};
        for (const int side : {0, 1}) {
            const Table& table = side == 0 ? choice.original() : choice.synthetic();
            matrix.layers[side].items[index] = scale.place(table.column(name).numbers());
        }
    });
    return matrix;
}

} // namespace

ScatterView::ScatterView()
    : CompareView(tr("Scatterplots"), {.implicate = true}),
      m_edit(addChooser(tr("Edit"), "edit",
                        tr("Plots the two items of a ratio edit, with the band that it allows."))),
      m_y(addChooser(tr("Up"), "y", tr("The item on the vertical axis."))),
      m_x(addChooser(tr("Across"), "x", tr("The item on the horizontal axis."))),
      m_scale(addChooser(tr("Scale"), "scale",
                         tr("A logarithmic scale spreads out skewed amounts, so that small and large units "
                            "can both be seen."),
                         {tr("Logarithmic"), tr("Linear")})),
      m_selection(new QWidget) {
    setExplanation(tr("Drag over points to list their records."));
    m_edit->setPlaceholderText(tr("None"));
    disconnect(m_edit, &QComboBox::currentIndexChanged, this, nullptr);
    connect(m_edit, &QComboBox::currentIndexChanged, this, [this](int index) {
        showPair(choice().files->ratios[index].numerator, choice().files->ratios[index].denominator);
    });

    auto* pictures = new QWidget;
    auto* row = new QHBoxLayout(pictures);
    auto* grid = new QGridLayout(m_selection);
    row->setContentsMargins(0, 0, 0, 0);
    grid->setContentsMargins(0, 0, 0, 0);
    for (const int side : {0, 1}) {
        row->addWidget(m_plots[side] = new ScatterPlot, 1);
        grid->addWidget(m_counts[side] = makeLabel({}, TextStyle::Muted), 0, side);
        grid->addWidget(m_tables[side] = new TableView, 1, side);
        grid->setColumnStretch(side, 1);
        m_tables[side]->setAccessibleName(side == 0 ? tr("Selected original records")
                                                    : tr("Selected synthetic records"));
        m_tables[side]->setModel(new TableModel(this));
        m_tables[side]->allowSorting();
        m_plots[side]->allowBrushing();
        connect(m_plots[side], &ScatterPlot::brushed, this,
                [this, side] { showBrushed(m_plots[side]->brush()); });
        connect(m_tables[side]->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this, side](const QModelIndex& index) {
                    m_plots[m_shown.overlay ? 0 : side]->setHighlight(
                        index.isValid() ? std::vector{modelOf(m_tables[side]).rows()[index.row()]}
                                        : std::vector<Row>(),
                        m_shown.overlay ? side : 0);
                });
    }
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(pictures);
    splitter->addWidget(m_selection);
    splitter->setSizes({2000, 1000});
    m_selection->hide();
    body()->addWidget(splitter);
}

void ScatterView::showPair(const QString& y, const QString& x) {
    for (const auto& [chooser, name] : {std::pair(m_y, y), std::pair(m_x, x)}) {
        const QSignalBlocker quiet(chooser);
        chooser->setCurrentText(name);
    }
    refresh();
}

void ScatterView::fillControls() {
    const ComparedFiles& files = *choice().files;
    QStringList edits;
    for (const RatioEdit& ratio : files.ratios) {
        edits << ratio.label();
    }
    setEntries(m_edit, edits);
    m_edit->setEnabled(!edits.isEmpty());
    const QStringList items = files.numericColumns();
    setEntries(m_y, items, edits.isEmpty() ? 1 : int(items.indexOf(files.ratios.front().numerator)));
    setEntries(m_x, items, edits.isEmpty() ? 0 : int(items.indexOf(files.ratios.front().denominator)));
}

void ScatterView::refresh() {
    if (m_x->count() < 2) {
        return showNothing(tr("A scatterplot needs two numeric columns."));
    }
    const QString x = m_x->currentText();
    const QString y = m_y->currentText();
    const QSignalBlocker quiet(m_edit);
    m_edit->setCurrentIndex(m_edit->findText(RatioEdit{y, x}.label()));

    const auto kind = m_scale->currentIndex() == 0 ? AxisScale::Kind::Log : AxisScale::Kind::Linear;
    const auto prepare = [x, y, kind](const Choice& chosen, const Task&) {
        Pair pair{
            lockedScale(chosen, x, kind), lockedScale(chosen, y, kind), {}, bandOf(*chosen.files, y, x)};
        const auto outside =
            std::make_shared<OutsideRows>(chosen.synthetic().column(x), chosen.synthetic().column(y));
        if (pair.band) {
            outside->of(*pair.band);
        }
        pair.layers = {{chosen.originalLabel(), chosen.originalTone(), chosen.original().column(x),
                        chosen.original().column(y), nullptr, chosen.failingRows()},
                       {tr("Synthetic"), Tone::Synthetic, chosen.synthetic().column(x),
                        chosen.synthetic().column(y), outside}};
        parallelFor(pair.layers.size(), [&](std::size_t index) {
            PointLayer& layer = pair.layers[index];
            layer.placed = {pair.x.place(layer.x.numbers()), pair.y.place(layer.y.numbers())};
        });
        return pair;
    };
    compute(prepare, [this, x, y](const Pair& pair) {
        m_shown = choice();
        m_selection->hide();
        m_plots[1]->setVisible(!m_shown.overlay);
        for (int side = 0; side < (m_shown.overlay ? 1 : 2); ++side) {
            m_plots[side]->setData(pair.x, pair.y,
                                   m_shown.overlay ? pair.layers : std::vector{pair.layers[side]});
            m_plots[side]->setBand(pair.band);
            m_plots[side]->setTitle(sideTitle(m_shown, side));
            m_plots[side]->setAxisTitles(x, y);
        }
    });
}

void ScatterView::showBrushed(const QRectF& brush) {
    m_selection->setVisible(!brush.isNull() && m_shown.files != nullptr);
    for (int side = 0; side < 2 && m_shown.files != nullptr; ++side) {
        ScatterPlot* plot = m_plots[m_shown.overlay ? 0 : side];
        plot->setBrush(brush);
        plot->setHighlight({});
        std::vector<Row> rows = plot->brushedRows(m_shown.overlay ? side : 0);
        const Table table = recordsTable(m_shown, side, {m_y->currentText(), m_x->currentText()});
        m_counts[side]->setText(tr("%1: %2 of %3 selected")
                                    .arg(side == 0 ? m_shown.originalLabel() : tr("Synthetic"),
                                         formatCount(rows.size()), formatCount(table.rowCount())));
        modelOf(m_tables[side]).setTable(table, std::move(rows));
    }
}

MatrixView::MatrixView()
    : CompareView(tr("Scatter matrix"), {.implicate = true}), m_items(makeCheckList(tr("Items"))) {
    setExplanation(tr("Every pair of the ticked items. Click a panel to open it as a scatterplot."));
    auto* row = new QHBoxLayout;
    row->addWidget(m_items);
    for (ScatterMatrix*& plot : m_plots) {
        row->addWidget(plot = new ScatterMatrix, 1);
        connect(plot, &ScatterMatrix::pairChosen, this,
                [this](int x, int y) { Q_EMIT closeUpWanted({m_shown[y], m_shown[x]}); });
    }
    body()->addLayout(row);
    connect(m_items, &QListWidget::itemChanged, this, &MatrixView::refresh);
}

void MatrixView::fillControls() {
    const QStringList items = choice().files->numericColumns();
    QStringList ticked = tickedEntries(m_items);
    ticked.removeIf([&items](const QString& item) { return !items.contains(item); });
    setEntries(m_items, items, ticked.size() < 2 ? items.mid(0, 4) : ticked);
}

void MatrixView::refresh() {
    if (m_items->count() < 2) {
        return showNothing(tr("A scatter matrix needs two numeric columns."));
    }
    const QStringList ticked = tickedEntries(m_items);
    const QStringList names = ticked.mid(0, mostMatrixItems);
    compute([names](const Choice& chosen, const Task& task) { return matrixOf(chosen, names, task); },
            [this, names, ticked](const Matrix& matrix) {
                m_shown = names;
                const bool overlay = choice().overlay;
                m_plots[1]->setVisible(!overlay);
                for (const int side : {0, 1}) {
                    m_plots[side]->setData(matrix.items,
                                           overlay ? matrix.layers : std::vector{matrix.layers[side]});
                    m_plots[side]->setTitle(sideTitle(choice(), side));
                }
                setNotice(ticked.size() < 2 ? tr("Tick at least two items.")
                          : ticked != names
                              ? tr("The first %1 of the ticked items are shown.").arg(mostMatrixItems)
                              : QString());
            });
}

} // namespace semblance
