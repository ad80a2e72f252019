#pragma once

#include "core/base/task.h"

#include <mutex>

namespace semblance::edit_synthesis {

/// Gathers the progress of models that run at once into that of the whole task.
class ProgressBoard {
public:
    /// `sizes` say how much work each model is.
    ProgressBoard(const Task& task, std::vector<double> sizes);

    void fitting(PartProgress part);
    void synthesized(double share); ///< adds to the share of the synthetic records that is done

private:
    const Task* m_task;
    std::mutex m_mutex;
    std::vector<double> m_shares;
    std::vector<double> m_fractions;
    double m_fitted = 0;
    double m_synthesized = 0;
};

} // namespace semblance::edit_synthesis
