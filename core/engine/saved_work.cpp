#include "core/engine/saved_work.h"

#include "core/base/error.h"
#include "core/base/lock.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/engine/engine.h"
#include "core/engine/whole_folder.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QSaveFile>

namespace semblance {
namespace {

/// Of all that a run follows from, but for the seed.
QString fingerprintOf(const Study& study) {
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    QByteArray words;
    QDataStream stream(&words, QIODevice::WriteOnly);
    const auto addTable = [&](const Table& table) {
        stream << table.names() << quint64{table.rowCount()};
        for (const Column& column : table.columns()) {
            const auto bytes =
                column.isNumber() ? std::as_bytes(column.numbers()) : std::as_bytes(column.codes());
            hash.addData(QByteArrayView(bytes.data(), std::ssize(bytes)));
            stream << column.labels();
        }
    };
    Plan plan = study.plan;
    plan.seed.reset();
    stream << version() << planText(plan) << study.rules;
    std::ranges::for_each(std::array{study.data, study.bounds, study.totals}, addTable);
    for (const auto& [key, file] : plan.settings.files) {
        addTable(file.table);
    }
    for (const Lock& lock : study.locks) {
        stream << lock.record << lock.item;
    }
    hash.addData(words);
    return hash.result().toHex();
}

} // namespace

SavedWork::SavedWork(const QString& folder, Study study, Role role)
    : m_folder(folder), m_work(workFolderOf(folder)), m_study(std::move(study)), m_role(role) {}

SavedWork::~SavedWork() {
    if (m_lock) {
        std::ranges::for_each(m_work.entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                              [&](const QString& name) { m_work.rmdir(name); });
        m_lock.reset();
        removeIdleWorkFolder(m_folder);
    }
}

QString SavedWork::prefix() const {
    if (m_fingerprint.isEmpty()) {
        m_fingerprint = fingerprintOf(m_study);
    }
    return m_fingerprint + '-';
}

std::optional<std::uint64_t> SavedWork::seedToResume() const {
    const std::scoped_lock lock(m_mutex);
    const QStringList found =
        m_work.exists() ? m_work.entryList({prefix() + '*'}, QDir::Dirs) : QStringList();
    return found.isEmpty() ? std::nullopt
                           : std::optional<std::uint64_t>(found.front().section('-', 1).toULongLong());
}

QDir SavedWork::open(std::uint64_t seed) const {
    const std::scoped_lock lock(m_mutex);
    const QString name = prefix() + QString::number(seed);
    if (m_role == Role::Owner && !m_lock) {
        makeWorkFolder(m_folder);
        m_lock.emplace(m_work.filePath("owner.lock"));
        if (isHeldByAnother(*m_lock)) {
            m_lock.reset();
            throw Error(
                Tr::tr("Another run is writing to %1. If it was on a machine that has since gone down, "
                       "delete %2.")
                    .arg(m_folder, m_work.filePath("owner.lock")));
        }
        for (const QString& other : m_work.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (other != name) {
                QDir(m_work.filePath(other)).removeRecursively();
            }
        }
        makePrivateFolder(m_work.filePath(name));
    }
    return m_work.filePath(name);
}

QString SavedWork::pathOf(std::uint64_t seed, int part) const {
    return open(seed).filePath(QString("part_%1").arg(part));
}

bool SavedWork::isFinished(std::uint64_t seed, int part) const {
    return QFile::exists(pathOf(seed, part));
}

QByteArray SavedWork::load(std::uint64_t seed, int part) const {
    QFile file(pathOf(seed, part));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void SavedWork::save(std::uint64_t seed, int part, const QByteArray& bytes) const {
    QSaveFile file(pathOf(seed, part));
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(bytes) < 0 || !file.commit()) {
        throw Error(Tr::tr("Cannot write to %1: %2.").arg(m_work.path(), file.errorString()));
    }
}

Run executeResumably(Study study, const QString& folder, const Task& task,
                     decltype(Batch::takeFile) takeFile) {
    const SavedWork work(folder, study, SavedWork::Role::Owner);
    if (!study.plan.seed) {
        study.plan.seed = work.seedToResume();
    }
    return execute(study, {&work, std::move(takeFile)}, task);
}

} // namespace semblance
