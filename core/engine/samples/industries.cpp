#include "core/engine/samples/recipe.h"

#include <algorithm>

// The samples of one industry. Money is in thousands.

namespace semblance::sampling {
namespace {

Study studyOf(std::size_t records, const QStringList& items, const QStringList& counts) {
    Study study{.data = Table({idColumn(records)})};
    Roles& roles = study.plan.columns;
    roles.id = {"id"};
    roles.items = roles.money = items;
    roles.money.removeIf([&](const QString& item) { return counts.contains(item); });
    return study;
}

void drawFurniture(Row /*row*/, Random& random, std::span<double> record) {
    const double employment = std::rint(drawSize(random));
    // Workshops add more of their own labour than assemblers of bought parts do.
    const bool assembler = random.uniform() < employment / (employment + 40);
    const double payroll = amount(random, employment * 30 * std::pow(employment, 0.08), 0.28);
    const double firstQuarter = amount(random, payroll / 4.1, 0.12);
    const double sales = amount(random, payroll * (assembler ? 6.2 : 3.1), 0.22);
    const double timber = amount(random, sales * (assembler ? 0.52 : 0.33), 0.2);
    const double energy = amountOrZero(random, 2 / (employment + 4), sales * 0.025, 0.5);
    const double other = amount(random, sales * 0.2, 0.3);
    const double exports = amountOrZero(random, 30 / (employment + 30), sales * 0.12, 0.8);
    const double materials = timber + energy;
    const double expenses = payroll + materials + other;
    std::ranges::copy(std::array{employment, payroll, firstQuarter, sales, exports, timber, energy, materials,
                                 other, expenses, sales - expenses},
                      record.begin());
}

void drawManufacturing(Row /*row*/, Random& random, std::span<double> record) {
    const double size = drawSize(random);
    const double small = 8 / (size + 8);
    const double workers = std::max(1.0, amount(random, size * 0.72, 0.15));
    const double staff = amountOrZero(random, small / 3, size * 0.28, 0.35);
    const double hours = amount(random, workers * 1.95, 0.12);
    const double wages = amount(random, hours * 17 * std::pow(size, 0.05), 0.25);
    const double salaries = amount(random, staff * 58, 0.3);
    const double payroll = wages + salaries;
    const double sales = amount(random, payroll * (random.uniform() < small ? 4.5 : 8), 0.35);
    const double parts = amount(random, sales * 0.38, 0.28);
    const double resales = amountOrZero(random, 0.6, sales * 0.04, 0.8);
    const double fuel = amountOrZero(random, small / 2, sales * 0.008, 0.7);
    const double power = amount(random, sales * 0.012, 0.5);
    const double contract = amountOrZero(random, 0.55, sales * 0.02, 0.9);
    const std::array begin{amountOrZero(random, small / 3, sales * 0.04, 0.6),
                           amountOrZero(random, 0.25 + small / 2, sales * 0.025, 0.7),
                           amount(random, sales * 0.04, 0.5)};
    const std::array end{amount(random, begin[0] * 1.03, 0.25), amount(random, begin[1] * 1.03, 0.3),
                         amount(random, begin[2] * 1.03, 0.2)};
    std::ranges::copy(std::array{workers + staff,
                                 workers,
                                 staff,
                                 hours,
                                 payroll,
                                 amount(random, payroll / 4.1, 0.12),
                                 wages,
                                 salaries,
                                 amount(random, payroll * 0.24, 0.3),
                                 sales,
                                 parts + resales + fuel + power + contract,
                                 parts,
                                 resales,
                                 fuel,
                                 power,
                                 contract,
                                 amountOrZero(random, small, sales * 0.03, 1),
                                 begin[0] + begin[1] + begin[2],
                                 begin[0],
                                 begin[1],
                                 begin[2],
                                 end[0] + end[1] + end[2],
                                 end[0],
                                 end[1],
                                 end[2]},
                      record.begin());
}

} // namespace

Recipe furniture(std::size_t records, Random& /*random*/) {
    Study study = studyOf(records,
                          {"employment", "payroll", "payroll_q1", "sales", "exports", "timber", "energy",
                           "materials", "other_expenses", "expenses", "profit"},
                          {"employment"});
    study.rules = R"(# Fictional furniture makers. Money is in thousands.

# Ratios
wage: 12 <= payroll / employment <= 110
first_quarter: 2.5 <= payroll / payroll_q1 <= 7
sales_to_payroll: 1.5 <= sales / payroll <= 14
materials_share: 0.15 <= materials / sales <= 0.9
export_share: 0 <= exports / sales <= 0.9

# Balances
materials_total: materials == timber + energy
expenses_total: expenses == payroll + materials + other_expenses
result: profit == sales - expenses

# Ranges
headcount: 1 <= employment <= 20000
)" + nonNegative({"timber", "energy", "other_expenses"});
    return {study, drawFurniture};
}

Recipe manufacturing(std::size_t records, Random& /*random*/) {
    Study study = studyOf(
        records, {"employment",     "workers",    "staff",        "hours",          "payroll",
                  "payroll_q1",     "wages",      "salaries",     "benefits",       "sales",
                  "materials",      "parts",      "resales",      "fuel",           "power",
                  "contract_work",  "investment", "stock_begin",  "finished_begin", "unfinished_begin",
                  "supplies_begin", "stock_end",  "finished_end", "unfinished_end", "supplies_end"},
        {"employment", "workers", "staff", "hours"});
    study.rules = R"(# Fictional manufacturers. Money and hours are in thousands.

# Ratios
wage: 12 <= payroll / employment <= 130
first_quarter: 2.5 <= payroll / payroll_q1 <= 7
sales_to_payroll: 1.5 <= sales / payroll <= 30
materials_share: 0.12 <= materials / sales <= 0.95
benefit_rate: 0.06 <= benefits / payroll <= 0.65
working_time: 1 <= hours / workers <= 3
hourly_wage: 7 <= wages / hours <= 60
turnover: 2.5 <= sales / stock_end <= 100
stock_change: 0.45 <= stock_end / stock_begin <= 2.3
worker_share: 0.3 <= workers / employment <= 1

# Balances
headcount: employment == workers + staff
pay: payroll == wages + salaries
materials_total: materials == parts + resales + fuel + power + contract_work
opening_stock: stock_begin == finished_begin + unfinished_begin + supplies_begin
closing_stock: stock_end == finished_end + unfinished_end + supplies_end

# Ranges
)" + nonNegative({"staff", "salaries", "parts", "resales", "fuel", "power", "contract_work", "investment",
                  "finished_begin", "unfinished_begin", "supplies_begin", "finished_end", "unfinished_end",
                  "supplies_end"});
    return {study, drawManufacturing};
}

Recipe survey(std::size_t records, Random& random) {
    // Poisson sampling in proportion to size, with certainty from this size up.
    constexpr double certainSize = 150;
    std::vector<double> sizes;
    std::vector<double> weights;
    while (sizes.size() < records) {
        const double size = std::rint(drawSize(random));
        const double weight = std::max(1.0, std::rint(100 * certainSize / size) / 100);
        if (random.uniform() * weight < 1) {
            sizes.push_back(size);
            weights.push_back(weight);
        }
    }
    Study study =
        studyOf(records, {"employment", "payroll", "revenue", "other_expenses", "expenses"}, {"employment"});
    study.data.set({"weight", std::move(weights)});
    study.plan.columns.weight = "weight";
    study.rules = R"(# A fictional survey of service businesses. Money is in thousands.
wage: 15 <= payroll / employment <= 180
revenue_to_payroll: 1.1 <= revenue / payroll <= 9
expense_share: 0.4 <= expenses / revenue <= 1.5
expenses_total: expenses == payroll + other_expenses
employment >= 1
other_expenses >= 0
)";
    return {study, [sizes](Row row, Random& draws, std::span<double> record) {
                const double payroll = amount(draws, sizes[row] * 42 * std::pow(sizes[row], 0.06), 0.33);
                const double revenue = amount(draws, payroll * 2.6, 0.3);
                const double other = amount(draws, revenue * 0.45, 0.25);
                std::ranges::copy(std::array{sizes[row], payroll, revenue, other, payroll + other},
                                  record.begin());
            }};
}

} // namespace semblance::sampling
