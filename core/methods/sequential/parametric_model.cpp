#include "core/base/tr.h"
#include "core/methods/sequential/item_model.h"
#include "core/stats/search.h"

#include <numeric>

namespace semblance::sequential {
namespace {

constexpr std::size_t mostColumns = 3000;

/// The classes of a ClassModel, in its order, as states or as values.
struct ClassDraw {
    ClassModel model;
    std::vector<std::uint32_t> meaning;

    std::uint32_t draw(std::span<const DesignTerm> terms, std::vector<double>& shares, Random& random) const {
        if (meaning.size() < 2) {
            return 0;
        }
        model.predict(terms, shares);
        return meaning[random.choose(shares, 1)];
    }
};

struct Parametric {
    ClassDraw states;
    ClassDraw levels; ///< of an item with few values
    LinearModel linear;
    mixed::NormalMap toScore;
};

/// Text is in the order of its labels, and a gap comes first.
std::vector<std::uint32_t> statesInOrder(const Variable& item) {
    std::vector<std::uint32_t> states(item.stateCount());
    std::iota(states.begin(), states.end(), 0U);
    if (!item.column().isNumber()) {
        std::ranges::sort(states, {}, [&](std::uint32_t state) {
            const double code = item.valueOfState(state);
            return isGap(code) ? QString() : item.column().labels()[qsizetype(code)];
        });
    }
    return states;
}

ClassModel fitClasses(const ItemFit& fit, const SparseDesign& design, std::span<const std::uint32_t> classes,
                      std::size_t count, bool ordered) {
    ClassModel model = ordered || count == 2 ? fitOrdered(design, classes, count, fit.task)
                                             : fitMultinomial(design, classes, count, fit.task);
    if (!model.converged) {
        fit.notes.append(Tr::tr("The logit model of \"%1\" did not converge. Its last estimates are used.")
                             .arg(fit.item().name()));
    }
    return model;
}

void fitStates(const ItemFit& fit, bool ordered, const Terms& terms, ClassDraw& states) {
    states.meaning = statesInOrder(fit.item());
    std::vector<std::uint32_t> classOf(states.meaning.size());
    for (std::uint32_t at = 0; at < classOf.size(); ++at) {
        classOf[states.meaning[at]] = at;
    }
    std::vector<std::uint32_t> classes = fit.item().states();
    std::ranges::for_each(classes, [&](std::uint32_t& each) { each = classOf[each]; });
    std::vector<std::uint32_t> all(classes.size());
    std::iota(all.begin(), all.end(), 0U);
    states.model = fitClasses(fit, terms.design(fit.variable, all), classes, classOf.size(), ordered);
}

void fitAmounts(const ItemFit& fit, std::span<const std::uint32_t> records, const Terms& terms,
                Parametric& model) {
    const Variable& item = fit.item();
    const SparseDesign design = terms.design(fit.variable, records);
    if (const std::span<const double> levels = item.scale()->levels(); !levels.empty()) {
        std::vector<std::uint32_t> classes;
        for (const std::uint32_t record : records) {
            classes.push_back(std::uint32_t(countUpTo(levels, item.valueAt(record)) - 1));
        }
        model.levels.meaning.resize(levels.size());
        std::iota(model.levels.meaning.begin(), model.levels.meaning.end(), 0U);
        if (levels.size() > 1) {
            model.levels.model = fitClasses(fit, design, classes, levels.size(), true);
        }
        return;
    }
    std::vector<double> scores;
    std::ranges::transform(records, std::back_inserter(scores),
                           [&](std::uint32_t record) { return item.scoreAt(record); });
    model.linear = fitRidge(design, scores);
    // The records come in turn, each as often as its weight says.
    const double step = std::reduce(design.weights.begin(), design.weights.end()) /
                        std::clamp(4.0 * double(records.size()), 2'000.0, 20'000.0);
    Random random(fit.seed);
    std::vector<double> draws;
    double reach = 0;
    for (std::size_t record = 0; record < design.size(); ++record) {
        for (reach += design.weights[record]; reach > 0; reach -= step) {
            draws.push_back(model.linear.predict(design.row(record)) +
                            model.linear.deviation * random.normal());
        }
    }
    model.toScore = mixed::NormalMap(std::move(draws));
}

} // namespace

Terms::Terms(const Stratum& stratum) : m_stratum(stratum), m_starts{1} {
    for (const Variable& variable : stratum.variables) {
        m_starts.push_back(m_starts.back() + variable.stateCount());
        std::vector<DesignTerm>& terms = m_fitted.emplace_back(variable.size());
        for (std::size_t record = 0; record < terms.size(); ++record) {
            terms[record] = of(m_fitted.size() - 1, variable.valueAt(record));
        }
    }
}

DesignTerm Terms::of(std::size_t variable, double value) const {
    const Variable& column = m_stratum.variables[variable];
    const std::uint32_t state = column.stateOf(value);
    const double size = !column.isAmount(state) ? 1 : isGap(value) ? 0 : column.scale()->scoreOf(value);
    return {m_starts[variable] + state, float(size)};
}

SparseDesign Terms::design(std::size_t end, std::span<const std::uint32_t> records) const {
    SparseDesign design{m_starts[end], end};
    design.terms.reserve(end * records.size());
    for (const std::uint32_t record : records) {
        design.weights.push_back(m_stratum.weights[record]);
        for (std::size_t variable = 0; variable < end; ++variable) {
            design.terms.push_back(m_fitted[variable][record]);
        }
    }
    return design;
}

ItemModel fitParametricModel(const ItemFit& fit, Model kind, const Terms& terms) {
    const Variable& item = fit.item();
    const bool ordered = kind == Model::Ordered && item.isCategorical();
    const std::size_t columns = terms.columnsBefore(fit.variable);
    const std::vector<std::uint32_t> amounts = item.recordsWithAmounts();
    // With about as many coefficients as records, a model gives the records back.
    const std::size_t forStates = ordered ? columns + item.stateCount() : columns * (item.stateCount() - 1);
    for (const auto& [coefficients, records] :
         {std::pair(forStates, item.size()), std::pair(amounts.empty() ? 0 : columns, amounts.size())}) {
        if (fit.variable > 0 && (2 * coefficients > records || columns > mostColumns)) {
            fit.notes.append(
                Tr::tr("The parametric model of \"%1\" cannot be fitted: it has %L2 coefficients "
                       "for %L3 records. A tree takes its place.")
                    .arg(item.name())
                    .arg(std::max(coefficients, columns))
                    .arg(records));
            return {};
        }
    }
    const auto model = std::make_shared<Parametric>();
    if (item.stateCount() > 1) {
        fitStates(fit, ordered, terms, model->states);
    }
    if (!amounts.empty()) {
        fitAmounts(fit, amounts, terms, *model);
    }
    return [&item, model, width = fit.variable](Random&) {
        return ItemDraw([&item, &model = *model, width,
                         shares = std::vector<double>()](const Known& known, Random& random) mutable {
            const auto earlier = std::span(known.terms).first(width);
            const std::uint32_t state = model.states.draw(earlier, shares, random);
            if (!item.isAmount(state)) {
                return item.valueOfState(state);
            }
            if (!model.levels.meaning.empty()) {
                return item.scale()->bounded(
                    item.scale()->levels()[model.levels.draw(earlier, shares, random)]);
            }
            const double drawn = model.linear.predict(earlier) + model.linear.deviation * random.normal();
            return item.scale()->valueAt(model.toScore(drawn));
        });
    };
}

} // namespace semblance::sequential
