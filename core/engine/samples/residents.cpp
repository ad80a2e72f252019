#include "core/engine/samples/recipe.h"

#include <algorithm>
#include <array>

// A census of the adults of a county of 30 by 24 km, with homes on a grid of 100 m.

namespace semblance::sampling {
namespace {

struct Town {
    const char* district;
    double east; ///< km
    double north;
    double radius;
    double share;
    double wealth;
};

constexpr std::array<Town, 6> towns{{{"Centre", 14, 12, 2.0, 0.34, 0},
                                     {"Centre", 17.5, 14, 1.1, 0.1, 1.1},
                                     {"Harbour", 6, 6, 1.4, 0.17, -1.1},
                                     {"Hills", 23, 19, 1.6, 0.12, 0.8},
                                     {"Works", 24, 6, 1.2, 0.1, -0.7},
                                     {"Country", 15, 12, 9, 0.17, 0}}};

enum Status : std::uint8_t { Employed, Unemployed, Studying, Retired };

class Census {
public:
    explicit Census(Random& random) : m_random(random) {}

    void addResident() {
        std::array<double, towns.size()> shares{};
        std::ranges::transform(towns, shares.begin(), &Town::share);
        const Town& town = towns.at(m_random.choose(shares, 1));
        double east = -1;
        double north = -1;
        while (east < 0 || east > 30 || north < 0 || north > 24) {
            east = town.east + town.radius * m_random.normal();
            north = town.north + town.radius * m_random.normal();
        }
        const double wealth = town.wealth + 0.4 * std::sin(east / 2) * std::cos(north / 3);
        const double crowding =
            std::exp(-std::hypot(east - town.east, north - town.north) / 1.5) * 2 / town.radius;
        const double age = std::floor(18 + 75 * m_random.beta(1.35 + 0.15 * wealth, 2));
        const double schooling = 0.6 * wealth - (age - 45) / 60 + m_random.normal();
        const int education = int(schooling > -0.7) + int(schooling > 0.6);
        const Status status = drawStatus(age, wealth + education - 1);
        const bool woman = chance(0.48 + age / 1500);
        const double typical = std::array{2300.0, 750.0, 600.0, 1350.0}.at(status) *
                               std::exp(0.22 * education + 0.12 * wealth - (woman ? 0.12 : 0));
        const double income =
            status == Studying && chance(0.5) ? 0 : 10 * amount(m_random, typical / 10, 0.35);

        put("x", 400'000 + 100 * std::floor(10 * east) + 50);
        put("y", 5'600'000 + 100 * std::floor(10 * north) + 50);
        put("district", town.district);
        put("status", std::array{"employed", "unemployed", "studying", "retired"}.at(status));
        put("age", age);
        put("sex", woman ? "female" : "male");
        put("education", std::array{"basic", "secondary", "university"}.at(education));
        put("months_unemployed", status == Unemployed ? std::ceil(around(m_random, 7, 0.9)) : -8);
        put("income", chance(0.05 + 0.03 * education) ? gap : income);
        put("dwelling", chance(0.08 + 0.7 * crowding - 0.1 * wealth) ? "flat"
                        : chance(0.012)                              ? "mobile home"
                                                                     : "house");
        put("language", chance(town.wealth < -1 ? 0.09 : 0.008) ? "other"
                        : chance(0.01)                          ? "regional"
                                                                : "national");
    }

    Table table() const {
        Table table({idColumn(m_numbers.at("x").size())});
        for (const QString& name : m_names) {
            table.set(m_numbers.contains(name) ? Column(name, m_numbers.at(name))
                                               : Column::fromTexts(name, m_texts.at(name)));
        }
        return table;
    }

private:
    bool chance(double share) { return m_random.uniform() < share; }

    Status drawStatus(double age, double prospects) {
        if (age >= 58 && chance((age - 57) / 10)) {
            return Retired;
        }
        return chance((29 - age) / 14)                     ? Studying
               : chance(0.08 * std::exp(-0.7 * prospects)) ? Unemployed
                                                           : Employed;
    }

    void put(const QString& name, double number) { named(m_numbers, name).push_back(number); }
    void put(const QString& name, const char* text) { named(m_texts, name).append(text); }

    template <typename Values>
    Values& named(std::map<QString, Values>& columns, const QString& name) {
        if (!columns.contains(name)) {
            m_names.append(name);
        }
        return columns[name];
    }

    Random& m_random;
    QStringList m_names;
    std::map<QString, std::vector<double>> m_numbers;
    std::map<QString, QStringList> m_texts;
};

} // namespace

Recipe residents(std::size_t records, Random& random) {
    Census census(random);
    for (std::size_t record = 0; record < records; ++record) {
        census.addResident();
    }
    const Table data = census.table();
    const Roles roles{.id = {"id"},
                      .items = data.names().mid(4),
                      .keep = {"x", "y", "district"},
                      .location = {"x", "y"},
                      .publicColumns = {"x", "y"}};
    return {{.plan = {.columns = roles, .method = "cart"},
             .data = data,
             .rules = "adult: 18 <= age <= 110\nincome >= 0\n"
                      "pension_age: if (status == \"retired\") age >= 58\n"
                      "spell: if (status == \"unemployed\") months_unemployed >= 1\n"
                      "no_spell: if (status != \"unemployed\") months_unemployed == -8\n"}};
}

} // namespace semblance::sampling
