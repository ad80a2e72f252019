#include "core/methods/mixed/synthesizer.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/mixed/column_kinds.h"
#include "core/methods/mixed/record_builder.h"
#include "core/methods/mixed/settings.h"

#include <atomic>
#include <mutex>
#include <numeric>

namespace semblance::mixed {
namespace {

enum Stream : std::uint8_t { Fitting = 101, Templates, Drawing };

/// Adds up the work of many threads. Fitting and drawing each take half of what is left at the start.
class Meter {
public:
    Meter(const Task& task, double start) : m_task(task), m_done(start), m_half((1 - start) / 2) {}

    void advance(const QString& stage, double shareOfStage) {
        m_task.throwIfCancelled();
        const std::scoped_lock lock(m_mutex);
        m_done += m_half * shareOfStage;
        m_task.report({stage, std::min(m_done, 1.0)});
    }

private:
    const Task& m_task;
    std::mutex m_mutex;
    double m_done;
    double m_half;
};

class Synthesis {
public:
    Synthesis(const Problem& problem, std::uint64_t seed, const Task& task)
        : m_problem(problem), m_seed(seed), m_task(task), m_output{.items = problem.items.names},
          m_order(drawingOrder(problem, m_output.notes)), m_kinds(findColumnKinds(problem, m_output.notes)),
          m_source(cleanSource(problem, m_kinds, seed, task, m_output)), m_layout(problem, m_source, m_order),
          m_strata(formStrata(problem, m_source, std::size_t(setting("pool_below")))),
          m_stratumOf(problem.cells.size()), m_recordOf(rowCount(), noRecord),
          m_meter(task, m_output.imputed.empty() ? 0 : 0.5) {
        for (std::uint32_t index = 0; index < m_strata.size(); ++index) {
            const Stratum& stratum = m_strata[index];
            std::ranges::for_each(stratum.cells, [&](std::uint32_t cell) { m_stratumOf[cell] = index; });
            // With no kept values, a record stands for no original.
            for (std::uint32_t record = 0; !problem.roles.keep.isEmpty() && record < stratum.rows.size();
                 ++record) {
                m_recordOf[stratum.rows[record]] = record;
            }
            if (stratum.cells.size() > 1) {
                m_output.notes.append(
                    Tr::tr("%1 cells share one model, because some are too small for their own.")
                        .arg(stratum.cells.size()));
            }
        }
    }

    Output run(const Fit& fit) {
        std::vector<QStringList> notes(m_strata.size());
        m_synthesizers.resize(m_strata.size());
        m_meter.advance(Tr::tr("Fitting the models"), 0);
        parallelFor(m_strata.size(), [&](std::size_t index) { fitStratum(index, fit, notes[index]); });
        for (std::size_t index = 0; index < m_strata.size(); ++index) {
            const QString& label = m_strata[index].label;
            for (const QString& note : std::as_const(notes[index])) {
                m_output.notes.append(m_strata.size() == 1 ? note : Tr::tr("In %1: %2").arg(label, note));
            }
        }
        if (m_problem.study.totals.columnCount() > 0) {
            m_output.notes.append(Tr::tr("This method does not calibrate to the published totals."));
        }
        m_output.synthetic.resize(std::size_t(setting("syntheses")));
        parallelFor(m_output.synthetic.size(), [this](std::size_t file) {
            m_output.synthetic[file] = {1, int(file) + 1, drawFile(file)};
        });
        if (m_moved > 0) {
            m_output.notes.append(
                Tr::tr("%Ln of %L1 synthetic records still failed an edit after further draws, "
                       "and were moved to the nearest passing point.",
                       nullptr, int(m_moved.load()))
                    .arg(rowCount() * m_output.synthetic.size()));
        }
        return std::move(m_output);
    }

private:
    std::size_t rowCount() const { return m_problem.data().rowCount(); }
    double setting(const char* key) const {
        return settingValue(m_problem.study.plan.settings, withCommonSettings({}), key);
    }

    void fitStratum(std::size_t index, const Fit& fit, QStringList& notes) {
        Stratum& stratum = m_strata[index];
        stratum.conditions = m_layout.conditions;
        std::vector<std::optional<Variable>> variables(m_layout.columns.size());
        parallelFor(variables.size(), [&](std::size_t at) {
            m_task.throwIfCancelled();
            const Column& column = m_layout.columns[at];
            variables[at].emplace(column, m_kinds.at(column.name()), stratum.rows, stratum.weights);
        });
        for (std::optional<Variable>& variable : variables) {
            if (variable->droppedAmounts() > 0) {
                notes.append(
                    Tr::tr("\"%1\" has fewer than %2 amounts, too few to model without giving them away. "
                           "None is drawn.")
                        .arg(variable->name())
                        .arg(Scale::crowd));
            }
            stratum.variables.push_back(std::move(*variable));
        }
        const double share = double(stratum.rows.size()) / double(rowCount());
        const auto advance = [&](double part) {
            m_meter.advance(Tr::tr("Fitting the models"), part * share);
        };
        m_synthesizers[index] =
            fit({stratum, Random(m_seed, {Fitting, index}).bits(), m_task, advance, notes});
    }

    /// Every row once, or with weights a systematic sample in proportion to them; in random order.
    std::vector<Row> drawTemplates(std::size_t file) const {
        Random random(m_seed, {Templates, file});
        std::vector<Row> rows(rowCount());
        std::iota(rows.begin(), rows.end(), 0U);
        random.shuffle(rows);
        if (m_problem.roles.weight.isEmpty()) {
            return rows;
        }
        std::ranges::stable_sort(rows, {}, [this](Row row) { return m_problem.cells.groupOf[row]; });
        const std::span<const double> weights = m_source.data.column(m_problem.roles.weight).numbers();
        const double step = std::reduce(weights.begin(), weights.end()) / double(rowCount());
        std::vector<Row> sample;
        double reach = -random.uniform() * step;
        for (const Row row : rows) {
            for (reach += weights[row]; reach > 0; reach -= step) {
                sample.push_back(row);
            }
        }
        sample.resize(rowCount(), rows.back());
        random.shuffle(sample);
        return sample;
    }

    Table drawFile(std::size_t file) {
        const std::vector<Row> templates = drawTemplates(file);
        std::vector<std::vector<Row>> places(m_strata.size());
        for (Row place = 0; place < templates.size(); ++place) {
            places[m_stratumOf[m_problem.cells.groupOf[templates[place]]]].push_back(place);
        }
        const std::vector<Column>& columns = m_layout.columns;
        std::vector<std::vector<double>> numbers(columns.size());
        std::vector<std::vector<std::int32_t>> codes(columns.size());
        for (std::size_t at = m_layout.conditions; at < columns.size(); ++at) {
            columns[at].isNumber() ? numbers[at].resize(rowCount()) : codes[at].resize(rowCount());
        }
        parallelFor(m_strata.size(), [&](std::size_t stratum) {
            std::vector<Row> rows;
            std::ranges::transform(places[stratum], std::back_inserter(rows),
                                   [&](Row place) { return templates[place]; });
            drawStratum(file, stratum, rows, [&](std::size_t index, std::span<const double> values) {
                const Row place = places[stratum][index];
                for (std::size_t at = m_layout.conditions; at < columns.size(); ++at) {
                    if (columns[at].isNumber()) {
                        numbers[at][place] = values[at];
                    } else {
                        codes[at][place] = isGap(values[at]) ? Column::noLabel : std::int32_t(values[at]);
                    }
                }
            });
        });
        std::vector<Row> everyRow(rowCount());
        std::iota(everyRow.begin(), everyRow.end(), 0U);
        Table table;
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const Column& column = columns[at];
            // Taking every row drops the labels that were not drawn.
            table.set(at < m_layout.conditions ? column.take(templates)
                      : column.isNumber()
                          ? Column(column.name(), std::move(numbers[at]))
                          : Column(column.name(), std::move(codes[at]), column.labels()).take(everyRow));
        }
        return table.select(m_problem.releasedColumns());
    }

    void drawStratum(std::size_t file, std::size_t stratum, std::span<const Row> rows, const auto& store) {
        constexpr std::size_t batch = 1024;
        Random random(m_seed, {Drawing, file, stratum});
        const std::unique_ptr<Drawer> drawer = m_synthesizers[stratum]->start(rows, random, m_task);
        RecordBuilder builder(m_layout, m_strata[stratum], *drawer, random);
        for (std::size_t first = 0; first < rows.size(); first += batch) {
            const std::size_t end = std::min(first + batch, rows.size());
            for (std::size_t index = first; index < end; ++index) {
                m_task.throwIfCancelled();
                drawer->begin(index, m_recordOf[rows[index]]);
                store(index, builder.build(rows[index]));
            }
            m_meter.advance(Tr::tr("Drawing the synthetic files"),
                            double(end - first) / double(rowCount() * m_output.synthetic.size()));
        }
        m_moved += builder.moved();
    }

    const Problem& m_problem;
    std::uint64_t m_seed;
    const Task& m_task;
    Output m_output;
    QStringList m_order;
    std::map<QString, ColumnKind> m_kinds;
    Source m_source;
    Layout m_layout;
    std::vector<Stratum> m_strata;
    std::vector<std::uint32_t> m_stratumOf; ///< by cell
    std::vector<std::uint32_t> m_recordOf;  ///< by row: its place in its stratum
    std::vector<std::unique_ptr<Synthesizer>> m_synthesizers;
    Meter m_meter;
    std::atomic<std::size_t> m_moved = 0;
};

} // namespace

Output synthesize(const Problem& problem, const Fit& fit, std::uint64_t seed, const Task& task) {
    return Synthesis(problem, seed, task).run(fit);
}

} // namespace semblance::mixed
