#include "core/methods/edit_synthesis/edit_synthesis.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/synthesis.h"

#include <numeric>

namespace semblance::edit_synthesis {
namespace {

std::vector<Repair> rankRepairs(const Frame& frame, std::span<const Fit> fits,
                                std::span<const Imputation> imputations) {
    std::vector<double> totals(frame.items.size());
    for (const Imputation& imputation : imputations) {
        for (std::size_t item = 0; item < totals.size(); ++item) {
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
    std::ranges::stable_sort(repairs, std::greater(),
                             [](const Repair& repair) { return std::abs(repair.effectOnTotal); });
    return repairs;
}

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
    const Options options(problem.study.plan.settings);
    const Frame frame(problem);
    const Protection protection(frame, options.protectPercent);
    std::vector<Target> targets = listTargets(frame);
    const std::vector<std::vector<std::size_t>> pools = poolCells(frame, options.poolBelow);
    std::vector<double> sizes;
    for (const std::vector<std::size_t>& cells : pools) {
        sizes.push_back(std::accumulate(cells.begin(), cells.end(), 0.0, [&](double sum, std::size_t cell) {
            return sum + static_cast<double>(problem.cells.rows[cell].size());
        }));
    }
    ProgressBoard progress(task, sizes);
    const RunContext context{frame, options, protection, seed, task, progress};

    const std::vector<double> column(problem.data().rowCount());
    std::vector<Imputation> imputations(options.imputations, {{frame.items.size(), column}, column});
    std::vector<Fit> fits(pools.size());
    parallelFor(pools.size(), [&](std::size_t index) {
        fits[index] = fitPool(context, static_cast<int>(index), pools[index], imputations);
    });
    if (options.calibrate) {
        excludeUnsafe(targets, frame, imputations);
    }

    Output output{.items = problem.items.names,
                  .synthetic = synthesize(context, fits, imputations, targets),
                  .repairs = rankRepairs(frame, fits, imputations),
                  .protectedPercent = options.protectPercent};
    for (Fit& fit : fits) {
        output.models.push_back(std::move(fit.report));
        output.notes += fit.notes;
    }
    for (std::size_t index = 0; options.calibrate && index < targets.size(); ++index) {
        output.calibration.push_back(targets[index].report);
    }
    for (Imputation& imputation : imputations) {
        Table& table = output.imputed.emplace_back(problem.data());
        for (int item = 0; item < output.items.size(); ++item) {
            table.set(Column(output.items[item], std::move(imputation.items[item])));
        }
    }
    return output;
}

} // namespace semblance::edit_synthesis
