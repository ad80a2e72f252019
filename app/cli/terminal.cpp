#include "app/cli/terminal.h"

#include "app/cli/console.h"
#include "core/base/tr.h"

#include <algorithm>

namespace semblance::cli {
namespace {

constexpr auto eraseLine = "\r\x1b[K";

QByteArray printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar c) { return c.category() == QChar::Other_Control && c != '\n'; }, QChar(' '));
    return text.toUtf8();
}

} // namespace

void printLine(std::FILE* stream, QString text) {
    std::fputs((printable(std::move(text)) + '\n').constData(), stream);
}

ProgressBar::ProgressBar(std::stop_token stop) : m_task{std::move(stop)} {
    if (canRedrawLines()) {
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
