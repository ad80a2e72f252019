#include "ui/data/records_model.h"

#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QRegularExpression>

#include <numeric>

namespace semblance {
namespace {

using Kind = RecordQuery::Kind;

std::optional<std::pair<double, double>> parseRange(const QString& text) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    if (const QStringList ends = text.split(".."); ends.size() == 2) {
        const auto low = parseNumber(ends[0].trimmed());
        const auto high = parseNumber(ends[1].trimmed());
        return low && high ? std::optional(std::pair(*low, *high)) : std::nullopt;
    }
    static const QRegularExpression comparison("^([<>]?)(=*)\\s*(.*)$");
    const QRegularExpressionMatch match = comparison.match(text);
    const std::optional<double> number = parseNumber(match.captured(3));
    if (!number) {
        return std::nullopt;
    }
    const bool strict = match.captured(2).isEmpty();
    if (match.captured(1) == "<") {
        return std::pair(-endless, strict ? std::nextafter(*number, -endless) : *number);
    }
    if (match.captured(1) == ">") {
        return std::pair(strict ? std::nextafter(*number, endless) : *number, endless);
    }
    return std::pair(*number, *number);
}

std::vector<Row> rowsOfKind(const Table& table, const Analysis* analysis, Kind kind) {
    std::vector<Row> rows;
    if (kind == Kind::All || kind == Kind::WithGaps) {
        rows.resize(table.rowCount());
        std::iota(rows.begin(), rows.end(), Row(0));
    } else if (analysis != nullptr && kind == Kind::Locked) {
        std::ranges::transform(analysis->problem->locks, std::back_inserter(rows), &LockedValue::row);
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    } else if (analysis != nullptr) {
        const Verdict wanted = kind == Kind::Failing ? Verdict::Fail : Verdict::Pass;
        for (Row row = 0; row < table.rowCount(); ++row) {
            if (analysis->check.verdicts[row] == wanted) {
                rows.push_back(row);
            }
        }
    }
    return rows;
}

} // namespace

std::optional<ValueFilter> parseFilter(const QString& typed) {
    const QString text = typed.trimmed();
    return text.isEmpty() ? std::nullopt : std::optional(ValueFilter{text, parseRange(text)});
}

RecordsModel::RecordsModel(Workspace& workspace, QObject* parent)
    : TableModel(parent), m_workspace(workspace) {
    setFormat(Format::Aligned);
    connect(&workspace, &Workspace::studyChanged, this, &RecordsModel::takeStudy);
    connect(&workspace, &Workspace::analysisChanged, this, &RecordsModel::takeAnalysis);
    takeStudy();
    takeAnalysis();
}

void RecordsModel::takeStudy() {
    if (const Table& data = m_workspace.study().data; data != table()) {
        m_job.drop();
        m_analysis.reset();
        m_locked.clear();
        m_itemOf.assign(data.columnCount(), -1);
        setTable(data);
        if (m_query.kind != Kind::All || m_query.filter || !m_sortColumn.isEmpty()) {
            select();
        }
    }
}

void RecordsModel::takeAnalysis() {
    m_analysis = m_workspace.analysis();
    m_locked.clear();
    m_itemOf.assign(table().columnCount(), -1);
    if (!m_analysis->problem || m_analysis->study.data != table()) {
        m_analysis.reset();
    } else {
        const Problem& problem = *m_analysis->problem;
        std::ranges::transform(table().columns(), m_itemOf.begin(), [&](const Column& column) {
            return int(problem.items.names.indexOf(column.name()));
        });
        for (const LockedValue& lock : problem.locks) {
            m_locked.emplace(lock.row, lock.item);
        }
    }
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    if (m_query.kind != Kind::All && m_query.kind != Kind::WithGaps) {
        select();
    }
}

void RecordsModel::setQuery(RecordQuery query) {
    m_query = std::move(query);
    select();
}

void RecordsModel::sort(int column, Qt::SortOrder order) {
    const QString name = table().names().value(column);
    m_ascending = order == Qt::AscendingOrder;
    if (!std::exchange(m_sortColumn, name).isEmpty() || !name.isEmpty()) {
        select();
    }
}

void RecordsModel::select() {
    m_job.start(
        [data = table(), analysis = m_analysis, query = m_query, key = m_sortColumn,
         ascending = m_ascending](const Task& task) {
            std::vector<Row> rows = rowsOfKind(data, analysis.get(), query.kind);
            const Table searched = data.find(query.column) != nullptr ? data.select({query.column}) : data;
            if (query.kind == Kind::WithGaps) {
                keepWithGaps(rows, searched);
            }
            if (query.filter) {
                keepMatching(rows, searched, *query.filter);
            }
            task.throwIfCancelled();
            if (const Column* column = data.find(key)) {
                sortRows(rows, *column, ascending);
            }
            return rows;
        },
        [this](std::vector<Row> selected) {
            // With no reset, the user keeps their place and their selection.
            if (selected != rows()) {
                setTable(table(), std::move(selected));
            }
        });
}

QStringList RecordsModel::failedRules(Row row, int item) const {
    QStringList labels;
    if (!m_analysis || m_analysis->check.verdicts[row] != Verdict::Fail) {
        return labels;
    }
    const Problem& problem = *m_analysis->problem;
    for (const Edit& edit : problem.edits.of(row).edits) {
        const std::vector<Term>& terms = edit.constraint.terms;
        if (std::ranges::contains(terms, item, &Term::item) &&
            std::ranges::binary_search(m_analysis->check.failingRows[edit.rule], row)) {
            const Rule& rule = problem.rules.rules[edit.rule];
            labels.append(rule.name.isEmpty() ? rule.text : rule.name + ": " + rule.text);
        }
    }
    labels.removeDuplicates();
    return labels;
}

RecordsModel::Mark RecordsModel::markAt(const QModelIndex& index) const {
    const Row row = rows()[index.row()];
    const int item = m_itemOf[index.column()];
    if (!table().columns()[index.column()].isGapAt(row)) {
        return item < 0 || failedRules(row, item).isEmpty() ? Mark::None : Mark::Failing;
    }
    const bool collected =
        item < 0 || m_analysis->problem->collected[m_analysis->problem->cells.groupOf[row]][item];
    return collected ? Mark::Gap : Mark::NotCollected;
}

bool RecordsModel::isLocked(const QModelIndex& index) const {
    return m_locked.contains({rows()[index.row()], m_itemOf[index.column()]});
}

std::optional<Lock> RecordsModel::lockAt(const QModelIndex& index) const {
    const Row row = rows()[index.row()];
    const Column& column = table().columns()[index.column()];
    if (m_itemOf[index.column()] < 0 || column.isGapAt(row)) {
        return std::nullopt;
    }
    return Lock{m_analysis->problem->recordKey(row), column.name()};
}

QString RecordsModel::explanation(const QModelIndex& index) const {
    QStringList lines;
    const Mark mark = markAt(index);
    if (mark == Mark::Gap) {
        lines.append(tr("Missing"));
    } else if (mark == Mark::NotCollected) {
        lines.append(tr("Not collected in this cell"));
    }
    for (const QString& rule : failedRules(rows()[index.row()], m_itemOf[index.column()])) {
        lines.append(tr("Fails %1").arg(rule));
    }
    if (isLocked(index)) {
        lines.append(tr("Locked: no run changes this value."));
    }
    return lines.join('\n');
}

QVariant RecordsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == MarkRole) {
        return int(markAt(index));
    }
    if (role == LockedRole) {
        return isLocked(index);
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) {
        if (const QString text = explanation(index); !text.isEmpty()) {
            return role == Qt::ToolTipRole ? plainToolTip(text) : text;
        }
    }
    return TableModel::data(index, role);
}

QVariant RecordsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical && role == Qt::TextAlignmentRole) {
        return int(Qt::AlignRight | Qt::AlignVCenter);
    }
    return TableModel::headerData(section, orientation, role);
}

} // namespace semblance
