#include "ui/widgets/table_view.h"

#include "core/base/wording.h"
#include "core/formats/cell_text.h"
#include "ui/widgets/save_file.h"
#include "ui/widgets/table_model.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

#include <algorithm>

namespace semblance {
namespace {

constexpr int widestFittedColumn = 340;

/// News from the background refreshes an open editor, which must not cost the user what they have typed.
class KeepingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (const auto* field = qobject_cast<QLineEdit*>(editor); field == nullptr || !field->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }
};

QString pastedText(const QString& shown) {
    // A leading double quote would open a quoted field and uncover what follows it.
    const QString text = shown.simplified();
    return text.startsWith(u'"') || looksLikeFormula(text.toStdString()) ? u'\'' + text : text;
}

/// A cell that holds only a tick box is 1 or 0.
QString textOf(const QModelIndex& index) {
    const QString text = index.data().toString();
    const QVariant tick = index.data(Qt::CheckStateRole);
    return text.isEmpty() && tick.isValid() ? QString::number(int{tick.toInt() == Qt::Checked}) : text;
}

QString pastedCell(const QModelIndex& index) {
    const QVariant value = index.data(ValueRole);
    if (value.typeId() != QMetaType::Double) {
        return pastedText(textOf(index));
    }
    return withDecimalMark(numberText(value.toDouble()));
}

QString headerOf(const QAbstractItemModel& model, int column) {
    return model.headerData(column, Qt::Horizontal).toString();
}

Column columnOf(const QAbstractItemModel& model, int column, const QString& name) {
    std::vector<double> numbers;
    for (int row = 0; row < model.rowCount(); ++row) {
        const QVariant value = model.index(row, column).data(ValueRole);
        if (value.typeId() != QMetaType::Double) {
            QStringList texts;
            for (int each = 0; each < model.rowCount(); ++each) {
                texts << textOf(model.index(each, column));
            }
            return Column::fromTexts(name, texts);
        }
        numbers.push_back(value.toDouble());
    }
    return {name, std::move(numbers)};
}

} // namespace

TableView::TableView(QWidget* parent) : QTableView(parent) {
    setItemDelegate(new KeepingDelegate(this));
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(50);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    QAction* copying = addAction(tr("&Copy"), QKeySequence::Copy);
    copying->setShortcutContext(Qt::WidgetShortcut);
    connect(copying, &QAction::triggered, this, &TableView::copy);
    connect(addAction(tr("&Save Table…")), &QAction::triggered, this, &TableView::save);
}

void TableView::setModel(QAbstractItemModel* next) {
    if (model() != nullptr) {
        disconnect(model(), &QAbstractItemModel::modelReset, this, &TableView::fitColumns);
    }
    QTableView::setModel(next);
    if (next != nullptr) {
        connect(next, &QAbstractItemModel::modelReset, this, &TableView::fitColumns);
        fitColumns();
    }
}

void TableView::allowSorting() {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    QAction* sorting = addAction(tr("S&ort by This Column"), Qt::CTRL | Qt::Key_T);
    sorting->setShortcutContext(Qt::WidgetShortcut);
    connect(sorting, &QAction::triggered, this, [this] {
        const int column = std::max(currentIndex().column(), 0);
        const bool again = horizontalHeader()->sortIndicatorSection() == column &&
                           horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        // Sorting resets the model, now or from the background, and that forgets the current cell.
        connect(
            model(), &QAbstractItemModel::modelReset, this,
            [this, column] { setCurrentIndex(model()->index(0, column)); }, Qt::SingleShotConnection);
        sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
}

void TableView::fitColumns() {
    for (int column = 0; column < model()->columnCount(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted + 8, widestFittedColumn));
    }
}

void TableView::copy() const {
    if (model() == nullptr) {
        return;
    }
    const QItemSelection selection = selectionModel()->selection();
    std::vector<char> rows(model()->rowCount(), selection.isEmpty());
    std::vector<char> columns(model()->columnCount(), selection.isEmpty());
    for (const QItemSelectionRange& range : selection) {
        std::fill_n(rows.begin() + range.top(), range.height(), true);
        std::fill_n(columns.begin() + range.left(), range.width(), true);
    }
    const auto line = [&columns](const auto& cell) {
        QStringList cells;
        for (int column = 0; column < int(columns.size()); ++column) {
            if (columns[column]) {
                cells << cell(column);
            }
        }
        return cells.join(u'\t') + u'\n';
    };
    QString text;
    if (!std::ranges::contains(columns, 0)) {
        text += line([this](int column) { return pastedText(headerOf(*model(), column)); });
    }
    for (int row = 0; row < int(rows.size()); ++row) {
        if (rows[row]) {
            text += line([&](int column) { return pastedCell(model()->index(row, column)); });
        }
    }
    QGuiApplication::clipboard()->setText(text);
}

void TableView::save() {
    saveTable(
        this, accessibleName().isEmpty() ? tr("table") : accessibleName(), [this] { return contents(); },
        m_codebook);
}

Table TableView::contents() const {
    if (const auto* plain = qobject_cast<const TableModel*>(model())) {
        return plain->table().take(plain->rows());
    }
    Table table;
    for (int column = 0; model() != nullptr && column < model()->columnCount(); ++column) {
        QString name = headerOf(*model(), column);
        while (name.isEmpty() || table.find(name) != nullptr) {
            name += QString::number(column + 1);
        }
        table.set(columnOf(*model(), column, name));
    }
    return table;
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace semblance
