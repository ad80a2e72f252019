#include "core/methods/edit_synthesis/options.h"

#include "core/base/tr.h"

#include <algorithm>

namespace semblance::edit_synthesis {

std::vector<SettingSpec> settingSpecs() {
    using Type = SettingSpec::Type;
    return {
        {.key = "imputations",
         .label = Tr::tr("Imputed files"),
         .help = Tr::tr("How many edit-imputed files to draw. Their spread shows how sure the repairs are."),
         .defaultValue = 5,
         .least = 1,
         .most = 1000},
        {.key = "syntheses",
         .label = Tr::tr("Synthetic files for each"),
         .help = Tr::tr("How many synthetic files to draw from each imputed file."),
         .defaultValue = 5,
         .least = 1,
         .most = 1000},
        {.key = "protect_percent",
         .label = Tr::tr("Protect the largest companies by (%)"),
         .help =
             Tr::tr("Before synthesis, each cell's largest companies are scaled by a secret factor that is "
                    "at least this far from 1. Zero turns the protection off."),
         .type = Type::Real,
         .defaultValue = 10,
         .least = 0,
         .most = 40},
        {.key = "calibrate",
         .label = Tr::tr("Calibrate totals"),
         .help =
             Tr::tr("Brings synthetic totals to the published ones, or else to the data's own, in the cells "
                    "where that is safe."),
         .type = Type::Switch,
         .defaultValue = 1,
         .least = 0,
         .most = 1},
        {.key = "output",
         .label = Tr::tr("With sampling weights, make"),
         .help = Tr::tr("A simple random sample as large as the data, or a population as large as the sum of "
                        "the weights."),
         .type = Type::Choice,
         .defaultValue = 0,
         .least = 0,
         .most = 1,
         .choices = {{"sample", Tr::tr("a simple sample")}, {"population", Tr::tr("a population")}},
         .advanced = true},
        {.key = "pool_below",
         .label = Tr::tr("Pool cells with fewer companies than"),
         .help =
             Tr::tr("A smaller cell shares a model with its nearest neighbour, and the reporter types of a "
                    "cell share one. Zero gives every cell a model of its own."),
         .defaultValue = 50,
         .least = 0,
         .most = 1000000,
         .advanced = true},
        {.key = "chains",
         .label = Tr::tr("Chains"),
         .help = Tr::tr("Independent chains for each model. The imputed files are taken from them in turn."),
         .defaultValue = 1,
         .least = 1,
         .most = 16,
         .advanced = true},
        {.key = "burn_in",
         .label = Tr::tr("Burn-in sweeps"),
         .help =
             Tr::tr("Sweeps before those that count. With neither this nor the thinning set, a chain starts "
                    "with 500 and runs on until it has converged."),
         .least = 0,
         .most = 1000000,
         .advanced = true},
        {.key = "thinning",
         .label = Tr::tr("Sweeps for each imputed file"),
         .help = Tr::tr("Sweeps from one imputed file to the next; 100 at first, unless set."),
         .least = 1,
         .most = 100000,
         .advanced = true},
        {.key = "components",
         .label = Tr::tr("Most components"),
         .help = Tr::tr("The most normal components that a model may use. It uses only those that it needs."),
         .defaultValue = 50,
         .least = 1,
         .most = 500,
         .advanced = true},
    };
}

Options::Options(const Settings& settings) {
    const std::vector<SettingSpec> specs = settingSpecs();
    const auto value = [&](const char* key) { return settings.value(specs, key); };
    imputations = static_cast<int>(*value("imputations"));
    syntheses = static_cast<int>(*value("syntheses"));
    chains = static_cast<int>(*value("chains"));
    burnIn = static_cast<int>(value("burn_in").value_or(500));
    thinning = static_cast<int>(value("thinning").value_or(100));
    fixedLength = value("burn_in") || value("thinning");
    components = static_cast<int>(*value("components"));
    poolBelow = static_cast<std::size_t>(*value("pool_below"));
    protectPercent = *value("protect_percent");
    calibrate = *value("calibrate") != 0;
    population = *value("output") != 0;
}

} // namespace semblance::edit_synthesis
