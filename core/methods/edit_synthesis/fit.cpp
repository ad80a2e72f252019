#include "core/methods/edit_synthesis/fit.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/edit_synthesis/diagnostics.h"
#include "core/methods/edit_synthesis/pool_builder.h"
#include "core/methods/edit_synthesis/reports.h"
#include "core/methods/edit_synthesis/saved_fit.h"

#include <chrono>

namespace semblance::edit_synthesis {
namespace {

/// A chain that has not converged starts over from where it is, with twice the thinning, so many times.
constexpr int mostRounds = 4;
/// The refit starts from a draw for nearly the same records, so it needs few sweeps.
constexpr int refitSweeps = 10;
constexpr int sweepsBetweenSyntheses = 4;
/// Diagnostics look at about this many sweeps at most, evenly spread.
constexpr int mostRecorded = 500;

RepairKind kindOf(const Chain& chain, std::size_t record, int item, double reported) {
    const Pool& pool = chain.model().pool;
    const double value = chain.valuesOf(record)[item];
    const auto report = std::ranges::lower_bound(pool.reports, record, {}, &Report::record);
    if (isGap(reported)) {
        return RepairKind::Gap;
    }
    if (report == pool.reports.end() || report->record != record || report->values[item] == value) {
        return isAbsurdTotal(reported, value) ? RepairKind::WrongValue : RepairKind::RoundedTotal;
    }
    if (chain.inThousands(report - pool.reports.begin()) && report->inThousands[item] == value) {
        return RepairKind::WrongUnit;
    }
    const Region::Derivation* derived = pool.regionOf(record).derivationOf(item);
    const Slip slip =
        slipOf(reported, value, pool.units[item], derived == nullptr ? 0 : derived->roundingSlack);
    return slip == Rounded    ? RepairKind::RoundedTotal
           : slip <= Over1000 ? RepairKind::SlippedDecimal
                              : RepairKind::WrongValue;
}

class Fitter {
public:
    Fitter(const RunContext& run, int index, Fit& fit, std::vector<Imputation>& imputations)
        : m_run(run), m_index(index), m_fit(fit), m_pool(fit.model->pool), m_imputations(imputations),
          m_diagnostics(*fit.model, run.options.chains), m_kinds(imputations.size()) {
        for (int chain = 0; chain < run.options.chains; ++chain) {
            run.task.throwIfCancelled();
            m_chains.emplace_back(*fit.model, streamFor(Sweeps, chain).bits(), MixtureChain::usualCap,
                                  run.task);
        }
        fit.predictives.resize(imputations.size());
    }

    void run() {
        const Options& options = m_run.options;
        ModelReport& report = m_fit.report;
        for (int round = 0; round < (options.fixedLength ? 1 : mostRounds) && !report.converged; ++round) {
            const int burnIn = round == 0 ? options.burnIn : 0;
            const int thinning = options.thinning << round;
            m_roundStart = report.sweeps;
            report.sweeps += burnIn + options.imputations * thinning;
            // Nobody knows how many rounds there will be, so each takes the same share of what is left.
            m_fractions = {m_fractions.high, options.fixedLength ? 1 : std::lerp(m_fractions.high, 1.0, 0.6)};
            m_diagnostics.clear();
            parallelFor(m_chains.size(), [&](std::size_t chain) { runRound(chain, burnIn, thinning); });
            report.convergence = m_diagnostics.convergence();
            report.converged =
                !report.convergence.empty() && std::ranges::all_of(report.convergence, Diagnostics::isGood);
        }
        finish();
    }

private:
    Random streamFor(Stream stream, std::size_t part) const {
        return Random(m_run.seed, {stream, static_cast<std::uint64_t>(m_index), part});
    }

    void runRound(std::size_t index, int burnIn, int thinning) {
        Chain& chain = m_chains[index];
        const auto sweep = [&] {
            chain.sweep(m_run.task);
            if (index == 0) {
                noteSweep(chain.mixing().logDensity());
            }
        };
        for (int count = 0; count < burnIn; ++count) {
            if (count == burnIn / 3) {
                chain.adaptPace(Pace::Stage::BurnIn);
                chain.startCounting();
            }
            sweep();
        }
        chain.settleReadings();
        chain.adaptPace(Pace::Stage::Sampling);
        chain.startCounting();
        const std::int64_t step = 1 + (std::int64_t{m_run.options.imputations} * thinning - 1) / mostRecorded;
        std::int64_t counted = 0;
        for (std::size_t imputation = 0; imputation < m_imputations.size(); ++imputation) {
            for (int count = 0; count < thinning; ++count) {
                sweep();
                if (++counted % step == 0) {
                    m_diagnostics.record(index, chain);
                }
            }
            if (imputation % m_chains.size() == index) {
                takeImputation(chain, imputation);
            }
        }
    }

    void noteSweep(double logDensity) {
        m_fit.report.trace.push_back(logDensity);
        if (const auto now = std::chrono::steady_clock::now(); now >= m_nextReport) {
            m_nextReport = now + std::chrono::milliseconds(50);
            const double done = static_cast<double>(std::ssize(m_fit.report.trace) - m_roundStart) /
                                (m_fit.report.sweeps - m_roundStart);
            reportProgress(std::lerp(m_fractions.low, m_fractions.high, done), std::nullopt);
        }
    }

    void reportProgress(double fraction, std::optional<bool> converged) {
        const std::vector<double>& trace = m_fit.report.trace;
        m_run.progress.fitting({.index = m_index,
                                .label = m_pool.label,
                                .fraction = fraction,
                                .trace = {trace.begin() + m_reported, trace.end()},
                                .converged = converged});
        m_reported = std::ssize(trace);
    }

    void takeImputation(const Chain& chain, std::size_t index) {
        Imputation& imputation = m_imputations[index];
        const std::vector<double> factors = m_run.protection.factors(chain, m_run.task);
        m_kinds[index].assign(m_pool.size() * m_pool.items(), std::nullopt);
        for (std::size_t record = 0; record < m_pool.size(); ++record) {
            m_run.task.throwIfCancelled();
            const Row row = m_pool.records[record].row;
            imputation.factors[row] = factors[record];
            for (int item = 0; item < std::ssize(m_pool.units); ++item) {
                const double value = imputation.items[item][row] = chain.valuesOf(record)[item];
                if (const double reported = m_run.frame.items[item][row];
                    value != reported && !isGap(value)) {
                    m_kinds[index][record * m_pool.items() + item] = kindOf(chain, record, item, reported);
                }
            }
        }
        Random random = streamFor(Refit, index);
        MixtureChain refit = chain.mixing();
        refit.scale(factors, random.bits());
        m_fit.predictives[index].clear();
        for (int synthesis = 0; synthesis < m_run.options.syntheses; ++synthesis) {
            for (int count = 0; count < (synthesis == 0 ? refitSweeps : sweepsBetweenSyntheses); ++count) {
                refit.sweep(m_run.task);
            }
            m_fit.predictives[index].emplace_back(refit, random);
        }
    }

    /// The repair of a value that some imputed file replaced, with the kind that most of them agree on.
    std::optional<Repair> repairOf(std::size_t record, int item) const {
        const Row row = m_pool.records[record].row;
        Repair repair{.row = row, .item = item, .reported = m_run.frame.items[item][row]};
        std::array<int, 5> votes{};
        const auto files = static_cast<double>(m_imputations.size());
        for (std::size_t index = 0; index < m_imputations.size(); ++index) {
            if (const std::optional<RepairKind> kind = m_kinds[index][record * m_pool.items() + item]) {
                ++votes.at(static_cast<std::size_t>(*kind));
                repair.probability += 1 / files;
            }
            repair.imputed += m_imputations[index].items[item][row] / files;
        }
        repair.imputed = m_pool.units[item].round(repair.imputed);
        repair.kind = static_cast<RepairKind>(std::ranges::max_element(votes) - votes.begin());
        return repair.probability > 0 ? std::optional(repair) : std::nullopt;
    }

    void noteDoubtfulUnits() {
        constexpr double leastDoubt = 0.2;
        for (std::size_t index = 0; index < m_pool.reports.size(); ++index) {
            const Report& report = m_pool.reports[index];
            const double chance = m_chains.front().chanceOfWrongUnit(index).value_or(0);
            if (report.looksHuge && chance >= leastDoubt && chance <= 1 - leastDoubt) {
                const QString text = chance > 0.5
                                         ? Tr::tr("%1 was read as dollars for thousands, which is only %2% "
                                                  "likely. If it really is that large, lock its values.")
                                         : Tr::tr("%1 was taken to be as large as reported, but it is %2% "
                                                  "likely to be in dollars for thousands. Check it.");
                m_fit.notes.append(
                    text.arg(m_run.frame.problem.recordLabel(m_pool.records[report.record].row),
                             QString::number(std::lround(100 * chance))));
            }
        }
    }

    void finish() {
        noteDoubtfulUnits();
        Chain::Counts counts = m_chains.front().counts();
        for (const Chain& chain : std::span(m_chains).subspan(1)) {
            const Chain::Counts& more = chain.counts();
            counts.censuses += more.censuses;
            std::ranges::transform(counts.changed, more.changed, counts.changed.begin(), std::plus());
        }
        std::size_t report = 0;
        for (std::size_t record = 0; record < m_pool.size(); ++record) {
            m_run.task.throwIfCancelled();
            const bool isFaulty = report < m_pool.reports.size() && m_pool.reports[report].record == record;
            for (int item = 0; item < std::ssize(m_pool.units); ++item) {
                std::optional<Repair> repair = repairOf(record, item);
                if (!repair) {
                    continue;
                }
                // The chain has seen far more states than the few imputed files, which count among them.
                if (isFaulty && m_pool.reports[report].values[item] == repair->reported) {
                    const auto files = static_cast<double>(m_imputations.size());
                    repair->probability =
                        (counts.changed[report * m_pool.items() + item] + repair->probability * files) /
                        (counts.censuses + files);
                }
                const bool isUnit = isFaulty && repair->kind == RepairKind::WrongUnit;
                const double most = isUnit ? m_chains.front().chanceOfWrongUnit(report).value_or(1) : 1;
                repair->probability = std::min(repair->probability, most);
                m_fit.repairs.push_back(*repair);
            }
            report += isFaulty ? 1 : 0;
        }
        m_fit.report.components = m_diagnostics.meanComponents();
        const auto [refreshes, rejected, capped] = m_chains.front().mixing().rejections();
        m_fit.report.rejectedShare = rejected / std::max(rejected + refreshes - capped, 1.0);
        m_fit.report.cappedShare = capped / std::max(refreshes, 1.0);
        reportProgress(1, m_fit.report.converged);
    }

    const RunContext& m_run;
    int m_index;
    Fit& m_fit;
    const Pool& m_pool;
    std::vector<Imputation>& m_imputations;
    Diagnostics m_diagnostics;
    std::vector<Chain> m_chains;
    std::vector<std::vector<std::optional<RepairKind>>> m_kinds; ///< by imputation, then record by item
    Interval m_fractions{0, 0};                                  ///< of the model's progress, for this round
    int m_roundStart = 0;
    std::ptrdiff_t m_reported = 0;
    std::chrono::steady_clock::time_point m_nextReport;
};

} // namespace

Fit fitPool(const RunContext& run, int index, std::span<const std::size_t> cells,
            std::vector<Imputation>& imputations) {
    Random random(run.seed, {Start, static_cast<std::uint64_t>(index)});
    const auto nameOf = [&](Row row) { return run.frame.problem.recordLabel(row); };
    Fit fit{.model = std::make_unique<Model>(startModel(buildPool(run.frame, cells, random, run.task),
                                                        run.options.components, random, nameOf, run.task))};
    Pool& pool = fit.model->pool;
    fit.report = {.label = pool.label, .records = pool.size(), .faultyRecords = pool.reports.size()};
    if (run.batch.store != nullptr && restoreFit(run.batch.store->load(run.seed, index), fit, imputations)) {
        run.progress.fitting(
            {.index = index, .label = pool.label, .fraction = 1, .converged = fit.report.converged});
    } else {
        Fitter(run, index, fit, imputations).run();
        if (run.batch.store != nullptr) {
            run.batch.store->save(run.seed, index, saveFit(fit, imputations));
        }
    }
    // Synthesis needs neither, and a census has many models.
    pool.reports = std::vector<Report>();
    pool.values = std::vector<double>();
    return fit;
}

} // namespace semblance::edit_synthesis
