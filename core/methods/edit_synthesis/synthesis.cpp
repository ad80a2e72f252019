#include "core/methods/edit_synthesis/synthesis.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/calibration.h"
#include "core/methods/edit_synthesis/heaps.h"
#include "core/methods/edit_synthesis/sign_quota.h"

#include <map>
#include <numeric>

namespace semblance::edit_synthesis {
namespace {

constexpr double mostRecords = 20e6;
/// Bounds the memory of the files that are being made, however many threads there are.
constexpr double mostRecordsAtOnce = 4e6;

double populationOf(const Frame& frame) {
    return frame.weights.empty() ? static_cast<double>(frame.companyOf.size())
                                 : std::accumulate(frame.weights.begin(), frame.weights.end(), 0.0);
}

/// The values that only the one or two most extreme units of a cell have. A draw that equals one by chance
/// is drawn again. That leaves a hole one unit wide, which shows only where the grid is coarse, and there
/// the value is left alone.
class RareExtremes {
public:
    RareExtremes(const Frame& frame, const Target& target, std::span<const Imputation> imputations,
                 const Task& task)
        : m_values(frame.items.size()) {
        for (std::size_t item = 0; item < m_values.size(); ++item) {
            task.throwIfCancelled();
            const double least = 100 * frame.problem.items.units[item].size();
            for (const std::size_t cell : target.cells) {
                add(item, frame.items[item], frame.problem.cells.rows[cell], least);
                for (const Imputation& imputation : imputations) {
                    add(item, imputation.items[item], frame.problem.cells.rows[cell], least);
                }
            }
        }
    }

    bool allows(std::span<const double> record) const {
        return std::ranges::equal(record, m_values, [](double value, const std::vector<double>& rare) {
            return !std::ranges::contains(rare, value);
        });
    }

private:
    void add(std::size_t item, std::span<const double> column, std::span<const Row> rows, double least) {
        for (const double direction : {1.0, -1.0}) {
            double extreme = least;
            int holders = 0;
            for (const Row row : rows) {
                holders = direction * column[row] > extreme
                              ? 1
                              : holders + (direction * column[row] == extreme ? 1 : 0);
                extreme = std::max(extreme, direction * column[row]);
            }
            if (holders > 0 && holders <= 2 && !std::ranges::contains(m_values[item], direction * extreme)) {
                m_values[item].push_back(direction * extreme);
            }
        }
    }

    std::vector<std::vector<double>> m_values; ///< by item
};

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
        : m_run(run), m_frame(run.frame), m_fits(fits), m_imputations(imputations), m_targets(targets),
          m_homes(m_frame.companyOf.size()) {
        for (std::uint32_t fit = 0; fit < fits.size(); ++fit) {
            const Pool& pool = fits[fit].model->pool;
            for (std::uint32_t record = 0; record < pool.size(); ++record) {
                m_homes[pool.records[record].row] = {fit, record};
            }
        }
        for (const Target& target : targets) {
            m_extremes.emplace_back(m_frame, target, imputations, run.task);
            m_heaps.push_back(findHeaps(m_frame, target.rows, imputations.front().items, run.task));
        }
    }

    /// `gaps` gets the largest relative gap that is left in each target.
    SyntheticFile makeFile(std::size_t imputation, std::size_t synthesis, std::vector<double>& gaps) const {
        Random random(m_run.seed, {Order, imputation, synthesis});
        const std::vector<std::vector<Row>> sources = pickSources(random);
        std::vector<std::size_t> starts{0};
        for (const std::vector<Row>& rows : sources) {
            starts.push_back(starts.back() + rows.size());
        }
        std::vector<Row> places(starts.back());
        std::iota(places.begin(), places.end(), 0);
        random.shuffle(places);

        std::vector<Row> sourceOf(places.size());
        std::vector<std::vector<double>> items(m_frame.items.size(), std::vector<double>(places.size()));
        gaps.resize(m_targets.size());
        parallelFor(m_targets.size(), [&](std::size_t target) {
            const std::vector<double> values =
                drawTarget(imputation, synthesis, target, sources[target], gaps[target]);
            for (std::size_t record = 0; record < sources[target].size(); ++record) {
                const Row place = places[starts[target] + record];
                sourceOf[place] = sources[target][record];
                for (std::size_t item = 0; item < items.size(); ++item) {
                    items[item][place] = values[record * items.size() + item];
                }
            }
            m_run.progress.synthesized(static_cast<double>(sources[target].size()) /
                                       static_cast<double>(places.size()) / m_run.options.imputations /
                                       m_run.options.syntheses);
        });

        const Problem& problem = m_frame.problem;
        SyntheticFile file{static_cast<int>(imputation + 1), static_cast<int>(synthesis + 1)};
        for (const Column& column : problem.data().columns()) {
            if (const auto item = problem.items.names.indexOf(column.name()); item >= 0) {
                file.table.set(Column(column.name(), std::move(items[item])));
            } else if (problem.roles.cells.contains(column.name()) ||
                       problem.roles.keep.contains(column.name())) {
                file.table.set(column.take(sourceOf));
            }
        }
        return file;
    }

private:
    struct Home {
        std::uint32_t fit;
        std::uint32_t record;
    };

    /// For each target, the records whose cell, kept columns and edits its synthetic records take: each
    /// once or, with sampling weights, a systematic sample in proportion to them.
    std::vector<std::vector<Row>> pickSources(Random& random) const {
        const auto records = static_cast<double>(m_homes.size());
        const double population = populationOf(m_frame);
        if (m_run.options.population && population > mostRecords) {
            throw Error(Tr::tr("The weights add up to a population of %1 records, and the limit is 20 "
                               "million. Make a simple sample instead.")
                            .arg(population, 0, 'f', 0));
        }
        const double step = m_run.options.population ? 1 : population / records;
        double next = random.uniform() * step;
        std::vector<std::vector<Row>> sources;
        for (const Target& target : m_targets) {
            std::vector<Row>& rows = sources.emplace_back();
            for (const Row row : target.rows) {
                for (next -= m_frame.weight(row); next < 0; next += step) {
                    rows.push_back(row);
                }
            }
        }
        return sources;
    }

    /// A synthetic sample has its share of the population's totals.
    std::vector<double> totalsFor(const Target& target, std::size_t imputation, std::size_t records) const {
        double population = 0;
        std::ranges::for_each(target.rows, [&](Row row) { population += m_frame.weight(row); });
        std::vector<double> totals = target.totals(m_frame, m_imputations[imputation]);
        for (double& total : totals) {
            total *= m_run.options.population ? 1 : static_cast<double>(records) / population;
        }
        return totals;
    }

    /// A group has a quota if it is large enough, and has no kept columns that its signs must go with.
    void meetQuotas(Draft& draft, const Target& target, std::span<const Row> sources, std::size_t imputation,
                    Random& random) const {
        struct Group {
            std::vector<Row> real;
            std::vector<std::size_t> synthetic;
        };
        std::map<std::pair<std::uint32_t, std::uint32_t>, Group> groups;
        const auto groupOf = [&](Row row) -> Group& {
            const Home home = m_homes[row];
            return groups[{home.fit, m_fits[home.fit].model->pool.records[home.record].group}];
        };
        std::ranges::for_each(target.rows, [&](Row row) { groupOf(row).real.push_back(row); });
        for (std::size_t record = 0; record < sources.size(); ++record) {
            groupOf(sources[record]).synthetic.push_back(record);
        }
        for (const auto& [key, group] : groups) {
            if (m_fits[key.first].model->pool.keptColumns == 0 &&
                m_frame.countCompanies(group.real) >= leastForOwnFigures) {
                SignQuota quota(m_frame, group.real, m_imputations[imputation].items, group.synthetic.size(),
                                random);
                meetQuota(draft, group.synthetic, std::move(quota), random);
            }
        }
    }

    std::vector<double> drawTarget(std::size_t imputation, std::size_t synthesis, std::size_t index,
                                   std::span<const Row> sources, double& gapLeft) const {
        const Target& target = m_targets[index];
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
            return m_extremes[index].allows(values);
        };
        draft.redraw = [&](std::size_t record) {
            const Home home = m_homes[sources[record]];
            const auto [predictive, drawer] = toolsFor(home);
            predictive.draw(home.record, drawer, random, draft.accept);
            return drawer.values();
        };
        draft.giveSigns = [&](std::size_t record, std::span<const Sign> signs) {
            const Home home = m_homes[sources[record]];
            const auto [predictive, drawer] = toolsFor(home);
            predictive.drawWithSigns(home.record, signs, drawer, random, draft.accept, draft.record(record));
        };
        std::map<std::tuple<const Region*, std::uint32_t, double>, std::size_t> kinds;
        draft.values.resize(sources.size() * draft.units.size());
        for (std::size_t record = 0; record < sources.size(); ++record) {
            const Home home = m_homes[sources[record]];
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
        meetQuotas(draft, target, sources, imputation, random);
        const bool calibrates = m_run.options.calibrate && target.isCalibrated() && !sources.empty();
        const std::vector<double> totals =
            calibrates ? totalsFor(target, imputation, sources.size()) : std::vector<double>();
        if (calibrates) {
            swapTowards(draft, totals, random);
        }
        restoreHeaps(draft, m_heaps[index], random);
        gapLeft = calibrates ? nudgeTowards(draft, totals, random) : 0;
        return std::move(draft.values);
    }

    const RunContext& m_run;
    const Frame& m_frame;
    std::span<const Fit> m_fits;
    std::span<const Imputation> m_imputations;
    std::span<const Target> m_targets;
    std::vector<Home> m_homes;              ///< by row
    std::vector<std::vector<Heap>> m_heaps; ///< by target
    std::vector<RareExtremes> m_extremes;   ///< by target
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
