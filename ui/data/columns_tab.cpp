#include "ui/data/columns_tab.h"

#include "core/base/spelling.h"
#include "core/model/study_changes.h"
#include "ui/data/study_editor.h"
#include "ui/state/workspace.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/table_view.h"

#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace semblance {

ColumnsModel::ColumnsModel(StudyEditor& editor, QObject* parent)
    : QAbstractTableModel(parent), m_editor(editor) {
    connect(&editor.workspace(), &Workspace::studyChanged, this, &ColumnsModel::refresh);
    connect(&editor.workspace(), &Workspace::analysisChanged, this, &ColumnsModel::refresh);
    refresh();
}

void ColumnsModel::refresh() {
    const Table& data = m_editor.workspace().study().data;
    if (data.names() != m_data.names()) {
        beginResetModel();
        m_data = data;
        endResetModel();
    } else if (rowCount() > 0) {
        m_data = data;
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
    }
}

void ColumnsModel::setProfiles(ColumnProfiles profiles) {
    m_profiles = std::move(profiles);
    refresh();
}

int ColumnsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_data.columnCount());
}

int ColumnsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

bool ColumnsModel::isAmount(int row) const {
    const Column& column = m_data.columns()[row];
    return column.isNumber() && m_editor.workspace().analysis()->roles.items.contains(column.name());
}

QStringList Roles::* ColumnsModel::tickedList(const QModelIndex& index) const {
    const Column& column = m_data.columns()[index.row()];
    const Roles& roles = m_editor.workspace().analysis()->roles;
    const bool isKept = roles.keep.contains(column.name()) || roles.cells.contains(column.name());
    switch (index.column()) {
    case Money:
        return isAmount(index.row()) ? &Roles::money : nullptr;
    case Flow:
        return isAmount(index.row()) ? &Roles::flows : nullptr;
    case Location:
        return (isKept && column.isNumber()) || isAmount(index.row()) ? &Roles::location : nullptr;
    case Public:
        return isKept ? &Roles::publicColumns : nullptr;
    default:
        return nullptr;
    }
}

std::optional<double> ColumnsModel::given(const QModelIndex& index) const {
    const Plan& plan = m_editor.workspace().study().plan;
    const std::map<QString, double>& values = index.column() == UnitField ? plan.units : plan.reliability;
    // A plan may spell the name in another case.
    const auto found = std::ranges::find_if(values, [&, names = m_data.names()](const auto& entry) {
        return indexOfName(names, entry.first) == index.row();
    });
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

QString ColumnsModel::profileText(const Column& column, Field field) const {
    const auto found = m_profiles.find(column.name());
    if (found == m_profiles.end() || (field != Gaps && !column.isNumber())) {
        return {};
    }
    const ColumnProfile& profile = found->second;
    return field == Gaps    ? formatCount(profile.gaps)
           : field == Zeros ? formatCount(profile.zeros)
                            : formatExact(field == Least ? profile.least : profile.most);
}

QString ColumnsModel::text(const QModelIndex& index) const {
    const Column& column = m_data.columns()[index.row()];
    const std::shared_ptr<const Analysis> analysis = m_editor.workspace().analysis();
    switch (const auto field = Field(index.column())) {
    case Name:
        return column.name();
    case Type:
        return typeName(column.type()) + " ▾";
    case RoleField:
        return roleName(roleOf(analysis->roles, column.name())) + " ▾";
    case Money:
    case Flow:
    case Location:
    case Public:
        return {};
    case UnitField: {
        const qsizetype item = analysis->problem ? analysis->problem->items.names.indexOf(column.name()) : -1;
        return formatExact(
            given(index).value_or(item < 0 ? gap : analysis->problem->items.units[item].size()));
    }
    case Reliability:
        return given(index) ? formatExact(*given(index)) : isAmount(index.row()) ? tr("learned") : QString();
    default:
        return profileText(column, field);
    }
}

QVariant ColumnsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const int field = index.column();
    const QString& name = m_data.columns()[index.row()].name();
    const Roles& chosen = m_editor.workspace().study().plan.columns;
    const bool isNumberField = field == UnitField || field == Reliability;
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case Qt::EditRole:
        return isNumberField ? formatExact(given(index).value_or(gap)) : text(index);
    case Qt::CheckStateRole:
        if (const auto list = tickedList(index)) {
            return (chosen.*list).contains(name, Qt::CaseInsensitive) ? Qt::Checked : Qt::Unchecked;
        }
        return {};
    case Qt::ForegroundRole:
        return isNumberField && !given(index) ? QVariant(toneColor(Tone::MutedText)) : QVariant();
    case Qt::ToolTipRole:
        return field == RoleField ? roleHelp(roleOf(m_editor.workspace().analysis()->roles, name))
                                  : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(field, Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant ColumnsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= FieldCount) {
        return {};
    }
    const std::pair<QString, QString> words[FieldCount] = {
        {tr("Column"), {}},
        {tr("Type"), {}},
        {tr("Role"),
         tr("What the column is for. It is suggested from the data and the rules until you choose.")},
        {tr("Money"), tr("Items that are all 1,000 times too large when a form is filled in dollars instead "
                         "of thousands.")},
        {tr("Flow"), tr("Items that accrue over the year, and so shrink with the months in business.")},
        {tr("Location"), tr("The two coordinates, in metres or degrees. Tick the one that runs east first.")},
        {tr("Public"),
         tr("Cells and kept columns whose values anyone may know, even where they single out a unit.")},
        {tr("Unit"),
         tr("The step in which the item is reported, such as 1 or 0.01. Leave it empty to infer it.")},
        {tr("Reliability"),
         tr("The share of faulty records in which you expect this item to be right, between 0 "
            "and 1. Leave it empty to learn it from the data.")},
        {tr("Gaps"), tr("How many records have no value.")},
        {tr("Zeros"), tr("How many records have the value zero.")},
        {tr("Smallest"), tr("The smallest reported value, errors included.")},
        {tr("Largest"), tr("The largest reported value, errors included.")}};
    switch (role) {
    case Qt::DisplayRole:
        return words[section].first;
    case Qt::ToolTipRole:
        return plainToolTip(words[section].second);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (section >= UnitField ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

Qt::ItemFlags ColumnsModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.isValid() && tickedList(index) != nullptr);
    if (index.isValid() && isAmount(index.row())) {
        flags.setFlag(Qt::ItemIsEditable, index.column() == UnitField || index.column() == Reliability);
    }
    return flags;
}

bool ColumnsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable)) {
        return setNumber(index, value.toString().trimmed());
    }
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        return false;
    }
    const QString name = m_data.columns()[index.row()].name();
    Study study = m_editor.workspace().study();
    QStringList& names = study.plan.columns.*tickedList(index);
    names.removeIf([&](const QString& listed) { return listed.compare(name, Qt::CaseInsensitive) == 0; });
    const bool checked = value.toInt() == Qt::Checked;
    if (checked) {
        names.append(name);
    }
    const std::pair<QString, QString> descriptions[] = {
        {tr("Mark %1 as money"), tr("Unmark %1 as money")},
        {tr("Mark %1 as a flow"), tr("Unmark %1 as a flow")},
        {tr("Mark %1 as a location"), tr("Unmark %1 as a location")},
        {tr("Mark %1 as public"), tr("Unmark %1 as public")}};
    const auto& [mark, unmark] = descriptions[index.column() - Money];
    m_editor.workspace().change((checked ? mark : unmark).arg(name), std::move(study));
    return true;
}

bool ColumnsModel::setNumber(const QModelIndex& index, const QString& typed) {
    const bool isUnit = index.column() == UnitField;
    const QString name = m_data.columns()[index.row()].name();
    const std::optional<double> number = parseNumber(typed);
    if (!typed.isEmpty() && (!number || *number <= 0 || (!isUnit && *number >= 1))) {
        Q_EMIT m_editor.ended((isUnit ? tr("The unit of %1 must be a number above 0, not \"%2\".")
                                      : tr("The reliability of %1 must lie between 0 and 1, not at \"%2\"."))
                                  .arg(name, typed));
        return false;
    }
    m_editor.apply((isUnit ? tr("Set the unit of %1") : tr("Set the reliability of %1")).arg(name),
                   [isUnit, name, number](Study study) {
                       study.plan = inDataSpelling(study);
                       std::map<QString, double>& values = isUnit ? study.plan.units : study.plan.reliability;
                       values.erase(name);
                       if (number) {
                           values[name] = *number;
                       }
                       return study;
                   });
    return true;
}

ColumnsTab::ColumnsTab(StudyEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_model(new ColumnsModel(editor, this)), m_view(new TableView) {
    m_view->setObjectName("columns");
    m_view->setAccessibleName(tr("Columns and their roles"));
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_view->setModel(m_model);
    connect(m_view, &TableView::clicked, this, &ColumnsTab::offerChoices);
    connect(m_view, &TableView::activated, this, &ColumnsTab::offerChoices);
    QLabel* advice =
        makeLabel(tr("Click a type, role, unit or reliability to change it. Only items, cells and kept "
                     "columns reach a synthetic file."),
                  TextStyle::Muted);
    advice->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(advice);
    layout->addWidget(m_view, 1);
}

void ColumnsTab::setProfiles(const ColumnProfiles& profiles) {
    m_model->setProfiles(profiles);
    const int digit = fontMetrics().horizontalAdvance('0');
    for (int field = ColumnsModel::Type; field < ColumnsModel::FieldCount; ++field) {
        m_view->resizeColumnToContents(field);
        const bool isTick = field >= ColumnsModel::Money && field <= ColumnsModel::Public;
        const int least = digit * (field == ColumnsModel::RoleField ? 17 : isTick ? 0 : 8);
        m_view->setColumnWidth(field, std::max(m_view->columnWidth(field) + digit, least));
    }
}

void ColumnsTab::offerChoices(const QModelIndex& index) {
    if (index.flags().testFlag(Qt::ItemIsEditable) && !m_view->isPersistentEditorOpen(index)) {
        m_view->edit(index);
        return;
    }
    if (index.column() != ColumnsModel::Type && index.column() != ColumnsModel::RoleField) {
        return;
    }
    const QString name = index.siblingAtColumn(ColumnsModel::Name).data().toString();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    index.column() == ColumnsModel::Type ? m_editor.addTypeActions(*menu, name)
                                         : m_editor.addRoleActions(*menu, name);
    menu->popup(m_view->viewport()->mapToGlobal(m_view->visualRect(index).bottomLeft()));
}

} // namespace semblance
