#include "core/project/database.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSqlError>
#include <QUuid>

namespace semblance {
namespace {

/// SQLite's primary result codes.
enum ResultCode { Busy = 5, ReadOnly = 8, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };

} // namespace

Database::Database(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
        database.setDatabaseName(m_path.isEmpty() ? ":memory:" : QFileInfo(m_path).absoluteFilePath());
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=200");
        if (database.open()) {
            return;
        }
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(m_connection);
    refuse(error);
}

Database::~Database() {
    QSqlDatabase::removeDatabase(m_connection);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values) const {
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (!query.prepare(statement)) {
        refuse(query.lastError());
    }
    for (const QVariant& bound : values) {
        query.addBindValue(bound);
    }
    if (!query.exec()) {
        refuse(query.lastError());
    }
    return query;
}

bool Database::next(QSqlQuery& query) const {
    const bool found = query.next();
    if (!found && query.lastError().isValid()) {
        refuse(query.lastError());
    }
    return found;
}

QVariant Database::value(const QString& statement, const QVariantList& values) const {
    QSqlQuery query = run(statement, values);
    return next(query) ? query.value(0) : QVariant();
}

void Database::transact(const std::function<void()>& work) const {
    run("BEGIN EXCLUSIVE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // This fails, harmlessly, where SQLite has rolled back by itself.
        QSqlDatabase::database(m_connection, false).rollback();
        throw;
    }
}

void Database::refuseAsDamaged() const {
    throw Error(Tr::tr("%1 is damaged or incomplete. If it was copied, copy it again; otherwise restore it "
                       "from a backup.")
                    .arg(QDir::toNativeSeparators(m_path)));
}

void Database::refuseAsForeign() const {
    throw Error(Tr::tr("%1 is not a Semblance project.").arg(QDir::toNativeSeparators(m_path)));
}

void Database::refuse(const QSqlError& error) const {
    const QString name = m_path.isEmpty() ? Tr::tr("The unsaved project") : QDir::toNativeSeparators(m_path);
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
        throw Error(Tr::tr("%1 is already open, in another window or by someone else. Close it there first.")
                        .arg(name));
    case ReadOnly:
    case CannotOpen:
        throw Error(Tr::tr("%1 cannot be opened for writing. Check that the file and its folder are still "
                           "there, and that you may write to both.")
                        .arg(name));
    case Corrupt:
        refuseAsDamaged();
    case Full:
        throw Error(Tr::tr("%1 cannot grow, because the disk is full.").arg(name));
    case NotADatabase:
        refuseAsForeign();
    default:
        throw Error(Tr::tr("%1 cannot be read or written: %2.").arg(name, error.text()));
    }
}

} // namespace semblance
