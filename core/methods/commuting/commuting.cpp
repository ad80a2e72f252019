#include "core/methods/commuting/commuting.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/methods/commuting/comparison.h"
#include "core/methods/commuting/draw.h"
#include "core/table/as_text.h"

namespace semblance::commuting {
namespace {

/// Each year as a number, by which blocks change.
std::vector<double> yearNumbers(const Jobs& jobs, const Design& design) {
    std::vector<double> years(jobs.years.size(), std::numeric_limits<double>::max());
    for (Row row = 0; design.changes.columnCount() > 0 && row < jobs.yearLabels.rowCount(); ++row) {
        bool isNumber = false;
        years[row] = jobs.yearLabels.column(design.year).textAt(row).toDouble(&isNumber);
        if (!isNumber) {
            throw Error(Tr::tr("Changes of blocks need years that are numbers, and \"%1\" has others.")
                            .arg(design.year));
        }
    }
    return years;
}

/// The rows follow the order of years, workplaces, strata and homes, not that of the data.
Table fileOf(const Jobs& jobs, const Design& design, const Geography& geography) {
    std::vector<Row> years;
    std::vector<Row> works;
    std::vector<Row> strata;
    std::vector<Row> homes;
    std::vector<double> counts;
    for (Row year = 0; year < jobs.years.size(); ++year) {
        for (const Flow& flow : jobs.years[year]) {
            const auto rows = design.count.isEmpty() ? static_cast<std::size_t>(flow.jobs) : 1;
            years.insert(years.end(), rows, year);
            works.insert(works.end(), rows, flow.work);
            strata.insert(strata.end(), rows, flow.stratum);
            homes.insert(homes.end(), rows, flow.home);
            counts.push_back(flow.jobs);
        }
    }
    Table file = jobs.strataLabels.take(strata);
    file.set(geography.layers().front().take(works).renamed(design.work));
    file.set(geography.layers().front().take(homes).renamed(design.home));
    if (!design.year.isEmpty()) {
        file.set(jobs.yearLabels.column(design.year).take(years));
    }
    if (!design.count.isEmpty()) {
        file.set({design.count, std::move(counts)});
    }
    return file;
}

} // namespace

MethodInfo Commuting::info() const {
    return {.name = methodName,
            .title = Tr::tr("Commuting flows"),
            .purpose =
                Tr::tr("Synthetic homes for the workers of each workplace, year by year, with a formal "
                       "guarantee. Counts of jobs by workplace and stratum are not protected."),
            .settings = settingSpecs(),
            .takesText = true,
            .keepsGaps = true};
}

void Commuting::complete(Study& study) const {
    const Design design = readDesign(study.plan);
    Roles& roles = study.plan.columns;
    roles = {.items = {design.home, design.count},
             .keep = design.publicColumns(),
             .publicColumns = roles.publicColumns};
    roles.items.removeAll(QString());
    // Whether the homes happen to read as numbers is confidential, and must not shape the output.
    for (const QString& name : {design.work, design.home}) {
        if (const qsizetype index = indexOfName(study.data.names(), name); index >= 0) {
            study.data.set(asText(study.data.columns()[index]));
        }
    }
}

Output Commuting::run(const Problem& problem, std::uint64_t seed, const Task& task) const {
    const NoiseKey key = problem.seedGiven ? NoiseKey(seed) : NoiseKey();
    const Design design = readDesign(problem.study.plan);
    if (problem.releasedColumns().size() != design.publicColumns().size() + problem.roles.items.size()) {
        throw Error(
            Tr::tr("The rules use a column that commuting does not release. Switch those rules off."));
    }
    task.report({Tr::tr("Reading the geography"), 0});
    const Geography geography(design, problem.data().column(design.work));
    const Jobs confidential = readJobs(problem.data(), design, geography);
    const std::size_t yearCount = confidential.years.size();
    if (std::cmp_less_equal(yearCount, design.priorYears)) {
        throw Error(Tr::tr("prior_years leaves none of the %1 years to release.").arg(yearCount));
    }
    const std::vector<double> years = yearNumbers(confidential, design);
    auto [flows, strata] = readPrior(design, geography, confidential);

    Output output{.items = problem.roles.items, .privacy = newGuarantee(problem.seedGiven)};
    output.privacy->epsilon = epsilonOf(confidential, design);
    std::vector synthetic(design.implicates, Jobs{std::vector<Flows>(yearCount), confidential.yearLabels,
                                                  confidential.strataLabels});
    Flows lastYear;
    for (std::size_t year = 0; year < yearCount; ++year) {
        task.report({Tr::tr("Drawing homes"),
                     0.1 + 0.8 * static_cast<double>(year) / static_cast<double>(yearCount)});
        const double after = year == 0 ? std::numeric_limits<double>::lowest() : years[year - 1];
        flows = withChanges(std::move(flows), design, geography, after, years[year]);
        const Flows carried = withChanges(std::move(lastYear), design, geography, after, years[year]);
        const Prior prior(design, geography, flows, strata, carried);
        const auto draw = [&](std::size_t implicate) {
            return drawYear(confidential.years[year], prior, design, geography, {key, {year, implicate}},
                            task);
        };
        lastYear = draw(0);
        for (std::size_t index = 0;
             std::cmp_greater_equal(year, design.priorYears) && index < synthetic.size(); ++index) {
            synthetic[index].years[year] = index == 0 ? lastYear : draw(index);
        }
    }

    task.report({Tr::tr("Adding up areas"), 0.9});
    output.tables = areaTables(synthetic.front(), geography);
    std::ranges::move(comparisonTables(confidential, synthetic.front(), geography),
                      std::back_inserter(output.tables));
    for (const Jobs& jobs : synthetic) {
        task.throwIfCancelled();
        output.synthetic.push_back({1, static_cast<int>(output.synthetic.size()) + 1,
                                    fileOf(jobs, design, geography).select(problem.releasedColumns())});
    }
    if (problem.seedGiven) {
        output.notes.append(seededNote());
    }
    return output;
}

} // namespace semblance::commuting
