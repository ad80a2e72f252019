#pragma once

#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace semblance {

/// One SQLite connection, whose every failure is an Error that a user can act on.
/// It is made, used and destroyed on one thread.
class Database {
public:
    /// An empty path is a database in memory.
    explicit Database(QString path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    const QString& path() const { return m_path; }

    QSqlQuery run(const QString& statement, const QVariantList& values = {}) const;
    /// Steps to the next row. Unlike `QSqlQuery::next`, it does not take a failure for the end.
    bool next(QSqlQuery& query) const;
    /// The first value of the first row; invalid if there is no row.
    QVariant value(const QString& statement, const QVariantList& values = {}) const;
    /// All of `work` is committed, or none of it.
    void transact(const std::function<void()>& work) const;

    [[noreturn]] void refuseAsDamaged() const;
    [[noreturn]] void refuseAsForeign() const;

private:
    [[noreturn]] void refuse(const QSqlError& error) const;

    QString m_path;
    QString m_connection;
};

} // namespace semblance
