#include "ui/synthesize/run_text.h"

#include "core/base/tr.h"
#include "ui/widgets/numbers.h"

#include <QLocale>

namespace semblance {

QString durationText(double seconds) {
    const long whole = std::lround(seconds);
    if (whole < 60) {
        return Tr::tr("%1 s").arg(formatNumber(seconds, seconds < 1 ? 1 : 2));
    }
    if (whole < 600) {
        return Tr::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    }
    return whole < 3600 ? Tr::tr("%1 min").arg(whole / 60)
                        : Tr::tr("%1 h %2 min").arg(whole / 3600).arg(whole % 3600 / 60);
}

QString stateText(QueuedRun::State state) {
    switch (state) {
    case QueuedRun::State::Waiting:
        return Tr::tr("Waiting");
    case QueuedRun::State::Running:
        return Tr::tr("Running");
    case QueuedRun::State::Cancelled:
        return Tr::tr("Cancelled");
    case QueuedRun::State::Failed:
        return Tr::tr("Failed");
    case QueuedRun::State::Interrupted:
        return Tr::tr("Interrupted");
    }
    Q_UNREACHABLE();
}

QString progressText(const QueuedRun& run) {
    const QString share = formatPercent(run.fraction, 0);
    return run.secondsLeft ? Tr::tr("%1, %2 left").arg(share, durationText(std::ceil(*run.secondsLeft)))
                           : share;
}

QString modelText(const QString& label) {
    return label.isEmpty() ? Tr::tr("All records") : label;
}

QString convergenceText(bool converged) {
    return converged ? Tr::tr("✓ Converged") : Tr::tr("⚠ Not converged");
}

QString startText(const QDateTime& started) {
    const QDateTime local = started.toLocalTime();
    const QString time = QLocale().toString(local.time(), Tr::tr("HH:mm"));
    return local.date() == QDate::currentDate()
               ? time
               : QLocale().toString(local.date(), Tr::tr("d MMM")) + ' ' + time;
}

} // namespace semblance
