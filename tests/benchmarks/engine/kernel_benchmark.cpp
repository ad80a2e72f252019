#include "core/stats/mixture_kernels.h"
#include "core/stats/moments.h"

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

struct Cloud {
    explicit Cloud(std::size_t dimension) : points(std::vector<double>(dimension)), labels(pointCount) {
        std::vector<double> point(dimension);
        for (std::uint16_t& label : labels) {
            std::ranges::generate(point, [&] { return random.normal(); });
            points.append(point.data());
            label = std::uint16_t(random.below(normalCount));
        }
    }

    Random random{1};
    Points points;
    std::vector<std::uint16_t> labels;
};

/// Only the quadratic forms are counted, and not the exponentials or the random numbers.
void kernelLabels(benchmark::State& state) {
    const std::size_t d = state.range();
    Cloud cloud(d);
    PackedNormals normals{d, std::vector<std::uint16_t>(normalCount),
                          std::vector<float>(normalCount * d * (d + 3) / 2)};
    std::ranges::generate(normals.rows, [&] { return float(cloud.random.normal()); });
    const std::vector<float> logScales(normalCount);
    std::vector<Points::Strip> scratch;
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(drawLabels(cloud.points, {0, pointCount}, {&normals, logScales.data()},
                                            cloud.random, cloud.labels.data(), scratch));
    }
    setOperations(state, pointCount * normals.rows.size());
}

void kernelMoments(benchmark::State& state) {
    const std::size_t d = state.range();
    const Cloud cloud(d);
    const std::vector<double> weights(pointCount, 1);
    Moments moments(d, normalCount);
    for ([[maybe_unused]] auto step : state) {
        moments.add(cloud.points, {0, pointCount}, cloud.labels.data(), weights.data());
    }
    setOperations(state, pointCount * (d + 1) * (d + 2) / 2);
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
