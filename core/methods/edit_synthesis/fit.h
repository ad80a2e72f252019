#pragma once

#include "core/methods/edit_synthesis/options.h"
#include "core/methods/edit_synthesis/predictive.h"
#include "core/methods/edit_synthesis/progress_board.h"
#include "core/methods/edit_synthesis/protection.h"
#include "core/methods/part_store.h"
#include "core/model/run.h"

namespace semblance::edit_synthesis {

/// One edit-imputed version of the whole file. Models write their own rows of it at the same time.
struct Imputation {
    std::vector<std::vector<double>> items; ///< by item and row
    std::vector<double> factors;            ///< by row: the secret scaling
};

/// What is kept of a model once its chains have run.
struct Fit {
    std::unique_ptr<Model> model;
    std::vector<std::vector<Predictive>> predictives; ///< by imputation and synthesis
    ModelReport report;
    std::vector<Repair> repairs; ///< without their effects on totals
    QStringList notes;
};

/// What all the models of a run share.
struct RunContext {
    const Frame& frame;
    const Options& options;
    const Protection& protection;
    std::uint64_t seed;
    const Task& task;
    ProgressBoard& progress;
    Batch batch;
};

/// Step 1 for one pool of cells, and the short chains that step 2 draws its parameters from. A pool that
/// the store has finished is taken from there.
Fit fitPool(const RunContext& run, int index, std::span<const std::size_t> cells,
            std::vector<Imputation>& imputations);

} // namespace semblance::edit_synthesis
