#pragma once

#include <QString>

#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace semblance {

/// Thrown by a task that was asked to stop. It is no Error: a cancellation is not a failure.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// News from one part of a task. In a run, a part is one model: an imputation cell, or a pool of them.
struct PartProgress {
    int index = 0;
    int count = 1;
    QString label;
    double fraction = 0;
    std::vector<double> trace;     ///< mean log density of each sweep since the last report
    std::optional<bool> converged; ///< known once the chain has ended
};

struct Progress {
    QString stage;
    double fraction = 0; ///< of the whole task
    std::optional<PartProgress> part;
};

/// What a long task is given besides its inputs.
struct Task {
    std::stop_token stop;
    /// May be empty. Called from worker threads, but never from two at once.
    std::function<void(const Progress&)> onProgress;

    void throwIfCancelled() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(const Progress& progress) const {
        if (onProgress) {
            onProgress(progress);
        }
    }
};

} // namespace semblance
