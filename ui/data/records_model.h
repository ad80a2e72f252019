#pragma once

#include "core/table/row_query.h"
#include "ui/state/job.h"
#include "ui/state/workspace.h"
#include "ui/widgets/table_model.h"

#include <set>

namespace semblance {

/// Which records the grid shows.
struct RecordQuery {
    enum class Kind : std::uint8_t { All, Failing, WithGaps, Passing, Locked };

    Kind kind = Kind::All;
    QString column; ///< what `filter`, and the search for gaps, look at; empty: every column
    std::optional<ValueFilter> filter;
};

/// Reads `> 100`, `<= 0`, `10 .. 20` or a single number, in the user's locale, and else text to look for.
std::optional<ValueFilter> parseFilter(const QString& typed);

/// The reported data with its marks. Sorting and filtering happen in the background.
class RecordsModel : public TableModel {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, Gap, NotCollected, Failing };
    static constexpr int MarkRole = ValueRole + 1;
    static constexpr int LockedRole = ValueRole + 2;

    explicit RecordsModel(Workspace& workspace, QObject* parent = nullptr);

    void setQuery(RecordQuery query);
    void sort(int column, Qt::SortOrder order = Qt::AscendingOrder) override;
    bool isBusy() const { return m_job.isRunning(); }

    /// How a lock would name the value; empty for a gap, or for what is no numeric item.
    std::optional<Lock> lockAt(const QModelIndex& index) const;

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    void takeStudy();
    void takeAnalysis();
    void select();
    Mark markAt(const QModelIndex& index) const;
    bool isLocked(const QModelIndex& index) const;
    QStringList failedRules(Row row, int item) const;
    QString explanation(const QModelIndex& index) const;

    Workspace& m_workspace;
    std::shared_ptr<const Analysis> m_analysis; ///< null unless it has a problem, and is of the table shown
    std::vector<int> m_itemOf;                  ///< for each column; -1 if it is no numeric item
    std::set<std::pair<Row, int>> m_locked;
    RecordQuery m_query;
    QString m_sortColumn;
    bool m_ascending = true;
    Job m_job;
};

} // namespace semblance
