#include "core/base/lock.h"

#include <QFileInfo>

namespace semblance {

bool isHeldByAnother(QLockFile& lock) {
    // A process that was killed as it took a lock left no process number to tell that by. To remove a stale
    // lock Qt takes another, which can be left stale in its turn.
    for (QString path = lock.fileName(); QFileInfo::exists(path); path += ".rmlock") {
        if (QFileInfo(path).size() == 0) {
            QLockFile(path).removeStaleLockFile();
        }
    }
    lock.setStaleLockTime(0);
    return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
}

} // namespace semblance
