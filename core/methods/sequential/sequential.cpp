#include "core/methods/sequential/sequential.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/methods/mixed/settings.h"
#include "core/methods/sequential/item_model.h"

namespace semblance::sequential {
namespace {

using Type = SettingSpec::Type;

/// In the order of Model.
std::vector<SettingSpec::Choice> modelChoices() {
    return {{"cart", Tr::tr("CART")},
            {"ctree", Tr::tr("CTREE")},
            {"forest", Tr::tr("Random forest")},
            {"parametric", Tr::tr("Parametric")},
            {"sample", Tr::tr("Sample")},
            {"ordered", Tr::tr("Ordered logit")}};
}

std::vector<SettingSpec> settingSpecs() {
    return mixed::withCommonSettings({
        {.key = "models",
         .label = Tr::tr("Models of single items"),
         .help = Tr::tr("Another model than the method's for some items. An ordered logit takes text in the "
                        "order of its labels."),
         .type = Type::ChoiceByColumn,
         .choices = modelChoices(),
         .offer = SettingSpec::Offer::Items},
        {.key = "draws",
         .label = Tr::tr("Draws from a leaf"),
         .help =
             Tr::tr("Balanced draws use each donor once before any twice. The Bayesian bootstrap adds the "
                    "uncertainty of the original sample."),
         .type = Type::Choice,
         .defaultValue = double(Options().draws),
         .choices = {{"independent", Tr::tr("Independent")},
                     {"balanced", Tr::tr("Balanced")},
                     {"bayesian", Tr::tr("Bayesian bootstrap")}},
         .advanced = true},
        {.key = "least_leaf",
         .label = Tr::tr("Fewest records in a leaf"),
         .help =
             Tr::tr("Larger leaves protect more and keep less detail. By default 5, and more in very large "
                    "files."),
         .least = 2,
         .most = 1'000'000,
         .advanced = true},
        {.key = "significance",
         .label = Tr::tr("Significance (CTREE)"),
         .help =
             Tr::tr("A node is split only if a predictor is significant at this level, allowing for their "
                    "number."),
         .type = Type::Real,
         .defaultValue = Options().significance,
         .least = 0.000001,
         .most = 1,
         .advanced = true},
        {.key = "trees",
         .label = Tr::tr("Trees (forest)"),
         .help = Tr::tr("How many trees the forest of each item has."),
         .defaultValue = double(Options().trees),
         .least = 2,
         .most = 2000,
         .advanced = true},
    });
}

Options optionsOf(const Problem& problem, Model model) {
    const Settings& settings = problem.study.plan.settings;
    const std::vector<SettingSpec> specs = settingSpecs();
    Options options{.model = model,
                    .draws = Draws(mixed::settingValue(settings, specs, "draws")),
                    .significance = mixed::settingValue(settings, specs, "significance"),
                    .trees = std::size_t(mixed::settingValue(settings, specs, "trees"))};
    if (settings.given.contains("least_leaf")) {
        options.leastLeaf = std::size_t(settings.given.at("least_leaf"));
    }
    for (const auto& [item, choice] : settingOf(settings.byColumn, "models")) {
        if (!problem.roles.items.contains(item)) {
            throw Error(Tr::tr("A model is given for \"%1\", which is no item.").arg(item));
        }
        options.models[item] = Model(choice);
    }
    return options;
}

bool isRegression(Model model) {
    return model == Model::Parametric || model == Model::Ordered;
}

class ItemByItem : public mixed::Synthesizer {
public:
    ItemByItem(const mixed::FitContext& context, const Options& options)
        : m_stratum(context.stratum), m_binnings(m_stratum.variables.size()), m_models(m_binnings.size()) {
        const std::size_t first = m_stratum.conditions;
        const std::size_t items = m_models.size() - first;
        const auto modelOf = [&](std::size_t at) { return options.modelOf(m_stratum.variables[at].name()); };
        for (std::size_t at = first; at < m_models.size() && !m_terms; ++at) {
            if (isRegression(modelOf(at))) {
                m_terms.emplace(m_stratum);
            }
        }
        std::vector<QStringList> notes(m_models.size());
        const auto fitEach = [&](const std::function<ItemModel(const ItemFit&)>& fitOne) {
            parallelFor(items, [&](std::size_t index) {
                const std::size_t at = m_models.size() - 1 - index; // the last take longest
                if (!m_models[at]) {
                    m_models[at] = fitOne(
                        {m_stratum, at, options, Random(context.seed, {at}).bits(), context.task, notes[at]});
                    context.advance(m_models[at] ? 1 / double(items) : 0);
                }
            });
        };
        fitEach([&](const ItemFit& fit) {
            const Model model = modelOf(fit.variable);
            return isRegression(model) ? fitParametricModel(fit, model, *m_terms) : ItemModel();
        });
        m_usesBins =
            std::any_of(m_models.begin() + std::ptrdiff_t(first), m_models.end(), std::logical_not());
        std::vector<Feature> features(m_usesBins ? m_models.size() - 1 : 0);
        parallelFor(features.size(), [&](std::size_t at) { features[at] = makeFeature(at); });
        fitEach([&](const ItemFit& fit) {
            const Model model = modelOf(fit.variable);
            return fitDonorModel(fit, isRegression(model) ? Model::Cart : model,
                                 std::span(features).first(fit.variable));
        });
        for (const QStringList& each : notes) {
            context.notes += each;
        }
    }

    std::unique_ptr<mixed::Drawer> start(std::span<const Row>, Random& random, const Task&) const override {
        return std::make_unique<Drawer>(*this, random);
    }

private:
    class Drawer : public mixed::Drawer {
    public:
        Drawer(const ItemByItem& models, Random& random) : m_models(models) {
            for (const ItemModel& model : models.m_models) {
                m_draws.push_back(model ? model(random) : ItemDraw());
            }
            m_known.bins.resize(m_draws.size());
            m_known.terms.resize(m_draws.size());
        }

        void begin(std::size_t, std::uint32_t own) override { m_known.own = own; }
        double draw(std::size_t variable, Random& random) override {
            return m_draws[variable](m_known, random);
        }

        void take(std::size_t variable, double value) override {
            if (m_models.m_usesBins) {
                const std::optional<Binning>& binning = m_models.m_binnings[variable];
                m_known.bins[variable] =
                    binning ? binning->binOf(value) : m_models.m_stratum.variables[variable].stateOf(value);
            }
            if (m_models.m_terms) {
                m_known.terms[variable] = m_models.m_terms->of(variable, value);
            }
        }

    private:
        const ItemByItem& m_models;
        std::vector<ItemDraw> m_draws;
        Known m_known;
    };

    Feature makeFeature(std::size_t at) {
        constexpr std::uint32_t mostBins = 254;
        const Variable& variable = m_stratum.variables[at];
        if (variable.isCategorical()) {
            return {variable.states(), variable.stateCount(), false};
        }
        std::vector<double> values(variable.size());
        for (std::size_t record = 0; record < values.size(); ++record) {
            values[record] = variable.valueAt(record);
        }
        return m_binnings[at].emplace(values, mostBins).apply(values);
    }

    const Stratum& m_stratum;
    std::vector<std::optional<Binning>> m_binnings;
    bool m_usesBins = false;
    std::optional<Terms> m_terms;
    std::vector<ItemModel> m_models; ///< by variable
};

} // namespace

MethodInfo Sequential::info() const {
    const QString purposes[] = {
        Tr::tr("For mixed data. Draws each item from similar real records, found by a tree on the items "
               "before "
               "it. Keeps the most detail."),
        Tr::tr("Like CART, but a tree splits only where a test finds a dependence. Smaller trees, less "
               "detail, "
               "more protection."),
        Tr::tr("Like CART, with many trees. A record draws only from trees that never saw it, which "
               "protects "
               "kept locations better."),
        Tr::tr("Draws each item from a linear or logit model on the items before it. Keeps main effects "
               "and no "
               "interactions."),
        Tr::tr("Draws each item on its own. Keeps each column's distribution and no relationship: a "
               "baseline, "
               "or test data."),
    };
    const SettingSpec::Choice name = modelChoices()[std::size_t(m_model)];
    return {.name = name.key,
            .title = name.label,
            .purpose = purposes[std::size_t(m_model)],
            .settings = settingSpecs(),
            .takesText = true,
            .keepsGaps = true};
}

Output Sequential::run(const Problem& problem, std::uint64_t seed, const Task& task) const {
    const Options options = optionsOf(problem, m_model);
    return mixed::synthesize(
        problem,
        [&](const mixed::FitContext& context) { return std::make_unique<ItemByItem>(context, options); },
        seed, task);
}

} // namespace semblance::sequential
