#include "app/cli/console.h"

#include <QByteArray>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#endif

namespace semblance::cli {

#ifdef Q_OS_WIN

std::stop_token stopOnInterrupt() {
    static std::stop_source source;
    // A handler that declines leaves the event to the system, which ends the process.
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return source.request_stop(); }, TRUE);
    return source.get_token();
}

bool canRedrawLines() {
    const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int terminalWidth() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) ? screen.dwSize.X : 80;
}

#else

std::stop_token stopOnInterrupt() {
    sigset_t interrupts;
    sigemptyset(&interrupts);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // What nohup has set to be ignored stays ignored.
        if (struct sigaction action{};
            sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&interrupts, number);
        }
    }
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    // A file that passes the size limit is then a failed write, which is cleaned up.
    std::signal(SIGXFSZ, SIG_IGN);
    const std::stop_source source;
    std::thread([interrupts, source] {
        int number = 0;
        sigwait(&interrupts, &number);
        source.request_stop();
        // Some programs, such as timeout, send one request twice.
        const auto first = std::chrono::steady_clock::now();
        while (sigwait(&interrupts, &number) == 0 &&
               std::chrono::steady_clock::now() - first < std::chrono::seconds(1)) {
        }
        _exit(128 + number);
    }).detach();
    return source.get_token();
}

bool canRedrawLines() {
    return isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
}

int terminalWidth() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

#endif

} // namespace semblance::cli
