#include "core/methods/establishment_privacy/publication.h"

#include "core/base/parallel.h"
#include "core/methods/establishment_privacy/microdata.h"
#include "core/methods/establishment_privacy/passing.h"

#include <ranges>

namespace semblance::establishment_privacy {
namespace {

Table smallAreaTable(const PublicFacts& facts, std::span<const Answers> answers,
                     std::span<const std::vector<double>> values, std::uint64_t seed, const Task& task) {
    std::vector<std::vector<Column>> columns(answers.size());
    parallelFor(answers.size(), [&](std::size_t index) {
        const Item& item = facts.design.items[index];
        const AreaModel model = facts.smallAreas->model(answers[index], values[index], item);
        const std::vector<AreaPosterior> posteriors = fitFayHerriot(model, Random(seed, {index}), task);
        const auto add = [&](const char* suffix, const auto& rows, auto field) {
            std::vector<double> numbers;
            for (const auto& row : rows) {
                numbers.push_back(Unit(item.unit.size() / 10).round(row.*field));
            }
            columns[index].emplace_back(item.protection.item + suffix, std::move(numbers));
        };
        add("_direct", model.areas, &SmallArea::direct);
        add("_estimate", posteriors, &AreaPosterior::mean);
        add("_low", posteriors, &AreaPosterior::low);
        add("_high", posteriors, &AreaPosterior::high);
    });
    Table table = facts.smallAreas->labels();
    for (const Column& column : columns | std::views::join) {
        table.set(column);
    }
    return table;
}

} // namespace

void publish(const PublicFacts& facts, std::span<const Answers> answers, std::uint64_t seed, Output& output,
             const Task& task) {
    std::vector<std::vector<double>> values(answers.size());
    parallelFor(answers.size(), [&](std::size_t item) {
        values[item] = fitAnswers(facts.layout, answers[item], task);
        removeNegatives(facts.layout, values[item]);
        roundKeepingTotals(values[item], facts.design.items[item].unit);
    });
    if (facts.smallAreas && output.synthetic.empty()) {
        output.tables.push_back({"small_areas", true, smallAreaTable(facts, answers, values, seed, task)});
    }
    ItemList items;
    Table table = facts.known;
    for (const Item& item : facts.design.items) {
        table.set({item.protection.item, values[items.units.size()]});
        items.names.append(item.protection.item);
        items.units.push_back(item.unit);
    }
    makePassing(facts.layout, facts.design, bindRules(facts.rules, table, items, facts.bounds), values, task);
    for (int item = 0; item < items.names.size(); ++item) {
        table.set({items.names[item], std::move(values[item])});
    }
    output.synthetic.push_back(
        {1, static_cast<int>(output.synthetic.size()) + 1, table.select(facts.columns)});
}

} // namespace semblance::establishment_privacy
