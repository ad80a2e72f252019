#include "core/engine/samples/recipe.h"

#include <algorithm>
#include <array>

// A square region of blocks one kilometre wide, 25 to a tract and 9 tracts to a county.

namespace semblance::sampling {
namespace {

constexpr int tractSide = 5;
constexpr int countySide = 15;
constexpr std::size_t yearCount = 3;

struct Job {
    std::int32_t work = 0;
    std::int32_t home = 0;
    std::int32_t age = 0;
};

class Region {
public:
    Region(std::size_t jobs, Random& random)
        : m_random(random),
          m_side(tractSide *
                 std::max(1, static_cast<int>(std::sqrt(static_cast<double>(jobs) / 25) / tractSide + 0.6))),
          m_housing(static_cast<std::size_t>(m_side) * m_side, 0.05) {
        for (std::size_t town = 0; town <= m_housing.size() / 200; ++town) {
            addTown(town == 0 ? 4.5 : around(random, 2, 0.3));
        }
        double total = 0;
        for (const double housing : m_housing) {
            total += random.uniform() < 0.15 + housing / 2 ? around(random, housing, 1.2) : 1e-9;
            m_jobsUpTo.push_back(total);
        }
    }

    /// Most people live near their work, and where there are houses. The young live nearest.
    Job drawJob() {
        const auto work =
            static_cast<int>(std::ranges::lower_bound(m_jobsUpTo, m_random.uniform() * m_jobsUpTo.back()) -
                             m_jobsUpTo.begin());
        const auto age = static_cast<int>(m_random.choose(std::array{0.25, 0.53, 0.22}, 1));
        for (;;) {
            const double reach = around(m_random, age == 0 ? 2.5 : 4, 0.6);
            const auto x = static_cast<int>(std::lround(work % m_side + reach * m_random.normal()));
            const int row = work / m_side;
            const auto y = static_cast<int>(std::lround(row + reach * m_random.normal()));
            if (std::min(x, y) >= 0 && std::max(x, y) < m_side &&
                m_random.uniform() < m_housing[y * m_side + x]) {
                return {work, y * m_side + x, age};
            }
        }
    }

    Table geography() const {
        std::array<QStringList, 3> codes;
        std::array<std::vector<double>, 2> places;
        const auto number = [](int value, int digits) {
            return QString::number(value).rightJustified(digits, '0');
        };
        for (int block = 0; block < m_side * m_side; ++block) {
            const int x = block % m_side;
            const int y = block / m_side;
            codes[2] << number(90001 + y / countySide * (m_side / countySide + 1) + x / countySide, 5);
            codes[1] << codes[2].back() +
                            number(100 * (y % countySide / tractSide * 3 + x % countySide / tractSide + 1),
                                   6);
            codes[0] << codes[1].back() + number(1000 + y % tractSide * tractSide + x % tractSide, 4);
            places[0].push_back(x);
            places[1].push_back(y);
        }
        return Table({Column::fromTexts("block", codes[0]),
                      Column::fromTexts("tract", codes[1]),
                      Column::fromTexts("county", codes[2]),
                      {"x", places[0]},
                      {"y", places[1]}});
    }

private:
    void addTown(double radius) {
        const auto middleX = static_cast<int>(m_side * (0.1 + 0.8 * m_random.uniform()));
        const auto middleY = static_cast<int>(m_side * (0.1 + 0.8 * m_random.uniform()));
        const int reach = static_cast<int>(3 * radius);
        for (int y = std::max(0, middleY - reach); y < std::min(m_side, middleY + reach); ++y) {
            for (int x = std::max(0, middleX - reach); x < std::min(m_side, middleX + reach); ++x) {
                double& housing = m_housing[y * m_side + x];
                housing = std::min(
                    1.0, housing + std::exp(-std::pow(std::hypot(x - middleX, y - middleY) / radius, 2) / 2));
            }
        }
    }

    Random& m_random;
    int m_side;
    std::vector<double> m_housing;
    std::vector<double> m_jobsUpTo;
};

Table tableOf(std::span<const Job> jobs, const Column& blocks) {
    const auto column = [&](const Column& labels, const char* name, std::int32_t Job::* field) {
        std::vector<Row> rows(jobs.size());
        std::ranges::transform(jobs, rows.begin(), field);
        return labels.take(rows).renamed(name);
    };
    return Table({column(blocks, "work", &Job::work), column(blocks, "home", &Job::home),
                  column(Column::fromTexts("", {"under 30", "30 to 54", "55 or more"}), "age", &Job::age)});
}

} // namespace

Recipe commuters(std::size_t records, Random& random) {
    std::vector<Job> jobs((records + yearCount - 1) / yearCount);
    Region region(jobs.size(), random);
    const auto replace = [&](double share) {
        std::ranges::for_each(jobs,
                              [&](Job& job) { job = random.uniform() < share ? region.drawJob() : job; });
    };
    replace(1);
    const Table geography = region.geography();
    const Column& blocks = geography.column("block");
    // The public flows are a survey of half the jobs, some years before.
    const std::size_t surveyed = (jobs.size() + 1) / 2;
    Table prior = tableOf(std::span(jobs).first(surveyed), blocks).select({"work", "home"});
    prior.set({"jobs", std::vector(surveyed, 2.0)});

    std::vector<Job> all;
    std::vector<double> years;
    for (int year = 2021; all.size() < records; ++year) {
        replace(all.empty() ? 0.6 : 0.15);
        all.insert(all.end(), jobs.begin(), jobs.end());
        all.resize(std::min(all.size(), records));
        years.resize(all.size(), year);
    }
    std::vector<Column> columns = tableOf(all, blocks).columns();
    columns.insert(columns.begin(), {"year", std::move(years)});

    const QStringList known{"year", "work", "age"};
    Plan plan{.columns = {.items = {"home"}, .keep = known, .publicColumns = known}, .method = "commuting"};
    plan.settings.column = {{"year", "year"}, {"work", "work"}, {"home", "home"}};
    plan.settings.columns = {{"strata", {"age"}}};
    plan.settings.files = {{"prior", {"prior.csv", prior}}, {"geography", {"geography.csv", geography}}};
    return {{.plan = plan, .data = Table(std::move(columns))}};
}

} // namespace semblance::sampling
