#include "core/engine/samples/recipe.h"

#include <algorithm>
#include <numeric>
#include <ranges>

// A wholesale census of five industries, and one of 400. Money is in thousands.

namespace semblance::sampling {
namespace {

struct Industry {
    QString name;
    bool holdsStock; ///< it reports eight items, not four
    double wage;
    double salesToPayroll;
};

enum IndustryCode : std::uint8_t { Warehouses, Grocers, Brokers, Florists, Auctioneers };

using Industries = std::vector<Industry>;

const Industries fiveIndustries{{
    {"warehouses", true, 44, 11},
    {"grocers", true, 36, 17},
    {"brokers", false, 62, 3.5},
    {"florists", true, 27, 7},
    {"auctioneers", false, 50, 4.5},
}};

enum Reporter : std::uint8_t { FullYear, Birth, EarlyDeath, Death };

constexpr std::array reporterNames{"full-year", "birth", "death-q1", "death"};

struct Establishment {
    std::size_t industry = Warehouses;
    Reporter reporter = FullYear;
    double months = 12;
};

constexpr Row giant = 0;
constexpr double giantSize = 18'000;

constexpr auto rules = R"(# A fictional wholesale census. Money is in thousands.
# Brokers and auctioneers report four items; no rule on the other four applies to them.

# Edits for births and deaths are derived from these. Named limits come from the table of bounds.
wage: wage_lower <= payroll / employment <= wage_upper
quarter: 2.5 <= payroll / payroll_q1 <= 7
quarter.birth: if (reporter == "birth") 0 <= payroll_q1 / payroll <= 0.4  # overrides the derived edit
markup: markup_lower <= sales / payroll <= markup_upper
overhead: 1.1 <= expenses / payroll <= 5
expenses_total: expenses == payroll + other_expenses

# A birth begins with no stock, and a death ends with none.
turnover: if (reporter == "full-year") 3 <= sales / stock_end <= 80
stock_change: if (reporter == "full-year") 0.4 <= stock_end / stock_begin <= 2.5
birth_stock: if (reporter == "birth") stock_begin == 0
death_stock: if (reporter %in% c("death-q1", "death")) stock_end == 0

employment >= 1
stock_begin >= 0
stock_end >= 0
)";

Establishment drawEstablishment(std::size_t industry, Random& random) {
    constexpr std::array reporterShares{0.86, 0.07, 0.02, 0.05};
    Establishment made{industry, static_cast<Reporter>(random.choose(reporterShares, 1))};
    const auto monthsFrom = [&](std::size_t first, std::size_t last) {
        return static_cast<double>(first + random.below(last - first + 1));
    };
    if (made.reporter != FullYear) {
        made.months = made.reporter == Birth        ? monthsFrom(2, 11)
                      : made.reporter == EarlyDeath ? monthsFrom(1, 3)
                                                    : monthsFrom(4, 11);
    }
    return made;
}

void drawItems(const Establishment& unit, const Industry& industry, double employment, Random& random,
               std::span<double> record) {
    const double share = unit.months / 12;
    const double payroll = amount(random, employment * industry.wage * share, 0.3);
    const double quarterMonths = unit.reporter == Birth ? std::max(0.0, unit.months - 9) : 3;
    const double firstQuarter =
        unit.reporter == EarlyDeath ? payroll : amount(random, payroll * quarterMonths / unit.months, 0.11);
    const double sales = amount(random, payroll * industry.salesToPayroll, 0.38);
    std::ranges::fill(
        std::ranges::copy(std::array{employment, payroll, firstQuarter, sales}, record.begin()).out,
        record.end(), gap);
    if (industry.holdsStock) {
        const double other = amount(random, payroll * 1.05, 0.35);
        const double stock = amount(random, sales / share / 13, 0.45);
        const double begin = unit.reporter == Birth ? 0 : amount(random, stock, 0.2);
        const double end = unit.reporter == EarlyDeath || unit.reporter == Death ? 0 : stock;
        std::ranges::copy(std::array{other, payroll + other, begin, end}, record.begin() + 4);
    }
}

Table frameOf(const Industries& industries, const std::vector<Establishment>& units, Random& random) {
    QStringList companies;
    QStringList industryLabels;
    QStringList reporters;
    std::vector<double> months;
    // A fifth of the establishments belong to chains, of which the first few are long.
    const double chains = std::ceil(static_cast<double>(units.size()) / 25);
    for (std::size_t row = 0; row < units.size(); ++row) {
        const bool inChain = row > 3 && random.uniform() < 0.2;
        const double company =
            inChain ? std::floor(chains * std::pow(random.uniform(), 2)) : chains + static_cast<double>(row);
        companies.append('C' + numberText(1000 + company));
        industryLabels.append(industries.at(units[row].industry).name);
        reporters.append(reporterNames.at(units[row].reporter));
        months.push_back(units[row].months);
    }
    return Table({idColumn(units.size()), Column::fromTexts("company", companies),
                  Column::fromTexts("industry", industryLabels), Column::fromTexts("reporter", reporters),
                  Column("months", std::move(months))});
}

Table boundsByIndustry(const Industries& industries) {
    auto names = industries | std::views::transform(&Industry::name) | std::ranges::to<QStringList>();
    const auto bound = [&](const char* name, double Industry::* typical, double factor) {
        std::vector<double> values;
        for (const Industry& industry : industries) {
            values.push_back(std::rint(industry.*typical * factor * 10) / 10);
        }
        return Column(name, std::move(values));
    };
    return Table({Column::fromTexts("industry", names), bound("wage_lower", &Industry::wage, 0.25),
                  bound("wage_upper", &Industry::wage, 4),
                  bound("markup_lower", &Industry::salesToPayroll, 0.3),
                  bound("markup_upper", &Industry::salesToPayroll, 3.5)});
}

/// Totals are published only for the two large industries that no company dominates.
void publishAndLock(Sample& sample) {
    const QStringList published{fiveIndustries[Grocers].name, fiveIndustries[Brokers].name};
    const Column& industry = sample.truth.column("industry");
    sample.study.totals = Table({Column::fromTexts("industry", published)});
    for (const char* item : {"employment", "payroll", "sales"}) {
        const std::span<const double> values = sample.truth.column(item).numbers();
        std::vector<double> totals(published.size());
        for (Row row = 0; row < values.size(); ++row) {
            if (const qsizetype index = published.indexOf(industry.textAt(row)); index >= 0) {
                totals[index] += values[row];
            }
        }
        sample.study.totals.set({item, totals});
    }
    for (const char* item : {"payroll", "sales"}) {
        sample.study.locks.push_back({{sample.truth.column("id").textAt(giant)}, item});
    }
}

/// The first record has `firstSize` employees.
Recipe recipeOf(const Industries& industries, const std::vector<Establishment>& units, double firstSize,
                Random& random) {
    Study study{
        .data = frameOf(industries, units, random), .rules = rules, .bounds = boundsByIndustry(industries)};
    const QStringList stockItems{"other_expenses", "expenses", "stock_begin", "stock_end"};
    const QStringList money = QStringList{"payroll", "payroll_q1", "sales"} + stockItems;
    study.plan.columns = {.id = {"id"},
                          .company = "company",
                          .cells = {"industry", "reporter"},
                          .items = QStringList{"employment"} + money,
                          .money = money,
                          .publicColumns = {"industry", "reporter", "months"},
                          .reporter = "reporter",
                          .months = "months",
                          .flows = {"payroll", "sales", "other_expenses", "expenses"},
                          .firstQuarter = {"payroll_q1"},
                          .profit = {"expenses"}};
    study.plan.reporters = {{reporterNames[Birth]}, {reporterNames[EarlyDeath]}, {reporterNames[Death]}};
    study.plan.reliability = {{"payroll", 0.95}, {"payroll_q1", 0.9}, {"stock_begin", 0.7}};
    study.plan.balanceTolerance = 1;
    for (const Industry& industry : industries) {
        if (!industry.holdsStock) {
            study.plan.notCollected.push_back({{{"industry", industry.name}}, stockItems});
        }
    }
    const auto draw = [=](Row row, Random& draws, std::span<double> record) {
        drawItems(units[row], industries[units[row].industry],
                  row == 0 ? firstSize : std::rint(drawSize(draws)), draws, record);
    };
    return {study, draw, 1};
}

} // namespace

Recipe census(std::size_t records, Random& random) {
    constexpr std::array industryShares{0.42, 0.25, 0.32, 0.01};
    std::vector<Establishment> units;
    for (Row row = 0; row < records; ++row) {
        // The giant comes first, then the cell of three.
        units.push_back(row <= 3 ? Establishment{row == giant ? Warehouses : Auctioneers}
                                 : drawEstablishment(random.choose(industryShares, 1), random));
    }
    Recipe recipe = recipeOf(fiveIndustries, units, giantSize, random);
    recipe.finish = publishAndLock;
    return recipe;
}

Recipe nation(std::size_t records, Random& random) {
    constexpr std::size_t count = 400;
    Industries industries;
    std::vector<double> shares;
    for (std::size_t index = 0; index < count; ++index) {
        industries.push_back({'N' + QString::number(4100 + index), random.uniform() < 0.5,
                              around(random, 42, 0.25), around(random, 8, 0.45)});
        shares.push_back(1 / static_cast<double>(index + 1)); // Zipf's law
    }
    random.shuffle(shares);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::vector<Establishment> units(records);
    std::ranges::generate(units, [&] { return drawEstablishment(random.choose(shares, total), random); });
    Recipe recipe = recipeOf(industries, units, 100, random);
    recipe.faultRate = 2.7;
    return recipe;
}

} // namespace semblance::sampling
