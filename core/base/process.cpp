#include "core/base/process.h"

#include <QFileDevice>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <io.h>
#include <lmcons.h>
#else
#include <pwd.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef Q_OS_MACOS
#include <pthread/qos.h>
#endif

#include <array>

namespace semblance {

#ifdef Q_OS_WIN

QString userName() {
    std::array<wchar_t, UNLEN + 1> name{};
    DWORD size = DWORD(name.size());
    GetUserNameW(name.data(), &size);
    return QString::fromWCharArray(name.data());
}

void keepProcessPrivate() {
    // This keeps a crash from Windows Error Reporting. New files take the rights of their folder.
    SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX);
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

bool syncToDisk(const QFileDevice& file) {
    return _commit(file.handle()) == 0;
}

#else

QString userName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(entry.pw_name) : QString::number(getuid());
}

void keepProcessPrivate() {
    umask(S_IRWXG | S_IRWXO);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    // Linux ignores that limit when it pipes dumps to a crash reporter. LeakSanitizer needs to attach.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
    prctl(PR_SET_DUMPABLE, 0);
#endif
}

void lowerThreadPriority() {
#ifdef Q_OS_MACOS
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#else
    // On Linux this lowers only the calling thread, and those that it starts.
    [[maybe_unused]] const int niceness = nice(5);
#endif
}

bool syncToDisk(const QFileDevice& file) {
    return fsync(file.handle()) == 0;
}

#endif

} // namespace semblance
