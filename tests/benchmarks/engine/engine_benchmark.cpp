#include "core/engine/preview.h"
#include "core/engine/samples.h"
#include "core/formats/files.h"
#include "core/model/problem.h"

#include <QBuffer>
#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace semblance {
namespace {

const Study& studyOf(const char* name, const benchmark::State& state) {
    static std::map<std::pair<QString, std::size_t>, Study> made;
    const auto records = static_cast<std::size_t>(state.range());
    const auto [entry, isNew] = made.try_emplace({name, records});
    if (isNew) {
        entry->second = generateSample(name, {.records = records}).study;
    }
    return entry->second;
}

void readCsvOf25Items(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("data.csv");
    writeNewFile(path, [&](QIODevice& device) { writeCsv(studyOf("manufacturing", state).data, device); });
    for ([[maybe_unused]] auto step : state) {
        std::optional read = readCsv(path);
        state.PauseTiming();
        read.reset();
        state.ResumeTiming();
    }
    state.SetBytesProcessed(state.iterations() * QFileInfo(path).size());
}

void writeCsvOf25Items(benchmark::State& state) {
    const Table& data = studyOf("manufacturing", state).data;
    QByteArray bytes;
    for ([[maybe_unused]] auto step : state) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::WriteOnly);
        writeCsv(data, buffer);
    }
    state.SetBytesProcessed(state.iterations() * bytes.size());
}

void prepareStudy(benchmark::State& state, const char* name) {
    const Study& study = studyOf(name, state);
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(prepare(study));
    }
}

void preview(benchmark::State& state, const char* name) {
    const Study& study = studyOf(name, state);
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(previewSynthesis(study));
    }
}

void sizes(benchmark::internal::Benchmark* entry) {
    entry->Arg(100'000)
        ->Arg(1'000'000)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime()
        ->UseRealTime();
}

BENCHMARK(readCsvOf25Items)->Apply(sizes);
BENCHMARK(writeCsvOf25Items)->Apply(sizes);
BENCHMARK_CAPTURE(prepareStudy, manufacturing, "manufacturing")->Apply(sizes);
BENCHMARK_CAPTURE(prepareStudy, census, "census")->Apply(sizes);
BENCHMARK_CAPTURE(preview, manufacturing, "manufacturing")->Apply(sizes);
BENCHMARK_CAPTURE(preview, census, "census")->Apply(sizes);

} // namespace
} // namespace semblance
