#include "core/base/parallel.h"
#include "core/engine/samples.h"
#include "core/release/assessment.h"
#include "core/risk/record_space.h"
#include "core/utility/utility.h"
#include "ui/compare/compare_page.h"
#include "ui/state/workspace.h"

#include <QApplication>
#include <QComboBox>

#include <benchmark/benchmark.h>

namespace semblance {
namespace {

using Tab = ComparePage::Tab;

/// Fresh samples of the population stand in for the files of a run, which would take far longer to make.
Run runOf(std::size_t records, int files) {
    Sample sample = generateSample("manufacturing", {.records = records});
    Run run{.study = sample.study, .output = {.imputed = {sample.truth}}};
    for (int file = 1; file <= files; ++file) {
        run.output.synthetic.push_back(
            {1, file, generateSample("manufacturing", {records, std::uint64_t(file) + 1}).truth});
    }
    return run;
}

void allMeasuresOfFiveFiles(benchmark::State& state) {
    const Run run = runOf(std::size_t(state.range()), 5);
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(measureUtility(assess(run, {}).files));
    }
}

using Measuring = std::function<void(const ComparedFiles&)>;

void registerEachMeasure() {
    using Files = const ComparedFiles&;
    constexpr Baseline baseline = Baseline::Imputed;
    const auto spaceOf = [](Files files) { return RecordSpace(files, files.roles.items); };
    const std::map<std::string, Measuring> measures{
        {"moments", [](Files files) { compareMoments(files); }},
        {"correlations",
         [](Files files) { compareCorrelations(files, baseline, CorrelationKind::Spearman); }},
        {"means", [](Files files) { compareMeans(files); }},
        {"slopes", [](Files files) { compareSlopes(files, baseline); }},
        {"model",
         [](Files files) {
             compareModel(files, baseline, ModelSpec::fromFormula("sales ~ payroll + employment, on logs"));
         }},
        {"logisticPropensity", [](Files files) { logisticPropensity(files, baseline); }},
        {"cartPropensity", [](Files files) { cartPropensity(files, baseline); }},
        {"tables", [](Files files) { compareTables(files, baseline); }},
        {"copies", [=](Files files) { findCopies(files, spaceOf(files), {}); }},
        {"extremes", [](Files files) { findExtremes(files, {}); }},
        {"closeness", [=](Files files) { measureCloseness(files, spaceOf(files), {}); }},
        {"unusual", [=](Files files) { measureUnusual(files, spaceOf(files), {}); }},
        {"companies", [](Files files) { measureCompanies(files, {}, {}, {}); }},
        {"uniqueness", [](Files files) { measureUniqueness(files); }},
        {"attribution", [](Files files) { measureAttribution(files, {}); }},
    };
    for (const std::size_t records : {10'000, 200'000}) {
        const auto files = std::make_shared<std::optional<ComparedFiles>>();
        for (const auto& [name, measure] : measures) {
            const auto time = [files, records, measure](benchmark::State& state) {
                if (!*files) {
                    *files = compareFiles(runOf(records, 1));
                }
                for ([[maybe_unused]] auto step : state) {
                    measure(**files);
                }
            };
            benchmark::RegisterBenchmark(("eachMeasure/" + name + '/' + std::to_string(records)).c_str(),
                                         time)
                ->Iterations(1)
                ->MeasureProcessCPUTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
}

/// SEMBLANCE_ORIGINAL and SEMBLANCE_SYNTHETIC name a pair of CSV files, for timing against another program.
void oneMeasure(benchmark::State& state, const Measuring& measure) {
    if (!qEnvironmentVariableIsSet("SEMBLANCE_ORIGINAL")) {
        return state.SkipWithError("SEMBLANCE_ORIGINAL is not set");
    }
    const Study study{.data = readCsv(qEnvironmentVariable("SEMBLANCE_ORIGINAL")).table};
    const ComparedFiles files =
        compareFiles(runFromFiles(study, {qEnvironmentVariable("SEMBLANCE_SYNTHETIC")}));
    for ([[maybe_unused]] auto step : state) {
        withThreads(1, [&] { measure(files); });
    }
}

/// Waits until the page has worked everything out and drawn it.
void settle(const ComparePage& page, const Workspace& workspace) {
    while (page.isBusy() || workspace.isStoring() || workspace.isAnalysing()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
    }
}

void change(benchmark::State& state, Tab tab, const char* name) {
    Workspace workspace;
    workspace.addRun(std::make_shared<const Run>(runOf(std::size_t(state.range()), 2)));
    ComparePage page(workspace);
    page.resize(1150, 700);
    page.show();
    page.showTab(tab);
    settle(page, workspace);
    auto* chooser = page.findChild<QComboBox*>(name);
    for ([[maybe_unused]] auto step : state) {
        chooser->setCurrentIndex((chooser->currentIndex() + 1) % chooser->count());
        settle(page, workspace);
    }
}

void sizes(benchmark::internal::Benchmark* each) {
    each->Arg(100'000)->Arg(1'000'000)->Iterations(6)->MeasureProcessCPUTime()->UseRealTime()->Unit(
        benchmark::kMillisecond);
}

BENCHMARK(allMeasuresOfFiveFiles)
    ->Arg(25'000)
    ->Arg(100'000)
    ->Arg(400'000)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(oneMeasure, tables, [](const ComparedFiles& files) {
    compareTables(files, Baseline::Reported);
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(oneMeasure, cart, [](const ComparedFiles& files) {
    cartPropensity(files, Baseline::Reported);
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(change, histogramItem, Tab::Distributions, "item")->Apply(sizes);
BENCHMARK_CAPTURE(change, histogramImplicate, Tab::Distributions, "implicate")->Apply(sizes);
BENCHMARK_CAPTURE(change, scatterItem, Tab::Scatterplots, "edit")->Apply(sizes);
BENCHMARK_CAPTURE(change, scatterImplicate, Tab::Scatterplots, "implicate")->Apply(sizes);
BENCHMARK_CAPTURE(change, matrixImplicate, Tab::Matrix, "implicate")->Apply(sizes);

} // namespace
} // namespace semblance

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    semblance::applyTheme(semblance::Appearance::Light);
    semblance::registerEachMeasure();
    benchmark::RunSpecifiedBenchmarks();
}
