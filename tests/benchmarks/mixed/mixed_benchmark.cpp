#include "core/base/parallel.h"
#include "core/engine/engine.h"
#include "core/engine/samples.h"

#include <benchmark/benchmark.h>

namespace semblance {
namespace {

/// One file of the sample of residents, on one thread.
void synthesize(benchmark::State& state, const char* method) {
    Study study = generateSample("residents", {.records = static_cast<std::size_t>(state.range())}).study;
    study.plan.method = method;
    study.plan.seed = 1;
    study.plan.settings.given["syntheses"] = 1;
    for ([[maybe_unused]] auto step : state) {
        withThreads(1, [&] { benchmark::DoNotOptimize(execute(study)); });
    }
}

void sizes(benchmark::internal::Benchmark* entry) {
    entry->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(synthesize, cart, "cart")->Apply(sizes)->Arg(1'000'000);
BENCHMARK_CAPTURE(synthesize, ctree, "ctree")->Apply(sizes);
BENCHMARK_CAPTURE(synthesize, forest, "forest")->Apply(sizes);
BENCHMARK_CAPTURE(synthesize, parametric, "parametric")->Apply(sizes);
BENCHMARK_CAPTURE(synthesize, copula_one_hot, "copula-one-hot")->Apply(sizes);
BENCHMARK_CAPTURE(synthesize, meac, "meac")->Apply(sizes);

} // namespace
} // namespace semblance
