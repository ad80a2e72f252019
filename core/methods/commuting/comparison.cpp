#include "core/methods/commuting/comparison.h"

#include "core/base/parallel.h"
#include "core/table/unit.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace semblance::commuting {
namespace {

/// A table that grows by rows: a year, areas of one layer, and numbers.
class Rows {
public:
    Rows(QStringList areas, QStringList numbers)
        : m_areaNames(std::move(areas)), m_numberNames(std::move(numbers)), m_areas(m_areaNames.size()),
          m_numbers(m_numberNames.size()) {}

    void add(Row year, std::initializer_list<std::uint32_t> areas, std::initializer_list<double> numbers) {
        m_years.push_back(year);
        for (std::size_t index = 0; index < areas.size(); ++index) {
            m_areas[index].push_back(static_cast<std::int32_t>(areas.begin()[index]) - 1);
        }
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            m_numbers[index].push_back(numbers.begin()[index]);
        }
    }

    Table take(const Jobs& jobs, const Column& layer) {
        Table table = jobs.yearLabels.take(m_years);
        for (int index = 0; index < m_areaNames.size(); ++index) {
            table.set({m_areaNames[index], std::move(m_areas[index]), layer.labels()});
        }
        for (int index = 0; index < m_numberNames.size(); ++index) {
            table.set({m_numberNames[index], std::move(m_numbers[index])});
        }
        return table;
    }

private:
    QStringList m_areaNames;
    QStringList m_numberNames;
    std::vector<Row> m_years;
    std::vector<std::vector<std::int32_t>> m_areas;
    std::vector<std::vector<double>> m_numbers;
};

std::uint32_t areaOf(const Column& layer, Block block) {
    return layer.codes()[block] + 1;
}

void addDivergences(Row year, const Flows& original, const Flows& synthetic, const Geography& geography,
                    const Column& layer, Rows& rows) {
    std::vector<double> excess(layer.labels().size() + 1);
    for (Block work = 0; work < geography.size(); ++work) {
        const std::span<const Flow> real = flowsOf(original, work, work + 1);
        double jobs = 0;
        for (const Flow& flow : real) {
            excess[areaOf(layer, flow.home)] += flow.jobs;
            jobs += flow.jobs;
        }
        const std::span<const Flow> drawn = flowsOf(synthetic, work, work + 1);
        std::ranges::for_each(drawn,
                              [&](const Flow& flow) { excess[areaOf(layer, flow.home)] -= flow.jobs; });
        double apart = 0;
        for (const Flow& flow : std::array{real, drawn} | std::views::join) {
            apart += std::abs(std::exchange(excess[areaOf(layer, flow.home)], 0));
        }
        if (jobs > 0) {
            rows.add(year, {areaOf(geography.layers().front(), work)},
                     {jobs, Unit(1e-4).round(apart / 2 / jobs)});
        }
    }
}

} // namespace

Flows aggregate(std::span<const Flow> flows, const Column& layer) {
    Flows areas(flows.size());
    std::ranges::transform(flows, areas.begin(), [&](const Flow& flow) {
        return Flow{areaOf(layer, flow.work), 0, areaOf(layer, flow.home), flow.jobs};
    });
    return tidied(std::move(areas));
}

std::vector<double> homeTotals(const Flows& flows, const Column& layer, const std::vector<bool>& worksIn) {
    std::vector<double> totals(layer.labels().size() + 1);
    for (const Flow& flow : flows) {
        totals[areaOf(layer, flow.home)] += worksIn[flow.work] ? flow.jobs : 0;
    }
    return totals;
}

double divergence(std::span<const double> original, std::span<const double> synthetic) {
    const double apart = std::inner_product(original.begin(), original.end(), synthetic.begin(), 0.0,
                                            std::plus(), [](double a, double b) { return std::abs(a - b); });
    return apart / 2 / std::accumulate(original.begin(), original.end(), 0.0);
}

std::vector<double> commuteDistances(const Flows& flows, const Geography& geography,
                                     const std::vector<bool>& worksIn) {
    std::vector<std::pair<float, float>> commutes;
    double jobs = 0;
    double travelled = 0;
    for (const Flow& flow : flows) {
        const double east = geography.x(flow.work) - geography.x(flow.home);
        const double north = geography.y(flow.work) - geography.y(flow.home);
        if (const double distance = std::sqrt(east * east + north * north);
            worksIn[flow.work] && !isGap(distance)) {
            commutes.emplace_back(distance, flow.jobs);
            jobs += flow.jobs;
            travelled += flow.jobs * distance;
        }
    }
    std::ranges::sort(commutes, {}, &std::pair<float, float>::first);
    std::vector<double> distances;
    double passed = 0;
    for (const auto& [distance, count] : commutes) {
        passed += count;
        distances.resize(std::min(9, static_cast<int>(10 * passed / jobs)), distance);
    }
    if (jobs > 0) {
        distances.push_back(travelled / jobs);
    }
    return distances;
}

std::vector<ExtraTable> areaTables(const Jobs& synthetic, const Geography& geography) {
    std::vector<ExtraTable> tables(geography.layers().size() - 1);
    parallelFor(tables.size(), [&](std::size_t index) {
        const Column& layer = geography.layers()[index + 1];
        Rows rows({"work", "home"}, {"jobs"});
        for (Row year = 0; year < synthetic.years.size(); ++year) {
            for (const Flow& flow : aggregate(synthetic.years[year], layer)) {
                rows.add(year, {flow.work, flow.home}, {flow.jobs});
            }
        }
        // The name becomes a file's, and the number keeps it distinct.
        const QString name = layer.name().left(40).replace(QRegularExpression("[^A-Za-z0-9]"), "_");
        tables[index] = {QString("flows_%1_%2").arg(index + 1).arg(name), true, rows.take(synthetic, layer)};
    });
    return tables;
}

std::vector<ExtraTable> comparisonTables(const Jobs& original, const Jobs& synthetic,
                                         const Geography& geography) {
    const Column& layer = geography.layers()[geography.hasTracts() ? 1 : 0];
    const std::vector everywhere(geography.size(), true);
    Rows homes({"home"}, {"original", "synthetic"});
    Rows distances({}, {"percentile", "original", "synthetic"});
    Rows workplaces({"work"}, {"jobs", "divergence"});
    for (Row year = 0; year < original.years.size(); ++year) {
        const std::array files{&original.years[year], &synthetic.years[year]};
        if (files[1]->empty()) {
            continue;
        }
        std::array<std::vector<double>, 2> totals;
        std::array<std::vector<double>, 2> tenths;
        parallelFor(files.size(), [&](std::size_t file) {
            totals.at(file) = homeTotals(*files.at(file), layer, everywhere);
            tenths.at(file) = commuteDistances(*files.at(file), geography, everywhere);
        });
        for (std::uint32_t area = 0; area < totals[0].size(); ++area) {
            if (totals[0][area] + totals[1][area] > 0) {
                homes.add(year, {area}, {totals[0][area], totals[1][area]});
            }
        }
        for (std::size_t tenth = 1; tenth < std::min(tenths[0].size(), tenths[1].size()); ++tenth) {
            distances.add(year, {},
                          {10 * static_cast<double>(tenth), Unit(1e-4).round(tenths[0][tenth - 1]),
                           Unit(1e-4).round(tenths[1][tenth - 1])});
        }
        addDivergences(year, *files[0], *files[1], geography, layer, workplaces);
    }
    std::vector<ExtraTable> tables{
        {"home_totals", false, homes.take(original, layer)},
        {"divergence", false, workplaces.take(original, geography.layers().front())}};
    if (geography.hasPlaces()) {
        tables.push_back({"distances", false, distances.take(original, layer)});
    }
    return tables;
}

} // namespace semblance::commuting
