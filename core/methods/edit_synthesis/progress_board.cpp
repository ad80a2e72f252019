#include "core/methods/edit_synthesis/progress_board.h"

#include "core/base/tr.h"

#include <algorithm>
#include <numeric>

namespace semblance::edit_synthesis {
namespace {

constexpr double fittingShare = 0.9;

} // namespace

ProgressBoard::ProgressBoard(const Task& task, std::vector<double> sizes)
    : m_task(&task), m_shares(std::move(sizes)), m_fractions(m_shares.size()) {
    const double total = std::accumulate(m_shares.begin(), m_shares.end(), 0.0);
    std::ranges::for_each(m_shares, [&](double& share) { share /= total; });
}

void ProgressBoard::fitting(PartProgress part) {
    const std::scoped_lock lock(m_mutex);
    part.count = static_cast<int>(m_shares.size());
    m_fitted += m_shares[part.index] * (part.fraction - m_fractions[part.index]);
    m_fractions[part.index] = part.fraction;
    m_task->report({Tr::tr("Editing and imputing"), fittingShare * m_fitted, std::move(part)});
}

void ProgressBoard::synthesized(double share) {
    const std::scoped_lock lock(m_mutex);
    m_synthesized = std::min(1.0, m_synthesized + share);
    m_task->report({Tr::tr("Synthesizing"), fittingShare + (1 - fittingShare) * m_synthesized});
}

} // namespace semblance::edit_synthesis
