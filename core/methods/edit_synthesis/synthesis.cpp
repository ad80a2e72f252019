#include "core/methods/edit_synthesis/synthesis.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/calibration.h"
#include "core/methods/edit_synthesis/outline.h"

#include <map>
#include <numeric>
#include <ranges>

namespace semblance::edit_synthesis {
namespace {

constexpr double mostRecords = 20e6;
/// Bounds the memory of the files that are being made, however many threads there are.
constexpr double mostRecordsAtOnce = 4e6;

double populationOf(const Frame& frame) {
    return frame.weights.empty() ? static_cast<double>(frame.companyOf.size())
                                 : std::accumulate(frame.weights.begin(), frame.weights.end(), 0.0);
}

/// Keeps the records whose signs the quota wants, and draws the others again.
void meetQuota(Draft& draft, std::vector<std::size_t> records, SignQuota quota, Random& random) {
    // A plain draw is exact and cheap, so it gets a few turns before signs are imposed.
    constexpr int plainRounds = 4;
    random.shuffle(records);
    for (int round = 0; round < plainRounds; ++round) {
        std::erase_if(records, [&](std::size_t record) {
            if (round > 0) {
                std::ranges::copy(draft.redraw(record), draft.record(record).begin());
            }
            return quota.take(draft.record(record));
        });
    }
    const std::vector<std::span<const Sign>> wanted = quota.wanted(random);
    for (std::size_t index = 0; index < std::min(records.size(), wanted.size()); ++index) {
        draft.giveSigns(records[index], wanted[index]);
    }
}

class Synthesizer {
public:
    Synthesizer(const RunContext& run, std::span<const Fit> fits, std::span<const Imputation> imputations,
                std::span<const Target> targets)
        : m_run(run), m_frame(run.frame), m_fits(fits), m_targets(targets), m_outlines(targets.size()) {
        std::vector<Home> homes(m_frame.companyOf.size());
        for (std::uint32_t fit = 0; fit < fits.size(); ++fit) {
            run.task.throwIfCancelled();
            const Pool& pool = fits[fit].model->pool;
            for (std::uint32_t record = 0; record < pool.size(); ++record) {
                homes[pool.records[record].row] = {fit, record};
            }
        }
        parallelFor(targets.size(), [&](std::size_t index) {
            m_outlines[index] = std::make_unique<Outline>(run, targets[index], fits, homes, imputations);
        });
    }

    /// `gaps` gets the largest relative gap that is left in each target.
    SyntheticFile makeFile(std::size_t imputation, std::size_t synthesis, std::vector<double>& gaps) const {
        Random random(m_run.seed, {Order, imputation, synthesis});
        const std::vector<std::vector<Home>> sources = pickSources(random);
        std::vector<std::size_t> starts{0};
        for (const std::vector<Home>& homes : sources) {
            starts.push_back(starts.back() + homes.size());
        }
        std::vector<Row> sourceOf(starts.back());
        std::vector<std::vector<double>> items(m_frame.items.size());
        parallelFor(items.size(), [&](std::size_t item) {
            m_run.task.throwIfCancelled();
            items[item].resize(sourceOf.size());
        });
        gaps.resize(m_targets.size());
        parallelFor(m_targets.size(), [&](std::size_t target) {
            const std::vector<double> values =
                drawTarget(imputation, synthesis, target, sources[target], gaps[target]);
            for (std::size_t record = 0; record < sources[target].size(); ++record) {
                sourceOf[starts[target] + record] = recordAt(sources[target][record]).row;
                for (std::size_t item = 0; item < items.size(); ++item) {
                    items[item][starts[target] + record] = values[record * items.size() + item];
                }
            }
            m_run.progress.synthesized(static_cast<double>(sources[target].size()) /
                                       static_cast<double>(sourceOf.size()) / m_run.options.imputations /
                                       m_run.options.syntheses);
        });
        return {static_cast<int>(imputation + 1), static_cast<int>(synthesis + 1),
                shuffled(std::move(items), std::move(sourceOf), random)};
    }

private:
    const Pool::Record& recordAt(Home home) const {
        return m_fits[home.fit].model->pool.records[home.record];
    }

    /// The released columns, with the records in random order.
    Table shuffled(std::vector<std::vector<double>> items, std::vector<Row> sourceOf, Random& random) const {
        std::vector<Row> order(sourceOf.size());
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
        m_run.task.throwIfCancelled();
        sourceOf = {std::from_range, order | std::views::transform([&](Row at) { return sourceOf[at]; })};
        const Problem& problem = m_frame.problem;
        const QStringList names = problem.items.names + problem.roles.cells + problem.roles.keep;
        std::vector<Column> columns;
        std::ranges::copy_if(problem.data().columns(), std::back_inserter(columns),
                             [&](const Column& column) { return names.contains(column.name()); });
        parallelFor(columns.size(), [&](std::size_t index) {
            m_run.task.throwIfCancelled();
            Column& column = columns[index];
            const auto item = problem.items.names.indexOf(column.name());
            column =
                item < 0 ? column.take(sourceOf) : Column(column.name(), std::move(items[item])).take(order);
        });
        return Table(std::move(columns));
    }

    /// For each target, the records whose cell, kept columns and edits its synthetic records take: each
    /// once or, with sampling weights, a systematic sample in proportion to them.
    std::vector<std::vector<Home>> pickSources(Random& random) const {
        const auto records = static_cast<double>(m_frame.companyOf.size());
        const double population = populationOf(m_frame);
        if (m_run.options.population && population > mostRecords) {
            throw Error(Tr::tr("The weights add up to a population of %1 records, and the limit is 20 "
                               "million. Make a simple sample instead.")
                            .arg(population, 0, 'f', 0));
        }
        const double step = m_run.options.population ? 1 : population / records;
        double next = random.uniform() * step;
        std::vector<std::vector<Home>> sources(m_targets.size());
        for (std::size_t index = 0; index < sources.size(); ++index) {
            for (const auto [row, home] : std::views::zip(m_targets[index].rows, m_outlines[index]->homes)) {
                for (next -= m_frame.weight(row); next < 0; next += step) {
                    sources[index].push_back(home);
                }
            }
        }
        return sources;
    }

    /// A synthetic sample has its share of the population's totals.
    std::vector<double> totalsFor(const Outline& outline, std::size_t imputation, std::size_t records) const {
        std::vector<double> totals = outline.totals[imputation];
        for (double& total : totals) {
            total *= m_run.options.population ? 1 : static_cast<double>(records) / outline.population;
        }
        return totals;
    }

    void meetQuotas(Draft& draft, const Outline& outline, std::span<const Home> sources,
                    std::size_t imputation, Random& random) const {
        std::map<Outline::Group, std::vector<std::size_t>> groups;
        for (std::size_t record = 0; record < sources.size(); ++record) {
            groups[{sources[record].fit, recordAt(sources[record]).group}].push_back(record);
        }
        for (const auto& [group, patterns] : outline.signs) {
            SignQuota quota(patterns[imputation], groups[group].size(), random);
            meetQuota(draft, std::move(groups[group]), std::move(quota), random);
        }
    }

    std::vector<double> drawTarget(std::size_t imputation, std::size_t synthesis, std::size_t index,
                                   std::span<const Home> sources, double& gapLeft) const {
        const Target& target = m_targets[index];
        const Outline& outline = *m_outlines[index];
        Random random(m_run.seed, {Draws, imputation, synthesis, index});
        std::map<std::uint32_t, Drawer> drawers;
        const auto toolsFor = [&](Home home) {
            m_run.task.throwIfCancelled();
            return std::tie(m_fits[home.fit].predictives[imputation][synthesis],
                            drawers.try_emplace(home.fit, *m_fits[home.fit].model).first->second);
        };
        Draft draft{.units = m_frame.problem.items.units};
        draft.accept = [&](std::span<const double> values) {
            m_run.task.throwIfCancelled();
            return outline.extremes.allows(values);
        };
        draft.redraw = [&](std::size_t record) {
            const Home home = sources[record];
            const auto [predictive, drawer] = toolsFor(home);
            predictive.draw(home.record, drawer, random, draft.accept);
            return drawer.values();
        };
        draft.giveSigns = [&](std::size_t record, std::span<const Sign> signs) {
            const Home home = sources[record];
            const auto [predictive, drawer] = toolsFor(home);
            predictive.drawWithSigns(home.record, signs, drawer, random, draft.accept, draft.record(record));
        };
        std::map<std::tuple<const Region*, std::uint32_t, double>, std::size_t> kinds;
        draft.values.resize(sources.size() * draft.units.size());
        for (std::size_t record = 0; record < sources.size(); ++record) {
            const Home home = sources[record];
            const Pool& pool = m_fits[home.fit].model->pool;
            const Pool::Record& source = pool.records[home.record];
            draft.regions.push_back(&pool.regionOf(home.record));
            draft.kinds.push_back(
                pool.keptColumns > 0
                    ? record
                    : kinds.try_emplace({draft.regions.back(), source.group, source.logYear}, record)
                          .first->second);
            std::ranges::copy(draft.redraw(record), draft.record(record).begin());
        }
        meetQuotas(draft, outline, sources, imputation, random);
        const bool calibrates = m_run.options.calibrate && target.isCalibrated() && !sources.empty();
        const std::vector<double> totals =
            calibrates ? totalsFor(outline, imputation, sources.size()) : std::vector<double>();
        if (calibrates) {
            swapTowards(draft, totals, random);
        }
        restoreHeaps(draft, outline.heaps, random);
        gapLeft = calibrates ? nudgeTowards(draft, totals, random) : 0;
        return std::move(draft.values);
    }

    const RunContext& m_run;
    const Frame& m_frame;
    std::span<const Fit> m_fits;
    std::span<const Target> m_targets;
    std::vector<std::unique_ptr<Outline>> m_outlines; ///< by target
};

} // namespace

std::vector<SyntheticFile> synthesize(const RunContext& run, std::span<const Fit> fits,
                                      std::span<const Imputation> imputations, std::span<Target> targets) {
    const Synthesizer synthesizer(run, fits, imputations, targets);
    const std::size_t syntheses = run.options.syntheses;
    std::vector<SyntheticFile> files(imputations.size() * syntheses);
    std::vector<std::vector<double>> gaps(files.size());
    const double records =
        run.options.population ? populationOf(run.frame) : static_cast<double>(run.frame.companyOf.size());
    const auto atOnce = static_cast<std::size_t>(std::max(1.0, mostRecordsAtOnce / std::max(1.0, records)));
    for (std::size_t first = 0; first < files.size(); first += atOnce) {
        parallelFor(std::min(atOnce, files.size() - first), [&](std::size_t offset) {
            const std::size_t index = first + offset;
            files[index] = synthesizer.makeFile(index / syntheses, index % syntheses, gaps[index]);
            if (run.batch.takeFile) {
                run.batch.takeFile(files[index]);
                files[index].table = {};
            }
        });
    }
    for (std::size_t index = 0; index < targets.size(); ++index) {
        CalibrationReport& report = targets[index].report;
        for (const std::vector<double>& fileGaps : gaps) {
            report.worstGap = std::max(report.worstGap, fileGaps[index]);
        }
        if (report.worstGap > calibrationTolerance) {
            report.status = CalibrationReport::Status::Missed;
        }
    }
    return files;
}

} // namespace semblance::edit_synthesis
