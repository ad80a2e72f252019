#include "core/methods/commuting/design.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"

#include <algorithm>

namespace semblance::commuting {
namespace {

using enum SettingSpec::Type;

std::vector<SettingSpec> inputSpecs() {
    return {
        {.key = "work",
         .label = Tr::tr("Workplace block"),
         .help = Tr::tr("The block that a job is in."),
         .type = SettingSpec::Type::Column},
        {.key = "home",
         .label = Tr::tr("Home block"),
         .help = Tr::tr("The block that its worker lives in. This is what is protected."),
         .type = SettingSpec::Type::Column},
        {.key = "year",
         .label = Tr::tr("Year"),
         .help = Tr::tr(
             "Each year's synthetic jobs inform the next year's. Unless set, all jobs are of one year."),
         .type = SettingSpec::Type::Column},
        {.key = "count",
         .label = Tr::tr("Number of jobs"),
         .help = Tr::tr("How many jobs a row stands for. Unless set, one."),
         .type = SettingSpec::Type::Column},
        {.key = "strata",
         .label = Tr::tr("Strata"),
         .help = Tr::tr("Classes of worker, such as age. Counts by year, workplace and stratum are released "
                        "as they are."),
         .type = Columns},
        {.key = "prior",
         .label = Tr::tr("Public flows"),
         .help = Tr::tr("An earlier, public table with the columns work, home and jobs, and any of the "
                        "strata. Only its homes can be drawn."),
         .type = File},
        {.key = "geography",
         .label = Tr::tr("Geography"),
         .help = Tr::tr("A public table with a column block, layers such as tract and county, and "
                        "coordinates x and y if known."),
         .type = File},
        {.key = "changes",
         .label = Tr::tr("Changes of blocks"),
         .help = Tr::tr("A public table with the columns year, from, to and share: from that year, so much "
                        "of an old block is a new one."),
         .type = File,
         .advanced = true},
    };
}

std::vector<SettingSpec> modelSpecs() {
    return {
        {.key = "epsilon",
         .label = Tr::tr("Budget (epsilon)"),
         .help = Tr::tr("For each year and synthetic file. A job's home changes the odds of any output by at "
                        "most exp(epsilon)."),
         .type = Real,
         .defaultValue = 4,
         .least = 0.05,
         .most = 100},
        {.key = "syntheses",
         .label = Tr::tr("Synthetic files"),
         .help = Tr::tr("Files with independent noise. Each spends the budget again."),
         .defaultValue = 1,
         .least = 1,
         .most = 100,
         .advanced = true},
        {.key = "prior_years",
         .label = Tr::tr("Years to leave out"),
         .help = Tr::tr(
             "So many of the first years only inform the later ones. They spend the budget all the same."),
         .defaultValue = 0,
         .most = 100,
         .advanced = true},
        {.key = "form",
         .label = Tr::tr("Protect by"),
         .help = Tr::tr("Noise on the counts gives the epsilon that is asked for. The classic draw alone has "
                        "the epsilon ln(1 + most jobs / floor)."),
         .type = Choice,
         .defaultValue = 0,
         .most = 1,
         .choices = {{"laplace", Tr::tr("noise on the counts")}, {"classic", Tr::tr("the draw alone")}},
         .advanced = true},
        {.key = "tract_share",
         .label = Tr::tr("Share for tracts"),
         .help = Tr::tr("The share of epsilon for counts by home tract. Counts by home block get the rest."),
         .type = Real,
         .defaultValue = 0.5,
         .least = 0.1,
         .most = 0.9,
         .advanced = true},
        {.key = "prior_weight",
         .label = Tr::tr("Weight of the prior"),
         .help = Tr::tr("The prior's counts in the Dirichlet draw, as a multiple of a workplace's jobs."),
         .type = Real,
         .defaultValue = 0.1,
         .most = 100,
         .advanced = true},
        {.key = "floor",
         .label = Tr::tr("Least prior count"),
         .help = Tr::tr("Added to the prior count of every home that can be drawn. Unless set, 0.001, or 0.1 "
                        "for the classic draw."),
         .type = Real,
         .least = 0.0001,
         .most = 10000,
         .advanced = true},
        {.key = "prior_noise",
         .label = Tr::tr("Noise in the prior"),
         .help = Tr::tr("The coefficient of variation of a secret factor on each public flow. The guarantee "
                        "does not count on it."),
         .type = Real,
         .defaultValue = 0.1,
         .most = 1,
         .advanced = true},
        {.key = "carry",
         .label = Tr::tr("Weight of the year before"),
         .help = Tr::tr("The share of the prior that is the last year's synthetic jobs. The public flows "
                        "make up the rest."),
         .type = Real,
         .defaultValue = 0.5,
         .most = 0.99,
         .advanced = true},
    };
}

} // namespace

QStringList Design::publicColumns() const {
    QStringList names = QStringList{year, work} + strata;
    names.removeAll(QString());
    return names;
}

const std::vector<SettingSpec>& settingSpecs() {
    static const std::vector<SettingSpec> specs = [] {
        std::vector<SettingSpec> all = inputSpecs();
        std::ranges::move(modelSpecs(), std::back_inserter(all));
        return all;
    }();
    return specs;
}

Design readDesign(const Plan& plan) {
    const Settings& settings = plan.settings;
    const auto scalar = [&](const char* key) { return settings.value(settingSpecs(), key); };
    const auto form = static_cast<Form>(*scalar("form"));
    Design design{.year = settingOf(settings.column, "year"),
                  .work = settingOf(settings.column, "work"),
                  .home = settingOf(settings.column, "home"),
                  .count = settingOf(settings.column, "count"),
                  .strata = settingOf(settings.columns, "strata"),
                  .prior = settingOf(settings.files, "prior").table,
                  .geography = settingOf(settings.files, "geography").table,
                  .changes = settingOf(settings.files, "changes").table,
                  .form = form,
                  .epsilon = *scalar("epsilon"),
                  .tractShare = *scalar("tract_share"),
                  .priorWeight = *scalar("prior_weight"),
                  .priorNoise = *scalar("prior_noise"),
                  .floor = scalar("floor").value_or(form == Form::Classic ? 0.1 : 0.001),
                  .carry = *scalar("carry"),
                  .implicates = static_cast<int>(*scalar("syntheses")),
                  .priorYears = static_cast<int>(*scalar("prior_years"))};
    if (design.work.isEmpty() || design.home.isEmpty()) {
        throw Error(
            Tr::tr("commuting needs the settings work and home: the columns of workplace and home blocks."));
    }
    if (design.prior.rowCount() == 0) {
        throw Error(
            Tr::tr("commuting needs the setting prior: a public table of flows, with the columns work, "
                   "home and jobs."));
    }
    if (QStringList all = design.publicColumns() + QStringList{design.home, design.count};
        all.removeDuplicates() > 0) {
        throw Error(Tr::tr("The settings year, work, home, count and strata must name different columns."));
    }
    return design;
}

semblance::Column columnOf(const Table& table, const QString& key, const QStringList& names) {
    for (const QString& name : names) {
        if (const qsizetype index = indexOfName(table.names(), name); index >= 0) {
            return table.columns()[index];
        }
    }
    throw Error(Tr::tr("The table of the setting %1 has no column \"%2\".").arg(key, names.front()));
}

} // namespace semblance::commuting
