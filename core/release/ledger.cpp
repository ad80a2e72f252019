#include "core/release/ledger.h"

#include "core/base/error.h"
#include "core/base/lock.h"
#include "core/base/process.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/release/policy.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace semblance {
namespace {

QJsonObject jsonOf(const LedgerEntry& entry) {
    return {{"time", entry.time.toUTC().toString(Qt::ISODate)},
            {"account", entry.account},
            {"data_key", entry.dataKey},
            {"data", entry.dataName},
            {"method", entry.method},
            {"digest", entry.digest},
            {"files", entry.files},
            {"folder", entry.folder},
            {"original_folder", entry.originalFolder},
            {"policy", entry.policy},
            {"signed_by", entry.signedBy},
            {"mu", entry.mu},
            {"epsilon", entry.epsilon},
            {"public_key", entry.publicKey},
            {"overrides", QJsonArray::fromStringList(entry.overrides)}};
}

LedgerEntry entryOf(const QJsonObject& json) {
    return {.time = QDateTime::fromString(json["time"].toString(), Qt::ISODate),
            .account = json["account"].toString(),
            .dataKey = json["data_key"].toString(),
            .dataName = json["data"].toString(),
            .method = json["method"].toString(),
            .digest = json["digest"].toString(),
            .files = json["files"].toInt(),
            .folder = json["folder"].toString(),
            .policy = json["policy"].toString(),
            .signedBy = json["signed_by"].toString(),
            .overrides = json["overrides"].toVariant().toStringList(),
            .originalFolder = json["original_folder"].toString(),
            .mu = json["mu"].toDouble(),
            .epsilon = json["epsilon"].toDouble(),
            .publicKey = json["public_key"].toString()};
}

} // namespace

QString ledgerPath(const Policy& policy) {
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return !policy.ledger.isEmpty()
               ? policy.ledger
               : (state.isEmpty() ? QDir::homePath() + "/.local/state" : state) + "/semblance/ledger.jsonl";
}

std::vector<LedgerEntry> readLedger(const QString& path) {
    std::vector<LedgerEntry> entries;
    const QStringList lines = QFileInfo(path).size() > 0 ? readTextFile(path).split('\n') : QStringList();
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].trimmed().isEmpty()) {
            continue;
        }
        entries.push_back(entryOf(QJsonDocument::fromJson(lines[index].toUtf8()).object()));
        if (entries.back().dataKey.isEmpty()) {
            throw Error(
                Tr::tr("Line %1 of the ledger %2 is damaged. Mend it, or restore the file from a backup.")
                    .arg(QString::number(index + 1), path));
        }
    }
    return entries;
}

LockedLedger::LockedLedger(const QString& path) : m_path(path), m_lock(path + ".lock") {
    constexpr int patience = 60'000;
    QDir().mkpath(QFileInfo(path).path());
    if (isHeldByAnother(m_lock)) {
        m_lock.tryLock(patience);
    }
    if (!m_lock.isLocked()) {
        throw Error(
            (m_lock.error() == QLockFile::LockFailedError
                 ? Tr::tr("Another release is using the ledger %1. Try again when it has ended.")
                 : Tr::tr("Cannot write the ledger %1, and nothing is released without an entry in it."))
                .arg(path));
    }
}

void LockedLedger::add(const LedgerEntry& entry) const {
    QFile file(m_path);
    const qint64 before = file.size();
    const bool opened = file.open(QIODevice::ReadWrite | QIODevice::Unbuffered);
    // An editor may have dropped the last line's end.
    const bool ended = before == 0 || (opened && file.seek(before - 1) && file.read(1) == "\n");
    const QByteArray line =
        (ended ? "" : "\n") + QJsonDocument(jsonOf(entry)).toJson(QJsonDocument::Compact) + '\n';
    if (!opened || file.write(line) != line.size() || !syncToDisk(file)) {
        const QString cause = file.errorString();
        file.resize(before);
        throw Error(Tr::tr("Cannot write the ledger %1: %2. Nothing was released.").arg(m_path, cause));
    }
}

} // namespace semblance
