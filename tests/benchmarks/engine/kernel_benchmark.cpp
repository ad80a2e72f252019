#include "core/stats/mixture_kernels.h"
#include "core/stats/random.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>

// The dense kernels of the mixture, in operations a second, beside the most that one core can do.

namespace semblance {
namespace {

constexpr std::size_t pointCount = 1024;
constexpr std::size_t normalCount = 12;

void setOperations(benchmark::State& state, std::size_t multiplyAdds) {
    state.counters["flops"] = {2 * double(multiplyAdds), benchmark::Counter::kIsIterationInvariantRate};
}

struct Points {
    explicit Points(std::size_t d)
        : dimension(d), coordinates(pointCount * PointBlock::strideFor(d)), labels(pointCount) {
        std::ranges::generate(coordinates, [&] { return random.normal(); });
        std::ranges::generate(labels, [&] { return std::uint16_t(random.below(normalCount)); });
    }

    PointBlock block() const { return {coordinates.data(), pointCount, dimension}; }

    Random random{1};
    std::size_t dimension;
    std::vector<double> coordinates;
    std::vector<std::uint16_t> labels;
};

/// Only the quadratic forms are counted, and not the exponentials.
void kernelLabels(benchmark::State& state) {
    Points points(state.range());
    const std::size_t d = points.dimension;
    PackedNormals normals{std::vector<double>(d), std::vector<std::uint16_t>(normalCount),
                          std::vector<float>(normalCount * d * (d + 3) / 2)};
    std::ranges::generate(normals.rows, [&] { return float(points.random.normal()); });
    const std::vector<float> logScales(normalCount);
    const std::vector<float> uniforms(pointCount, 0.5F);
    std::vector<float> scratch;
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(
            drawLabels(points.block(), normals, logScales, uniforms.data(), points.labels.data(), scratch));
    }
    setOperations(state, pointCount * normals.rows.size());
}

void kernelMoments(benchmark::State& state) {
    const Points points(state.range());
    const std::size_t rows = points.dimension + 1;
    const std::vector<double> weights(pointCount, 1);
    std::vector<double> moments(normalCount * rows * points.block().stride());
    for ([[maybe_unused]] auto step : state) {
        addMoments(points.block(), points.labels.data(), weights.data(), moments.data());
    }
    setOperations(state, pointCount * rows * (rows + 1) / 2);
}

BENCHMARK(kernelLabels)->Arg(4)->Arg(8)->Arg(24);
BENCHMARK(kernelMoments)->Arg(4)->Arg(8)->Arg(24);

#if defined(__x86_64__) && defined(__linux__)
/// Multiply-adds of single precision that wait for neither memory nor each other. Double has half as many.
[[gnu::target("avx512f")]] void kernelPeakOfAvx512(benchmark::State& state) {
    using Floats [[gnu::vector_size(64)]] = float;
    constexpr std::size_t rounds = 1000;
    constexpr int chains = 12;
    std::array<Floats, chains> sums{};
    benchmark::DoNotOptimize(sums);
    for ([[maybe_unused]] auto step : state) {
        for (std::size_t round = 0; round < rounds; ++round) {
#pragma GCC unroll chains
            for (Floats& sum : sums) {
                sum = sum * 0.5F + 1;
            }
        }
    }
    benchmark::DoNotOptimize(sums);
    setOperations(state, rounds * sizeof sums / sizeof(float));
}

[[maybe_unused]] const auto* const peak =
    __builtin_cpu_supports("avx512f") ? benchmark::RegisterBenchmark("kernelPeakOfAvx512", kernelPeakOfAvx512)
                                      : nullptr;
#endif

} // namespace
} // namespace semblance
