#include "core/engine/samples/recipe.h"

#include <algorithm>
#include <array>
#include <numeric>

// A state's quarterly census of employment and wages. Wages are in dollars.

namespace semblance::sampling {
namespace {

struct Sector {
    const char* code;
    double share;  ///< of the establishments
    double size;   ///< their median employment
    double wage;   ///< a quarter's, for each employee
    double season; ///< growth from one month to the next
};

constexpr std::array<Sector, 8> sectors{{{"21", 0.015, 9, 19000, 0.01},
                                         {"23", 0.13, 4, 15000, 0.04},
                                         {"33", 0.06, 14, 17000, 0},
                                         {"44", 0.2, 6, 8000, -0.01},
                                         {"52", 0.085, 4, 21000, 0},
                                         {"54", 0.19, 3, 22000, 0},
                                         {"62", 0.18, 8, 13000, 0.005},
                                         {"72", 0.14, 11, 5500, 0.03}}};

/// Weights that fall with rank, as the sizes of counties and industries do.
std::vector<double> falling(std::size_t count, double power) {
    std::vector<double> weights;
    while (weights.size() < count) {
        weights.push_back(std::pow(static_cast<double>(weights.size() + 1), -power));
    }
    return weights;
}

std::size_t chooseFrom(std::span<const double> weights, Random& random) {
    return random.choose(weights, std::accumulate(weights.begin(), weights.end(), 0.0));
}

Plan planOf(std::size_t records) {
    const QStringList items{"month1", "month2", "month3", "wages"};
    const QStringList known{"county", "sector", "naics", "floor_area"};
    Plan plan{
        .columns = {.id = {"id"}, .company = "firm", .items = items, .keep = known, .publicColumns = known},
        .method = "establishment-privacy"};
    for (const QString& item : items) {
        plan.units[item] = 1;
        plan.settings.byColumn["distance"][item] = item == "wages" ? 50 : 0.5;
    }
    plan.settings.columnSets["queries"] = {{}, {"county"}, {"naics"}, {"county", "naics"}};
    // The tables of a larger state would take far longer than its microdata.
    if (records > 20'000) {
        return plan;
    }
    plan.settings.columns = {{"small_areas", {"county", "naics"}},
                             {"covariates", {"floor_area"}},
                             {"table_areas", {"county"}},
                             {"table_industries", {"sector", "naics"}}};
    return plan;
}

} // namespace

Recipe establishments(std::size_t records, Random& random) {
    // A larger state has more counties and finer industries.
    const double scale = std::max(1.0, std::sqrt(static_cast<double>(records) / 12000));
    const std::vector<double> counties = falling(static_cast<std::size_t>(24 * scale), 1.15);
    const std::vector<double> industries = falling(static_cast<std::size_t>(6 * scale), 1.1);
    std::array<double, sectors.size()> shares{};
    std::ranges::transform(sectors, shares.begin(), &Sector::share);
    std::vector<double> sizes(sectors.size() * industries.size());
    std::ranges::generate(sizes, [&] { return around(random, 1, 0.35); });

    std::array<QStringList, 4> codes;
    std::array<std::vector<double>, 5> numbers;
    for (std::size_t row = 0; row < records; ++row) {
        // The first is a car plant in the smallest county.
        const bool giant = row == 0;
        const std::size_t county = giant ? counties.size() - 1 : chooseFrom(counties, random);
        const std::size_t index = giant ? 2 : chooseFrom(shares, random);
        const std::size_t industry = giant ? 0 : chooseFrom(industries, random);
        const Sector& sector = sectors.at(index);
        const double size =
            giant ? 4200 : around(random, sector.size * sizes[index * industries.size() + industry], 1.15);
        const bool inChain = !giant && random.uniform() < 0.12;
        codes[0].append(inChain ? QString("C%1-%2").arg(sector.code).arg(random.below(12))
                                : QString("F%1").arg(row + 1));
        codes[1].append(QString("%1").arg(2 * county + 1, 3, 10, QChar('0')).prepend("99"));
        codes[2].append(sector.code);
        codes[3].append(sector.code + QString::number(1110 + 10 * industry));
        numbers[0].push_back(10 * std::ceil(around(random, 4 * size, 0.3)));
        double employed = size;
        double total = 0;
        for (std::size_t month = 1; month <= 3; ++month) {
            employed = around(random, employed * (1 + sector.season), giant ? 0.01 : 0.06);
            total += numbers.at(month).emplace_back(std::rint(employed));
        }
        numbers[4].push_back(amount(random, total / 3 * sector.wage * std::pow(size, 0.04), 0.28));
    }
    Table data({idColumn(records)});
    std::size_t next = 0;
    for (const char* name : {"firm", "county", "sector", "naics"}) {
        data.set(Column::fromTexts(name, codes.at(next++)));
    }
    next = 0;
    for (const char* name : {"floor_area", "month1", "month2", "month3", "wages"}) {
        data.set({name, std::move(numbers.at(next++))});
    }
    return {{.plan = planOf(records), .data = data}};
}

} // namespace semblance::sampling
