#include "ui/synthesize/repairs_view.h"

#include "core/model/run_words.h"
#include "core/model/study_changes.h"
#include "core/table/row_query.h"
#include "ui/state/locks.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>

namespace semblance {
namespace {

enum Field { Locked, Record, Item, Kind, Reported, Imputed, Probability, Effect };

constexpr std::array repairKinds{RepairKind::Gap, RepairKind::WrongValue, RepairKind::SlippedDecimal,
                                 RepairKind::WrongUnit, RepairKind::RoundedTotal};

template <class Value, class Get>
std::vector<Value> each(const std::vector<Repair>& repairs, Get get) {
    std::vector<Value> values(repairs.size());
    std::ranges::transform(repairs, values.begin(),
                           [&](const Repair& repair) { return Value(std::invoke(get, repair)); });
    return values;
}

Table tableOf(const Run& run) {
    const std::vector<Repair>& repairs = run.output.repairs;
    const Problem named{.study = run.study, .roles = suggestedRoles(run.study)};
    QStringList records;
    for (const Repair& repair : repairs) {
        records.append(named.recordKey(repair.row).join(' '));
    }
    QStringList kinds;
    std::ranges::transform(repairKinds, std::back_inserter(kinds),
                           [](RepairKind kind) { return describe(kind); });
    return Table(
        {Column(RepairsModel::tr("Lock"), std::vector<std::int32_t>(repairs.size(), Column::noLabel), {}),
         Column::fromTexts(RepairsModel::tr("Record"), records),
         Column(RepairsModel::tr("Item"), each<std::int32_t>(repairs, &Repair::item), run.output.items),
         Column(RepairsModel::tr("Fault"), each<std::int32_t>(repairs, &Repair::kind), kinds),
         Column(RepairsModel::tr("Reported"), each<double>(repairs, &Repair::reported)),
         Column(RepairsModel::tr("Imputed"), each<double>(repairs, &Repair::imputed)),
         Column(RepairsModel::tr("Probability"), each<double>(repairs, &Repair::probability)),
         Column(RepairsModel::tr("Effect on total"), each<double>(repairs, &Repair::effectOnTotal))});
}

} // namespace

RepairsModel::RepairsModel(Workspace& workspace, QObject* parent)
    : TableModel(parent), m_workspace(workspace) {
    setFormat(tr("Imputed"), Format::Rounded);
    setFormat(tr("Probability"), Format::Percent);
    setFormat(tr("Effect on total"), Format::Percent);
    setColumnHelp(tr("Lock"),
                  tr("Tick a reported value that you know is right. Later runs leave it as it is."));
    setColumnHelp(tr("Reported"), tr("The value as it was reported; empty for a gap."));
    setColumnHelp(tr("Imputed"), tr("The mean over the imputed files."));
    setColumnHelp(tr("Probability"), tr("How sure the model is that the reported value is wrong."));
    setColumnHelp(tr("Effect on total"),
                  tr("The change, as a share of the item's imputed total in the whole file."));
    connect(&workspace, &Workspace::analysisChanged, this, &RepairsModel::takeLocks);
}

void RepairsModel::setRun(std::shared_ptr<const Run> run) {
    m_job.drop();
    setTable({});
    m_run = std::move(run);
    takeLocks();
    select();
}

void RepairsModel::setFilter(std::optional<RepairKind> kind, const QString& text) {
    m_kind = kind;
    m_text = text.trimmed();
    select();
}

void RepairsModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_ascending = order == Qt::AscendingOrder;
    select();
}

void RepairsModel::select() {
    if (!m_run) {
        return;
    }
    m_job.start(
        [run = m_run, known = table(), kind = m_kind, text = m_text, key = m_sortColumn,
         ascending = m_ascending](const Task&) {
            const Table all = known.columnCount() > 0 ? known : tableOf(*run);
            std::vector<Row> wanted;
            for (Row row = 0; row < all.rowCount(); ++row) {
                if (!kind || run->output.repairs[row].kind == kind) {
                    wanted.push_back(row);
                }
            }
            if (!text.isEmpty()) {
                keepMatching(wanted, Table({all.columns()[Record], all.columns()[Item]}), {text});
            }
            if (key >= 0) {
                sortRows(wanted, all.columns()[key], ascending);
            }
            return std::pair(all, wanted);
        },
        [this](std::pair<Table, std::vector<Row>> selected) {
            setTable(selected.first, std::move(selected.second));
        });
}

void RepairsModel::takeLocks() {
    m_analysis = m_workspace.analysis();
    m_locked.clear();
    if (!m_run || !m_analysis->problem || m_analysis->study.data != m_run->study.data) {
        m_analysis.reset();
    } else {
        for (const LockedValue& lock : m_analysis->problem->locks) {
            m_locked.emplace(lock.row, m_analysis->problem->items.names[lock.item]);
        }
    }
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, Locked), index(rowCount() - 1, Locked));
    }
}

const Repair& RepairsModel::repairAt(const QModelIndex& index) const {
    return m_run->output.repairs[rows()[index.row()]];
}

bool RepairsModel::isLockable(const QModelIndex& index) const {
    return index.isValid() && index.column() == Locked && m_analysis && !isGap(repairAt(index).reported);
}

QVariant RepairsModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::CheckStateRole && isLockable(index)) {
        const Repair& repair = repairAt(index);
        return m_locked.contains({repair.row, m_run->output.items[repair.item]}) ? Qt::Checked
                                                                                 : Qt::Unchecked;
    }
    if (role == Qt::ForegroundRole && (index.column() == Reported || index.column() == Imputed)) {
        return toneColor(index.column() == Reported ? Tone::MutedText : Tone::Imputed);
    }
    if (role == Qt::DisplayRole && index.column() == Effect) {
        return formatPercent(repairAt(index).effectOnTotal, 2);
    }
    return TableModel::data(index, role);
}

Qt::ItemFlags RepairsModel::flags(const QModelIndex& index) const {
    return TableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, isLockable(index));
}

bool RepairsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !isLockable(index)) {
        return false;
    }
    const Repair& repair = repairAt(index);
    changeLocks(m_workspace, {{m_analysis->problem->recordKey(repair.row), m_run->output.items[repair.item]}},
                value.toInt() == Qt::Checked);
    return true;
}

RepairsView::RepairsView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_model(new RepairsModel(workspace, this)) {
    auto* kind = new QComboBox;
    kind->setObjectName("repairKind");
    kind->setAccessibleName(tr("Kind of fault"));
    explain(*kind, tr("Lists only the repairs of one kind of fault."));
    kind->addItem(tr("All faults"));
    for (const RepairKind fault : repairKinds) {
        kind->addItem(describe(fault));
    }
    auto* text = new QLineEdit;
    text->setObjectName("repairFilter");
    text->setPlaceholderText(tr("Find a record or item"));
    text->setAccessibleName(text->placeholderText());
    explain(*text, tr("Lists only the repairs whose record or item contains this text."));
    text->setClearButtonEnabled(true);
    const auto filter = [this, kind, text] {
        const int index = kind->currentIndex();
        m_model->setFilter(index == 0 ? std::nullopt : std::optional(repairKinds[index - 1]), text->text());
    };
    connect(kind, &QComboBox::currentIndexChanged, this, filter);
    connect(text, &QLineEdit::textChanged, this, filter);
    QLabel* count = makeLabel({}, TextStyle::Muted);
    connect(m_model, &RepairsModel::modelReset, count, [this, count] {
        count->setText(tr("Values replaced: %1").arg(formatCount(m_model->rows().size())));
    });

    auto* view = new TableView;
    view->setObjectName("repairs");
    view->setAccessibleName(tr("Repairs, largest effect on a total first"));
    view->setModel(m_model);
    view->allowSorting();
    connect(m_model, &RepairsModel::modelReset, view, [view] {
        if (QHeaderView* header = view->horizontalHeader(); header->count() > 0) {
            header->setSectionResizeMode(QHeaderView::Stretch);
            header->setSectionResizeMode(Locked, QHeaderView::Fixed);
            header->setSectionResizeMode(Effect, QHeaderView::Fixed);
            header->resizeSection(Locked, header->fontMetrics().horizontalAdvance(tr("Lock")) + 16);
            header->resizeSection(
                Effect, header->fontMetrics().horizontalAdvance(RepairsModel::tr("Effect on total")) + 24);
        }
    });
    auto* bar = new QHBoxLayout;
    bar->addWidget(kind);
    bar->addWidget(text, 1);
    bar->addStretch(1);
    bar->addWidget(count);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(view, 1);
}

} // namespace semblance
