#include "core/base/lock.h"

#include <QFileInfo>

namespace semblance {

bool isHeldByAnother(QLockFile& lock) {
    // A process that was killed as it took the lock, or Qt's lock for removing a stale one, left no process
    // number to tell that by.
    for (const QString& path : {lock.fileName(), QString(lock.fileName() + ".rmlock")}) {
        if (QFileInfo(path).size() == 0) {
            QLockFile(path).removeStaleLockFile();
        }
    }
    lock.setStaleLockTime(0);
    return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
}

} // namespace semblance
