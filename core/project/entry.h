#pragma once

#include "core/base/task.h"
#include "core/table/table.h"

#include <QCborValue>

namespace semblance {

class Database;

/// A column in memory that is known to be in the file too, so that it is neither hashed nor read twice.
struct StoredColumn {
    Column column;
    qint64 values = 0;
    qint64 labels = 0; ///< 0 for numbers
};

/// One thing in a project, such as the study or a run, as a set of named parts. Equal parts are stored once,
/// whichever entries they belong to. A part that was never put reads as empty, so a later release can add
/// parts and still read older files.
class Entry {
public:
    Entry(const Database& database, qint64 id, std::vector<StoredColumn> known = {}, Task task = {});

    /// Drops every part. Their contents stay until `collectGarbage`.
    void clear();
    static void collectGarbage(const Database& database);

    void putText(const QString& name, const QString& text);
    void putValue(const QString& name, const QCborValue& value);
    void putTable(const QString& name, const Table& table);

    QString text(const QString& name) const;
    QCborValue value(const QString& name) const;
    Table table(const QString& name);

    /// The columns that were put or read through this object.
    const std::vector<StoredColumn>& columns() const { return m_used; }

private:
    qint64 store(const QByteArray& bytes) const;
    QByteArray fetch(qint64 content) const;
    void link(const QString& name, qint64 content) const;
    qint64 contentOf(const QString& name) const;
    StoredColumn storeColumn(const Column& column) const;
    StoredColumn fetchColumn(qint64 values, qint64 labels) const;
    void remember(const StoredColumn& stored);

    const Database& m_database;
    qint64 m_id;
    std::vector<StoredColumn> m_known;
    std::vector<StoredColumn> m_used;
    Task m_task;
};

} // namespace semblance
