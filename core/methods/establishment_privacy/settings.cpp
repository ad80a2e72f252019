#include "core/base/tr.h"
#include "core/methods/establishment_privacy/design.h"

namespace semblance::establishment_privacy {
namespace {

using enum SettingSpec::Type;
using enum SettingSpec::Offer;

std::vector<SettingSpec> budgetSpecs() {
    return {
        {.key = "mu",
         .label = Tr::tr("Budget (mu)"),
         .help = Tr::tr("For the whole release. Two neighbouring files are as hard to tell apart as N(0, 1) "
                        "and N(mu, 1)."),
         .type = Real,
         .defaultValue = 1,
         .least = 0.01,
         .most = 100},
        {.key = "neighbor",
         .label = Tr::tr("Protection grows with"),
         .help = Tr::tr("The scale on which distances are measured. The square root protects a giant by a "
                        "small share of its size, and the logarithm by the same share as others."),
         .type = Choice,
         .defaultValue = 0,
         .most = 1,
         .choices = {{"sqrt", Tr::tr("the square root")}, {"log", Tr::tr("size (logarithm)")}}},
        {.key = "distance",
         .label = Tr::tr("Distances"),
         .help =
             Tr::tr("For every item, how far apart on that scale two values may be and still be neighbours."),
         .type = NumberByColumn,
         .least = 0.001,
         .most = 1e9,
         .offer = Items},
        {.key = "queries",
         .label = Tr::tr("Tables"),
         .help = Tr::tr("The groupings whose totals get answers of their own. Unless set: the whole file, "
                        "each public code, and all of those crossed."),
         .type = ColumnSets,
         .offer = CellsAndKept},
        {.key = "syntheses",
         .label = Tr::tr("Synthetic files"),
         .help = Tr::tr("Files with independent noise. They share the budget, so each is less exact."),
         .defaultValue = 1,
         .least = 1,
         .most = 100,
         .advanced = true},
        {.key = "own_share",
         .label = Tr::tr("Share for establishments"),
         .help = Tr::tr("The share of the squared budget that goes to each establishment's own answer. The "
                        "tables get the rest. Unless set, 0.25, or 0.5 with the logarithm."),
         .type = Real,
         .least = 0.01,
         .most = 0.99,
         .advanced = true},
        {.key = "query_weights",
         .label = Tr::tr("Weights of tables"),
         .help = Tr::tr("How the tables split their share: a number for each, in order. Equal unless set."),
         .type = Numbers,
         .advanced = true},
        {.key = "item_weights",
         .label = Tr::tr("Weights of items"),
         .help = Tr::tr("How the items split the squared budget. Each has 1 unless set."),
         .type = NumberByColumn,
         .least = 0.001,
         .most = 1000,
         .advanced = true,
         .offer = Items},
        {.key = "offset",
         .label = Tr::tr("Offsets"),
         .help = Tr::tr("What is added to an item before its logarithm is taken; 1 unless set. A larger one "
                        "protects zeros better."),
         .type = NumberByColumn,
         .least = 0.001,
         .most = 1e12,
         .advanced = true,
         .offer = Items},
        {.key = "mechanism",
         .label = Tr::tr("Totals are answered by"),
         .help = Tr::tr("Clipped sums suit large groups, and transformed sums small ones. The best is chosen "
                        "for each group from noisy answers."),
         .type = Choice,
         .defaultValue = 0,
         .most = 2,
         .choices = {{"best", Tr::tr("the best of both")},
                     {"clipped", Tr::tr("clipped sums")},
                     {"transformed", Tr::tr("transformed sums")}},
         .advanced = true},
    };
}

std::vector<SettingSpec> tableSpecs() {
    return {
        {.key = "small_areas",
         .label = Tr::tr("Small areas"),
         .help = Tr::tr("Each combination of these columns gets a Bayesian estimate with an interval, at no "
                        "cost to the budget."),
         .type = Columns,
         .offer = CellsAndKept},
        {.key = "covariates",
         .label = Tr::tr("Their covariates"),
         .help = Tr::tr("Public columns that help to predict the totals of small areas."),
         .type = Columns,
         .offer = CellsAndKept},
        {.key = "area_neighbors",
         .label = Tr::tr("Bordering areas"),
         .help = Tr::tr("Pairs of areas that border each other, and so are alike. The first column is named "
                        "as in the data."),
         .type = File,
         .advanced = true},
        {.key = "table_areas",
         .label = Tr::tr("Suppress by areas"),
         .help = Tr::tr(
             "The levels of area, coarsest first, of a table to protect by cell suppression for comparison."),
         .type = Columns,
         .advanced = true,
         .offer = CellsAndKept},
        {.key = "table_industries",
         .label = Tr::tr("And by industries"),
         .help = Tr::tr("The levels of industry of that table, coarsest first."),
         .type = Columns,
         .advanced = true,
         .offer = CellsAndKept},
        {.key = "table_digits",
         .label = Tr::tr("Digits of industry levels"),
         .help = Tr::tr("Further levels, made of so many leading digits of the first industry column."),
         .type = Numbers,
         .advanced = true},
    };
}

} // namespace

const std::vector<SettingSpec>& settingSpecs() {
    static const std::vector<SettingSpec> specs = [] {
        std::vector<SettingSpec> all = budgetSpecs();
        std::ranges::move(tableSpecs(), std::back_inserter(all));
        return all;
    }();
    return specs;
}

} // namespace semblance::establishment_privacy
