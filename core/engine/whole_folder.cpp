#include "core/engine/whole_folder.h"

#include "core/base/error.h"
#include "core/base/lock.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>

#include <filesystem>

namespace semblance {
namespace {

constexpr auto lockName = "run.lock";
constexpr auto workName = "finished-parts";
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

QDir partialOf(const QString& folder) {
    return targetOf(folder) + ".partial";
}

void removeOutput(const QDir& partial) {
    for (const QFileInfo& entry : partial.entryInfoList(everything)) {
        if (std::error_code ignored; entry.fileName() != lockName && entry.fileName() != workName) {
            std::filesystem::remove_all(entry.filesystemFilePath(), ignored);
        }
    }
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
    // These names tell what an interrupted run left behind from something that a person put there.
    if (const QDir partial = partialOf(folder);
        holdsAnything(partial.path()) && !partial.exists(lockName) && !partial.exists(workName)) {
        throw Error(Tr::tr("%1 is in the way, and was not left by a run. Move it, or choose another folder.")
                        .arg(partial.path()));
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

QString workFolderOf(const QString& folder) {
    return partialOf(folder).filePath(workName);
}

void makeWorkFolder(const QString& folder) {
    requireFreeFolder(folder);
    const QString partial = partialOf(folder).path();
    QDir().mkpath(QFileInfo(partial).path());
    makePrivateFolder(partial);
    makePrivateFolder(workFolderOf(folder));
}

void removeIdleWorkFolder(const QString& folder) {
    // Beside anything else it has to stay, as the mark of a run.
    if (const QDir partial = partialOf(folder); partial.entryList(everything) == QStringList{workName}) {
        partial.rmdir(workName);
        QDir().rmdir(partial.path());
    }
}

void writeWholeFolder(const QString& folder, const Task& task,
                      const std::function<void(const QDir&)>& write) {
    const QString target = targetOf(folder);
    const QDir partial = partialOf(folder);
    // This marks the folder as a run's while a killed run's lock is gone and ours is not yet there.
    makeWorkFolder(folder);
    QLockFile lock(partial.filePath(lockName));
    if (isHeldByAnother(lock)) {
        throw Error(Tr::tr("Another run is writing to %1.").arg(partial.path()));
    }
    auto removal = qScopeGuard([&] {
        removeOutput(partial);
        lock.unlock();
        removeIdleWorkFolder(folder);
    });
    removeOutput(partial);

    write(partial);

    task.throwIfCancelled();
    // What would make the rename fail is found while the finished parts are still there.
    if (QFileInfo(target).isDir() && !QDir().rmdir(target)) {
        throw Error(Tr::tr("Cannot create %1: %2.").arg(folder, qt_error_string()));
    }
    QDir(partial.filePath(workName)).removeRecursively();
    // Once the lock is gone, this marks the folder as a run's until it has its name.
    partial.mkdir(workName);
    lock.unlock();
    // Unlike QDir::rename, this tells why it failed. It never replaces a folder that holds anything.
    std::error_code failure;
    std::filesystem::rename(partial.filesystemPath(), QDir(target).filesystemPath(), failure);
    if (failure) {
        throw Error(Tr::tr("Cannot create %1: %2.").arg(folder, QString::fromStdString(failure.message())));
    }
    removal.dismiss();
    QDir(target).rmdir(workName);
}

} // namespace semblance
