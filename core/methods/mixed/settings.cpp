#include "core/methods/mixed/settings.h"

#include "core/base/tr.h"

#include <algorithm>

namespace semblance::mixed {

using Type = SettingSpec::Type;

SettingSpec synthesesSpec() {
    return {.key = "syntheses",
            .label = Tr::tr("Synthetic files"),
            .help = Tr::tr("How many synthetic files to draw."),
            .defaultValue = 5,
            .least = 1,
            .most = 1000};
}

SettingSpec faultySpec() {
    return {.key = "faulty",
            .label = Tr::tr("Records that fail an edit"),
            .help = Tr::tr("Imputed first, or left out of the fit. By default they are imputed if all items "
                           "are amounts with no special codes."),
            .type = Type::Choice,
            .choices = {{"impute", Tr::tr("Impute first")}, {"omit", Tr::tr("Leave out")}},
            .advanced = true};
}

std::vector<SettingSpec> withCommonSettings(const std::vector<SettingSpec>& own) {
    std::vector<SettingSpec> specs{
        synthesesSpec(),
        {.key = "order",
         .label = Tr::tr("Order of the items"),
         .help = Tr::tr("These items are drawn first, in this order. The others follow as in the data."),
         .type = Type::Columns,
         .offer = SettingSpec::Offer::Items}};
    specs.insert(specs.end(), own.begin(), own.end());
    specs.insert(
        specs.end(),
        {{.key = "special_codes",
          .label = Tr::tr("Special codes"),
          .help =
              Tr::tr("Numbers that are no amounts in any item. Codes such as -8 and 999 are found without "
                     "this."),
          .type = Type::Numbers},
         {.key = "categories",
          .label = Tr::tr("Numbers that are categories"),
          .help = Tr::tr("Numeric columns whose values are codes. Names such as naics and zip are known "
                         "without this."),
          .type = Type::Columns,
          .advanced = true},
         {.key = "smooth",
          .label = Tr::tr("Smooth rare amounts"),
          .help =
              Tr::tr("Blurs amounts that fewer than five records share, and draws the largest and smallest "
                     "from a fitted tail. Without it, real values are released."),
          .type = Type::Switch,
          .defaultValue = 1,
          .advanced = true},
         {.key = "pool_below",
          .label = Tr::tr("Pool cells smaller than"),
          .help = Tr::tr("Smaller cells share one model, in which the cell is a predictor."),
          .defaultValue = 100,
          .least = 0,
          .most = 1'000'000,
          .advanced = true},
         faultySpec()});
    return specs;
}

double settingValue(const Settings& settings, const std::vector<SettingSpec>& specs, const char* key) {
    return settings.value(specs, key).value();
}

} // namespace semblance::mixed
