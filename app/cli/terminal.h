#pragma once

#include "core/base/task.h"

#include <QElapsedTimer>

#include <cstdio>

namespace semblance::cli {

/// Writes a line, with any control characters from a user's files made harmless.
void printLine(std::FILE* stream, QString text);

/// A bar on standard error, if that is a terminal. It is erased when it goes.
class ProgressBar {
public:
    explicit ProgressBar(std::stop_token stop);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    const Task& task() const { return m_task; }

private:
    void draw(const Progress& progress);

    Task m_task;
    QElapsedTimer m_sinceDrawn;
    QElapsedTimer m_sinceStart;
    double m_fraction = 0;
};

} // namespace semblance::cli
