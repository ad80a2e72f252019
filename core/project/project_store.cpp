#include "core/project/project_store.h"

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/base/tr.h"
#include "core/project/database.h"
#include "core/project/entry.h"
#include "core/project/parts.h"

#include <QDir>

namespace semblance {
namespace {

constexpr int applicationId = 0x53454d42; // "SEMB"

// Runs are the entries from 1 up, and unfinished runs those from -1 down.
constexpr qint64 studyEntry = 0;

constexpr const char* schema[] = {
    "CREATE TABLE content (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE)",
    "CREATE TABLE chunk (content INTEGER NOT NULL REFERENCES content ON DELETE CASCADE,"
    " position INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (content, position))",
    "CREATE TABLE part (entry INTEGER NOT NULL, name TEXT NOT NULL,"
    " content INTEGER NOT NULL REFERENCES content, PRIMARY KEY (entry, name)) WITHOUT ROWID",
    "CREATE INDEX part_by_content ON part (content)",
    "CREATE TABLE run (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, started TEXT, seconds REAL)",
    "CREATE TABLE log (id INTEGER PRIMARY KEY, time TEXT NOT NULL, user TEXT NOT NULL, action TEXT NOT NULL)",
};

QString timeText(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime timeOf(const QVariant& text) {
    return QDateTime::fromString(text.toString(), Qt::ISODateWithMs);
}

Plan withoutMethod(Plan plan) {
    plan.method.clear();
    plan.settings = {};
    plan.seed.reset();
    return plan;
}

} // namespace

bool haveSameInputs(const Study& a, const Study& b) {
    return withoutMethod(a.plan) == withoutMethod(b.plan) && a.rules == b.rules && a.locks == b.locks &&
           a.bounds == b.bounds && a.totals == b.totals && a.data == b.data;
}

ProjectStore::ProjectStore(const QString& path) : m_database(std::make_unique<Database>(path)) {}

ProjectStore::~ProjectStore() = default;

void ProjectStore::configure() const {
    // A rollback journal, because a write-ahead log does not work on a network share.
    for (const char* setting :
         {"locking_mode = EXCLUSIVE", "journal_mode = DELETE", "journal_size_limit = 0",
          "temp_store = MEMORY", "secure_delete = ON", "foreign_keys = ON", "trusted_schema = OFF"}) {
        m_database->run(QString("PRAGMA ") + setting);
    }
}

std::unique_ptr<ProjectStore>
ProjectStore::inNewFile(const QString& path, const std::function<std::unique_ptr<ProjectStore>()>& fill) {
    // SQLite would make the file readable by all. It gives the journal the permissions of the file.
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        const QString name = QDir::toNativeSeparators(path);
        throw Error(
            file.exists()
                ? Tr::tr("%1 already exists, and a project never replaces a file. Choose another name.")
                      .arg(name)
                : Tr::tr("%1 cannot be created: %2.").arg(name, file.errorString()));
    }
    file.close();
    try {
        return fill();
    } catch (...) {
        file.remove();
        throw;
    }
}

std::unique_ptr<ProjectStore> ProjectStore::create(const QString& path) {
    const auto fill = [&] {
        std::unique_ptr<ProjectStore> store(new ProjectStore(path));
        const Database& database = *store->m_database;
        database.run("PRAGMA page_size = 16384");
        database.run("PRAGMA auto_vacuum = FULL");
        store->configure();
        database.transact([&] {
            database.run(QString("PRAGMA application_id = %1").arg(applicationId));
            database.run(QString("PRAGMA user_version = %1").arg(formatVersion));
            for (const char* statement : schema) {
                database.run(statement);
            }
            Entry entry(database, studyEntry);
            semblance::putStudy(entry, {});
        });
        return store;
    };
    return path.isEmpty() ? fill() : inNewFile(path, fill);
}

std::unique_ptr<ProjectStore> ProjectStore::open(const QString& path) {
    const QFileInfo file(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!file.isFile()) {
        throw Error(Tr::tr("There is no file %1.").arg(name));
    }
    if (!file.isReadable() || !file.isWritable()) {
        throw Error(Tr::tr("%1 cannot be opened, because you may not both read and write it.").arg(name));
    }
    std::unique_ptr<ProjectStore> store(new ProjectStore(path));
    const Database& database = *store->m_database;
    if (file.size() == 0) {
        database.refuseAsDamaged();
    }
    if (database.value("PRAGMA application_id").toInt() != applicationId) {
        database.refuseAsForeign();
    }
    if (const int version = database.value("PRAGMA user_version").toInt(); version > formatVersion) {
        throw Error(Tr::tr("%1 was made by a newer release of Semblance: it has format %2, and this release "
                           "reads up to format %3. Update Semblance to open it.")
                        .arg(name, QString::number(version), QString::number(formatVersion)));
    }
    store->configure();
    database.transact([&] {
        // SQLite notices missing pages, but pads a last page that was cut short.
        if (QFileInfo(path).size() % database.value("PRAGMA page_size").toLongLong() != 0) {
            database.refuseAsDamaged();
        }
    });
    return store;
}

std::unique_ptr<ProjectStore> ProjectStore::copyTo(const QString& path) const {
    return inNewFile(path, [&] {
        m_database->run("VACUUM INTO ?", {QFileInfo(path).absoluteFilePath()});
        std::unique_ptr<ProjectStore> copy = open(path);
        copy->m_studyColumns = m_studyColumns;
        return copy;
    });
}

void ProjectStore::write(const QStringList& actions, const std::function<void()>& work) {
    m_database->transact([&] {
        work();
        Entry::collectGarbage(*m_database);
        for (const QString& action : actions) {
            m_database->run("INSERT INTO log (time, user, action) VALUES (?, ?, ?)",
                            {timeText(QDateTime::currentDateTimeUtc()), userName(), action});
        }
    });
}

Study ProjectStore::study(const Task& task) {
    Entry entry(*m_database, studyEntry, m_studyColumns, task);
    Study study = studyOf(entry);
    m_studyColumns = entry.columns();
    return study;
}

void ProjectStore::putStudy(const Study& study, const QStringList& actions) {
    Entry entry(*m_database, studyEntry, m_studyColumns);
    write(actions, [&] {
        entry.clear();
        semblance::putStudy(entry, study);
    });
    m_studyColumns = entry.columns();
}

std::vector<RunSummary> ProjectStore::runs() const {
    const auto inputsOf = [&](qint64 entry) {
        std::vector<std::pair<QString, qint64>> inputs;
        QSqlQuery parts =
            m_database->run("SELECT name, content FROM part WHERE entry = ? AND name GLOB ? ORDER BY name",
                            {entry, QString(inputPrefix) + '*'});
        while (m_database->next(parts)) {
            inputs.emplace_back(parts.value(0).toString(), parts.value(1).toLongLong());
        }
        return std::pair(inputs, withoutMethod(planOf(Entry(*m_database, entry))));
    };
    const auto present = inputsOf(studyEntry);
    std::vector<RunSummary> runs;
    QSqlQuery rows = m_database->run("SELECT id, title, started, seconds FROM run ORDER BY id");
    while (m_database->next(rows)) {
        const RunId id = rows.value(0).toLongLong();
        runs.push_back({.id = id,
                        .title = rows.value(1).toString(),
                        .stale = inputsOf(id) != present,
                        .started = timeOf(rows.value(2)),
                        .seconds = rows.value(3).toDouble()});
    }
    return runs;
}

RunId ProjectStore::lastRunId() const {
    return m_database->value("SELECT seq FROM sqlite_sequence WHERE name = 'run'").toLongLong();
}

Run ProjectStore::run(RunId id, const Task& task) const {
    if (!m_database->value("SELECT id FROM run WHERE id = ?", {id}).isValid()) {
        throw Error(Tr::tr("The project has no run %1.").arg(id));
    }
    Entry entry(*m_database, id, m_studyColumns, task);
    return runOf(entry);
}

void ProjectStore::putRun(RunId id, const QString& title, const Run& run, const QString& action) {
    write({action}, [&] {
        m_database->run("INSERT OR REPLACE INTO run (id, title, started, seconds) VALUES (?, ?, ?, ?)",
                        {id, title, timeText(run.started), run.seconds});
        Entry entry(*m_database, id, m_studyColumns);
        semblance::putRun(entry, run);
    });
}

void ProjectStore::deleteRun(RunId id, const QString& action) {
    write({action}, [&] {
        if (m_database->run("DELETE FROM run WHERE id = ?", {id}).numRowsAffected() > 0) {
            Entry(*m_database, id).clear();
        }
    });
}

std::vector<Study> ProjectStore::unfinished() const {
    std::vector<Study> studies;
    const qint64 last = m_database->value("SELECT min(entry) FROM part").toLongLong();
    for (qint64 id = -1; id >= last; --id) {
        Entry entry(*m_database, id, m_studyColumns);
        studies.push_back(studyOf(entry));
    }
    return studies;
}

void ProjectStore::putUnfinished(const std::vector<Study>& studies) {
    write({}, [&] {
        m_database->run("DELETE FROM part WHERE entry < 0");
        qint64 id = 0;
        for (const Study& study : studies) {
            Entry entry(*m_database, --id, m_studyColumns);
            semblance::putStudy(entry, study);
        }
    });
}

std::vector<LogLine> ProjectStore::log() const {
    std::vector<LogLine> lines;
    QSqlQuery rows = m_database->run("SELECT time, user, action FROM log ORDER BY id");
    while (m_database->next(rows)) {
        lines.push_back({timeOf(rows.value(0)), rows.value(1).toString(), rows.value(2).toString()});
    }
    return lines;
}

void ProjectStore::addToLog(const QStringList& actions) {
    write(actions, [] {});
}

} // namespace semblance
