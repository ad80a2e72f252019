#include "app/cli/terminal.h"

#include "core/base/tr.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <thread>

namespace semblance::cli {
namespace {

constexpr auto eraseLine = "\r\x1b[K";

QByteArray printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar c) { return c.category() == QChar::Other_Control && c != '\n'; }, QChar(' '));
    return text.toUtf8();
}

int terminalWidth() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

void printLine(std::FILE* stream, QString text) {
    std::fputs((printable(std::move(text)) + '\n').constData(), stream);
}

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

ProgressBar::ProgressBar(std::stop_token stop) : m_task{std::move(stop)} {
    if (isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb") {
        m_task.onProgress = [this](const Progress& progress) { draw(progress); };
        m_sinceStart.start();
    }
}

ProgressBar::~ProgressBar() {
    if (m_sinceDrawn.isValid()) {
        std::fputs(eraseLine, stderr);
    }
}

void ProgressBar::draw(const Progress& progress) {
    // Reading, running and writing each count from nothing to all.
    if (std::exchange(m_fraction, progress.fraction) > progress.fraction + 0.5) {
        m_sinceStart.start();
    }
    if (m_sinceDrawn.isValid() && !m_sinceDrawn.hasExpired(100)) {
        return;
    }
    m_sinceDrawn.start();
    constexpr int width = 24;
    const double fraction = std::clamp(progress.fraction, 0.0, 1.0);
    const QString bar = QString(qRound(fraction * width), '#').leftJustified(width, '.');
    QString line = QString("[%1] %2%  %3").arg(bar).arg(qRound(100 * fraction), 3).arg(progress.stage);
    if (const double seconds = static_cast<double>(m_sinceStart.elapsed()) / 1000;
        seconds > 2 && fraction > 0.01) {
        const double left = seconds * (1 - fraction) / fraction;
        line += left < 100 ? Tr::tr(", %1 s left").arg(qRound(left))
                           : Tr::tr(", %1 min left").arg(qRound(left / 60));
    }
    std::fputs((eraseLine + printable(line.left(terminalWidth() - 1))).constData(), stderr);
}

} // namespace semblance::cli
