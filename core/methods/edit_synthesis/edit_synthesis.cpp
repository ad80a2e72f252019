#include "core/methods/edit_synthesis/edit_synthesis.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/synthesis.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

std::vector<Repair> rankRepairs(const Frame& frame, std::span<const Fit> fits,
                                std::span<const Imputation> imputations, const Task& task) {
    std::vector<double> totals(frame.items.size());
    for (const Imputation& imputation : imputations) {
        for (std::size_t item = 0; item < totals.size(); ++item) {
            task.throwIfCancelled();
            for (Row row = 0; row < imputation.factors.size(); ++row) {
                const double value = imputation.items[item][row];
                totals[item] +=
                    isGap(value) ? 0 : frame.weight(row) * value / static_cast<double>(imputations.size());
            }
        }
    }
    std::vector<Repair> repairs;
    for (const Fit& fit : fits) {
        repairs.insert(repairs.end(), fit.repairs.begin(), fit.repairs.end());
    }
    for (Repair& repair : repairs) {
        const double change = repair.imputed - (isGap(repair.reported) ? 0 : repair.reported);
        repair.effectOnTotal =
            frame.weight(repair.row) * change /
            std::max(std::abs(totals[repair.item]), frame.problem.items.units[repair.item].size());
    }
    std::ranges::stable_sort(repairs, std::greater(), [&](const Repair& repair) {
        task.throwIfCancelled();
        return std::abs(repair.effectOnTotal);
    });
    return repairs;
}

using Pools = std::vector<std::vector<std::size_t>>;

std::vector<double> sizesOf(const Pools& pools, const Problem& problem) {
    std::vector<double> sizes;
    for (const std::vector<std::size_t>& cells : pools) {
        sizes.push_back(std::accumulate(cells.begin(), cells.end(), 0.0, [&](double sum, std::size_t cell) {
            const auto items = static_cast<double>(std::ranges::count(problem.collected[cell], true));
            return sum + static_cast<double>(problem.cells.rows[cell].size()) * (items + 4);
        }));
    }
    return sizes;
}

class Runner {
public:
    Runner(const Problem& problem, std::uint64_t seed, const Batch& batch, const Task& task)
        : m_options(problem.study.plan.settings), m_frame(problem),
          m_protection(m_frame, m_options.protectPercent, task),
          m_pools(poolCells(m_frame, m_options.poolBelow)), m_sizes(sizesOf(m_pools, problem)),
          m_progress(task, m_sizes), m_context{m_frame,
                                               m_options,
                                               m_protection,
                                               seed,
                                               task,
                                               m_progress,
                                               {m_pools.size() > 1 ? batch.store : nullptr, batch.takeFile}},
          m_fits(m_pools.size()), m_imputations(m_options.imputations) {
        const auto column = [&] {
            task.throwIfCancelled();
            return std::vector<double>(problem.data().rowCount());
        };
        for (Imputation& imputation : m_imputations) {
            imputation.factors = column();
            std::generate_n(std::back_inserter(imputation.items), m_frame.items.size(), column);
        }
    }

    void fit(std::vector<int> parts) {
        // Largest first, so that no thread is left with a large one at the end.
        std::ranges::stable_sort(parts, std::greater(), [&](int part) { return m_sizes[part]; });
        parallelFor(parts.size(), [&](std::size_t index) {
            const int part = parts[index];
            m_fits[part] = fitPool(m_context, part, m_pools[part], m_imputations);
        });
    }

    Output run() {
        std::vector<Target> targets = listTargets(m_frame);
        std::vector<int> parts(m_pools.size());
        std::iota(parts.begin(), parts.end(), 0);
        fit(std::move(parts));
        if (m_options.calibrate) {
            excludeUnsafe(targets, m_frame, m_imputations, m_context.task);
        }
        Output output{.items = m_frame.problem.items.names,
                      .synthetic = synthesize(m_context, m_fits, m_imputations, targets),
                      .repairs = rankRepairs(m_frame, m_fits, m_imputations, m_context.task),
                      .protectedPercent = m_options.protectPercent};
        for (Fit& fit : m_fits) {
            output.models.push_back(std::move(fit.report));
            output.notes += fit.notes;
        }
        for (std::size_t index = 0; m_options.calibrate && index < targets.size(); ++index) {
            output.calibration.push_back(targets[index].report);
        }
        for (Imputation& imputation : m_imputations) {
            Table& table = output.imputed.emplace_back(m_frame.problem.data());
            for (int item = 0; item < output.items.size(); ++item) {
                table.set(Column(output.items[item], std::move(imputation.items[item])));
            }
        }
        return output;
    }

private:
    Options m_options;
    Frame m_frame;
    Protection m_protection;
    Pools m_pools;
    std::vector<double> m_sizes;
    ProgressBoard m_progress;
    RunContext m_context;
    std::vector<Fit> m_fits;
    std::vector<Imputation> m_imputations;
};

} // namespace

MethodInfo EditSynthesis::info() const {
    return {.name = "edit-synthesis",
            .title = Tr::tr("Edit-synthesis"),
            .purpose = Tr::tr(
                "For numeric business data with edits. Finds and replaces wrong values, fills gaps, then "
                "draws new records that pass every edit and belong to no real company."),
            .settings = settingSpecs()};
}

Output EditSynthesis::run(const Problem& problem, std::uint64_t seed, const Task& task) const {
    return Runner(problem, seed, {}, task).run();
}

std::vector<double> EditSynthesis::partSizes(const Problem& problem) const {
    const Pools pools = poolCells(Frame(problem), Options(problem.study.plan.settings).poolBelow);
    return pools.size() > 1 ? sizesOf(pools, problem) : std::vector<double>();
}

void EditSynthesis::runParts(const Problem& problem, std::uint64_t seed, std::span<const int> parts,
                             const PartStore& store, const Task& task) const {
    Runner(problem, seed, {&store}, task).fit({parts.begin(), parts.end()});
}

Output EditSynthesis::runInBatch(const Problem& problem, std::uint64_t seed, const Batch& batch,
                                 const Task& task) const {
    return Runner(problem, seed, batch, task).run();
}

} // namespace semblance::edit_synthesis
