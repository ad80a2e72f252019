#include "core/engine/whole_folder.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>

#include <filesystem>

namespace semblance {
namespace {

constexpr auto lockName = "run.lock";
constexpr QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Without a trailing slash, and past a link, so that the partial folder is a true sibling.
QString targetOf(const QString& folder) {
    const QFileInfo info(folder);
    return info.exists() ? info.canonicalFilePath() : QDir::cleanPath(info.absoluteFilePath());
}

bool holdsAnything(const QString& path) {
    const QFileInfo info(path);
    return info.isSymLink() || (info.exists() && (!info.isDir() || !QDir(path).isEmpty(everything)));
}

} // namespace

void makePrivateFolder(const QString& path) {
    const QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    if (!(QDir().mkdir(path, ownerOnly) || QFile::setPermissions(path, ownerOnly))) {
        throw Error(
            Tr::tr("Cannot create the folder %1. Check that there is room, and that you may write there.")
                .arg(path));
    }
}

void requireFreeFolder(const QString& folder) {
    const QString target = targetOf(folder);
    if (holdsAnything(target)) {
        throw Error(
            Tr::tr("%1 already exists, and a run overwrites nothing. Choose a new folder.").arg(folder));
    }
    // The lock file tells what an interrupted run left behind from something that a person put there.
    if (const QString partial = target + ".partial";
        holdsAnything(partial) && !QDir(partial).exists(lockName)) {
        throw Error(Tr::tr("%1 is in the way, and was not left by a run. Move it, or choose another folder.")
                        .arg(partial));
    }
    QFileInfo parent(QFileInfo(target).path());
    while (!parent.exists() && !parent.isRoot()) {
        parent.setFile(parent.path());
    }
    if (!parent.isDir() || !parent.isWritable()) {
        throw Error(Tr::tr("Cannot create %1: %2 is not a folder that you may write to.")
                        .arg(folder, parent.filePath()));
    }
}

void writeWholeFolder(const QString& folder, const Task& task,
                      const std::function<void(const QDir&)>& write) {
    requireFreeFolder(folder);
    const QString target = targetOf(folder);
    QDir partial(target + ".partial");
    QDir().mkpath(QFileInfo(target).path());
    makePrivateFolder(partial.path());
    QLockFile lock(partial.filePath(lockName));
    lock.setStaleLockTime(0);
    if (!lock.tryLock(0) && lock.error() == QLockFile::LockFailedError) {
        throw Error(Tr::tr("Another run is writing to %1.").arg(partial.path()));
    }
    auto removal = qScopeGuard([&] {
        lock.unlock();
        partial.removeRecursively();
    });
    for (const QFileInfo& stale : partial.entryInfoList(everything)) {
        if (std::error_code ignored; stale.fileName() != lockName) {
            std::filesystem::remove_all(stale.filesystemFilePath(), ignored);
        }
    }

    write(partial);

    task.throwIfCancelled();
    lock.unlock();
    // Unlike QDir::rename, this replaces an empty folder. It never replaces one that holds anything.
    std::error_code failure;
    std::filesystem::rename(partial.filesystemPath(), QDir(target).filesystemPath(), failure);
    if (failure) {
        throw Error(Tr::tr("Cannot create %1: %2.").arg(folder, QString::fromStdString(failure.message())));
    }
    removal.dismiss();
}

} // namespace semblance
