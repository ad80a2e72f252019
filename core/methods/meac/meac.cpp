#include "core/methods/meac/meac.h"

#include "core/base/tr.h"
#include "core/methods/meac/generator.h"
#include "core/methods/mixed/settings.h"
#include "core/methods/mixed/synthesizer.h"
#include "core/stats/search.h"
#include "core/stats/tree.h"

namespace semblance::meac {
namespace {

using mixed::Variable;

std::vector<SettingSpec> settingSpecs() {
    return mixed::withCommonSettings(
        {{.key = "max_conditions",
          .label = Tr::tr("Most conditions"),
          .help =
              Tr::tr("How many earlier columns an item may depend on. With all of them, as in the paper, the "
                     "file is a copy of the original."),
          .defaultValue = 2,
          .least = 0,
          .most = 2000},
         {.key = "bins",
          .label = Tr::tr("Classes of an amount"),
          .help =
              Tr::tr("Amounts are counted in this many classes of about equal size, and drawn within them."),
          .defaultValue = 10,
          .least = 2,
          .most = 1000}});
}

/// A variable in classes: its states, and in place of the last the bins of its amounts.
class Classing {
public:
    Classing(const Variable& variable, std::span<const double> weights, std::uint32_t bins)
        : m_variable(variable), m_binning(amountsOf(variable), bins) {
        m_original.count = variable.stateCount() + m_binning.binCount();
        m_donors.resize(m_binning.binCount());
        for (std::uint32_t record = 0; record < variable.size(); ++record) {
            m_original.of.push_back(classOf(variable.valueAt(record)));
            if (m_original.of.back() >= variable.stateCount()) {
                Donors& donors = m_donors[m_original.of.back() - variable.stateCount()];
                donors.records.push_back(record);
                donors.sums.push_back((donors.sums.empty() ? 0 : donors.sums.back()) + weights[record]);
            }
        }
    }

    const Classes& original() const { return m_original; }

    std::uint32_t classOf(double value) const {
        const std::uint32_t state = m_variable.stateOf(value);
        return m_variable.isAmount(state) ? m_variable.stateCount() + m_binning.binOf(value) : state;
    }

    double drawWithin(std::uint32_t index, Random& random) const {
        if (index < m_variable.stateCount()) {
            return m_variable.valueOfState(index);
        }
        const Donors& donors = m_donors[index - m_variable.stateCount()];
        const std::size_t at = countUpTo(std::span(donors.sums).first(donors.sums.size() - 1),
                                         random.uniform() * donors.sums.back());
        return m_variable.amountLike(donors.records[at], random);
    }

private:
    struct Donors {
        std::vector<std::uint32_t> records;
        std::vector<double> sums; ///< of their weights so far
    };

    static std::vector<double> amountsOf(const Variable& variable) {
        std::vector<double> amounts;
        for (const std::uint32_t record : variable.recordsWithAmounts()) {
            amounts.push_back(variable.valueAt(record));
        }
        return amounts;
    }

    const Variable& m_variable;
    Binning m_binning;
    Classes m_original;
    std::vector<Donors> m_donors; ///< by bin
};

class Counts : public mixed::Synthesizer {
public:
    Counts(const mixed::FitContext& context, const Settings& settings)
        : m_stratum(context.stratum),
          m_mostConditions(std::size_t(mixed::settingValue(settings, settingSpecs(), "max_conditions"))) {
        const auto bins = std::uint32_t(mixed::settingValue(settings, settingSpecs(), "bins"));
        for (const Variable& variable : m_stratum.variables) {
            m_classings.emplace_back(variable, m_stratum.weights, bins);
            context.advance(1 / double(m_stratum.variables.size()));
        }
    }

    std::unique_ptr<mixed::Drawer> start(std::span<const Row> templates, Random& random,
                                         const Task& task) const override {
        Generator generator(m_stratum.weights, templates.size(), m_mostConditions);
        for (std::size_t variable = 0; variable < m_classings.size(); ++variable) {
            Classes classes = m_classings[variable].original();
            if (variable >= m_stratum.conditions) {
                generator.generate(std::move(classes), random, task);
                continue;
            }
            for (const Row row : templates) {
                classes.of.push_back(m_classings[variable].classOf(
                    mixed::valueOf(m_stratum.variables[variable].column(), row)));
            }
            generator.addKept(std::move(classes));
        }
        return std::make_unique<Drawer>(*this, std::move(generator), templates.size());
    }

private:
    class Drawer : public mixed::Drawer {
    public:
        Drawer(const Counts& counts, Generator generator, std::size_t size)
            : m_counts(counts), m_generator(std::move(generator)), m_size(size) {}

        void begin(std::size_t index, std::uint32_t) override { m_index = index; }
        void take(std::size_t, double) override {}
        void abandon(Random& random) override { m_index = random.below(m_size); }

        double draw(std::size_t variable, Random& random) override {
            return m_counts.m_classings[variable].drawWithin(m_generator.classOf(variable, m_index), random);
        }

    private:
        const Counts& m_counts;
        Generator m_generator;
        std::size_t m_size;
        std::size_t m_index = 0;
    };

    const mixed::Stratum& m_stratum;
    std::size_t m_mostConditions;
    std::vector<Classing> m_classings;
};

} // namespace

MethodInfo Meac::info() const {
    return {.name = "meac",
            .title = Tr::tr("MEAC"),
            .purpose = Tr::tr(
                "For categorical data. Generates counts item by item, given the few earlier items that "
                "reproduce the original table best."),
            .settings = settingSpecs(),
            .takesText = true,
            .keepsGaps = true};
}

Output Meac::run(const Problem& problem, std::uint64_t seed, const Task& task) const {
    const Settings& settings = problem.study.plan.settings;
    return mixed::synthesize(
        problem,
        [&](const mixed::FitContext& context) { return std::make_unique<Counts>(context, settings); }, seed,
        task);
}

} // namespace semblance::meac
