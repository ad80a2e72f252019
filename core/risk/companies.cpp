#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/risk/records.h"
#include "core/stats/median.h"
#include "core/stats/random.h"
#include "core/utility/values.h"

#include <bitset>
#include <numeric>
#include <ranges>
#include <set>

namespace semblance {
namespace {

constexpr std::size_t splits = 64;
/// Among this many companies, each half of a split nearly always has its two largest.
constexpr std::size_t leaders = 16;

struct Company {
    double value = 0;
    std::uint32_t number = 0;
};

/// The total of some values, with the two that are largest in size.
struct Top {
    double total = 0;
    double first = 0;
    double second = 0;

    void add(double value, double weight = 1) {
        total += isGap(value * weight) ? 0 : value * weight;
        if (std::abs(value) > std::abs(first)) {
            second = std::exchange(first, value);
        } else if (std::abs(value) > std::abs(second)) {
            second = value;
        }
    }

    bool standsOut(double share) const { return std::abs(second - first) > share * std::abs(first); }
};

PooledErrors pooledErrors(std::vector<double> estimates, double truth) {
    std::ranges::sort(estimates);
    double middle = estimates.front();
    for (double widest = 0; const std::size_t index : std::views::iota(std::size_t(1), estimates.size())) {
        if (const double width = estimates[index] - estimates[index - 1]; width > widest) {
            widest = width;
            middle = std::midpoint(estimates[index - 1], estimates[index]);
        }
    }
    const double mean = std::accumulate(estimates.begin(), estimates.end(), 0.0) / double(estimates.size());
    return {mean / truth - 1, medianOf(std::move(estimates)) / truth - 1, middle / truth - 1};
}

/// For each split of the companies, the error with which one half estimates the largest of the other; a gap
/// if that does not stand out.
using SplitErrors = std::array<double, splits>;

SplitErrors splitErrors(std::span<const Company> largest, double share) {
    std::array<std::array<Top, 2>, splits> halves{};
    for (const Company& company : largest) {
        const std::bitset<splits> sides = Random(riskSeed, {company.number}).bits();
        for (std::size_t split = 0; split < splits; ++split) {
            halves[split][sides[split] ? 1 : 0].add(company.value);
        }
    }
    SplitErrors errors{};
    std::ranges::transform(halves, errors.begin(), [share](const std::array<Top, 2>& pair) {
        const auto& [own, other] = pair;
        const double subtraction = other.first + other.second - own.second;
        return own.standsOut(share)
                   ? std::min(std::abs(other.first / own.first - 1), std::abs(subtraction / own.first - 1))
                   : gap;
    });
    return errors;
}

/// One item in one cell.
struct Case {
    LargestCompany largest;
    SensitiveTotal total;
    SplitErrors splitErrors;
};

class Attacker {
public:
    Attacker(const ComparedFiles& files, const SensitivityRules& rules, const Table& published)
        : m_files(files), m_rules(rules), m_published(published),
          m_cells(files, {industryColumns(files.roles), files.roles.cells}),
          m_companyOf(companiesOf(files.reported, files.roles.company)),
          m_weights(weightsOf(files.reported, files.roles.weight)) {}

    std::vector<Case> attack(const QString& item) const {
        // The mean over the imputed files is the best guess at each true value.
        const std::span<const Table> originals = m_files.originals(Baseline::Imputed);
        std::vector<double> values(m_companyOf.size());
        for (const Table& table : originals) {
            std::ranges::transform(values, table.column(item).numbers(), values.begin(),
                                   [](double sum, double value) { return sum + (isGap(value) ? 0 : value); });
        }
        std::ranges::for_each(values, [&](double& sum) { sum /= double(originals.size()); });
        std::vector<double> sums(values.size());
        std::vector<Case> cases;
        for (std::size_t cell = 0; cell < m_cells.original.size(); ++cell) {
            double weighted = 0;
            for (const Row row : m_cells.original[cell]) {
                sums[m_companyOf[row]] += values[row];
                weighted += values[row] * m_weights[row];
            }
            std::vector<Company> companies;
            for (const Row row : m_cells.original[cell]) {
                if (const double sum = std::exchange(sums[m_companyOf[row]], 0); sum != 0) {
                    companies.push_back({sum, m_companyOf[row]});
                }
            }
            if (!companies.empty()) {
                cases.push_back(caseOf(item, cell, std::move(companies), weighted));
            }
        }
        return cases;
    }

private:
    std::vector<Row> rowsOf(std::size_t cell, std::span<const Company> companies) const {
        std::vector<Row> rows;
        for (const Company& company : companies) {
            std::ranges::copy_if(m_cells.original[cell], std::back_inserter(rows),
                                 [&](Row row) { return m_companyOf[row] == company.number; });
        }
        return rows;
    }

    /// The total that is published for just this cell, or a gap.
    double publishedTotal(const QString& item, std::size_t cell) const {
        const Column* totals = m_published.find(item);
        const QStringList& columns = m_cells.columns[cell];
        if (totals == nullptr || !totals->isNumber() ||
            std::ranges::any_of(m_files.roles.cells, [&](const QString& name) {
                return columns.contains(name) != (m_published.find(name) != nullptr);
            })) {
            return gap;
        }
        const Row member = m_cells.original[cell].front();
        for (Row row = 0; row < totals->size(); ++row) {
            if (std::ranges::all_of(columns, [&](const QString& name) {
                    return m_published.column(name).textAt(row) ==
                           m_files.reported.column(name).textAt(member);
                })) {
                return totals->numbers()[row];
            }
        }
        return gap;
    }

    Case caseOf(const QString& item, std::size_t cell, std::vector<Company> companies, double total) const {
        const double share = m_rules.percent / 100;
        const auto end = companies.begin() + std::ptrdiff_t(std::min(leaders, companies.size()));
        std::ranges::partial_sort(companies, end, std::greater(),
                                  [](const Company& company) { return std::abs(company.value); });
        const std::span<const Company> largest(companies.begin(), end);
        const Top real{total, largest[0].value, largest.size() > 1 ? largest[1].value : 0};

        const double published = publishedTotal(item, cell);
        std::vector<double> subtractions;
        std::vector<double> maxima;
        Mean syntheticTotal;
        for (std::size_t file = 0; file < m_files.synthetic.size(); ++file) {
            const std::span<const double> values = m_files.synthetic[file].table.column(item).numbers();
            const Column* weights = m_files.synthetic[file].table.find(m_files.roles.weight);
            Top top;
            for (const Row row : m_cells.synthetic[file][cell]) {
                top.add(values[row], weights != nullptr ? weights->numbers()[row] : 1);
            }
            const double expanded = top.total * m_files.expansion[file];
            const double known = isGap(published) ? expanded : published;
            subtractions.push_back(known - real.second - (expanded - top.first - top.second));
            maxima.push_back(top.first);
            syntheticTotal.add(expanded);
        }
        const QString& label = m_cells.labels[qsizetype(cell)];
        Case result{{item, label, rowsOf(cell, largest.first(1)), real.first, real.second,
                     pooledErrors(subtractions, real.first), pooledErrors(maxima, real.first),
                     real.standsOut(share)},
                    {item, label},
                    splitErrors(largest, share)};

        auto contributions =
            companies | std::views::transform(&Company::value) | std::ranges::to<std::vector<double>>();
        if (const Sensitivity found = sensitivityOf(contributions, m_rules); found != Sensitivity::Safe) {
            result.total = {item,
                            label,
                            found,
                            companies.size(),
                            rowsOf(cell, largest.first(std::min<std::size_t>(2, largest.size()))),
                            total,
                            syntheticTotal.value(),
                            (syntheticTotal.value() - total) / std::abs(real.first)};
        }
        return result;
    }

    const ComparedFiles& m_files;
    SensitivityRules m_rules;
    const Table& m_published;
    CellRows m_cells;
    std::vector<std::uint32_t> m_companyOf;
    std::vector<double> m_weights;
};

LargestCompanies::Level levelOf(const std::vector<Case>& all, bool ofWholeFile, double percent) {
    constexpr std::size_t manyLeaders = 20;
    auto cases = all | std::views::filter(
                           [&](const Case& each) { return each.largest.cell.isEmpty() == ofWholeFile; });
    std::set<Row> leading;
    for (const Case& each : cases) {
        if (each.largest.standsOut) {
            leading.insert(each.largest.rows.front());
        }
    }
    LargestCompanies::Level level{leading.size() < manyLeaders ? percent / 4 : percent};
    const auto add = [reach = level.percent / 100](Matches::Count& count, double error) {
        count.trials += isGap(error) ? 0 : 1;
        count.hits += error < reach ? 1 : 0;
    };
    std::array<Matches::Count, splits> counts{};
    for (const Case& each : cases) {
        add(level.count, each.largest.standsOut ? each.largest.leastError() : gap);
        for (std::size_t split = 0; split < splits; ++split) {
            add(counts[split], each.splitErrors[split]);
        }
    }
    std::array<double, splits> shares{};
    std::ranges::transform(counts, shares.begin(),
                           [](const Matches::Count& count) { return count.trials > 0 ? count.share() : 0; });
    std::ranges::sort(shares);
    level.chance = shares[splits * 9 / 10];
    return level;
}

} // namespace

double PooledErrors::least() const {
    return std::ranges::min({mean, median, widestGap}, {}, [](double error) { return std::abs(error); });
}

double LargestCompany::leastError() const {
    return std::min(std::abs(subtraction.least()), std::abs(maximum.least()));
}

std::pair<LargestCompanies, SensitiveCells> measureCompanies(const ComparedFiles& files,
                                                             const SensitivityRules& rules,
                                                             const Table& publishedTotals, const Task& task) {
    const QStringList items = numericItems(files);
    const Attacker attacker(files, rules, publishedTotals);
    std::vector<std::vector<Case>> byItem(items.size());
    parallelFor(byItem.size(), [&](std::size_t item) {
        task.throwIfCancelled();
        byItem[item] = attacker.attack(items[qsizetype(item)]);
    });
    std::vector<Case> cases;
    std::ranges::move(byItem | std::views::join, std::back_inserter(cases));
    if (cases.empty()) {
        const QString reason = Tr::tr("No synthesized item is an amount.");
        return {{.reason = reason}, {.reason = reason}};
    }
    LargestCompanies largest{levelOf(cases, true, rules.percent), levelOf(cases, false, rules.percent)};
    SensitiveCells cells{.totals = cases.size()};
    for (Case& each : cases) {
        largest.cases.push_back(std::move(each.largest));
        if (each.total.sensitivity != Sensitivity::Safe) {
            ++cells.sensitive;
            cells.reproduced += std::abs(each.total.error) < rules.percent / 500 ? 1 : 0;
            cells.cases.push_back(std::move(each.total));
        }
    }
    keepWorst(largest.cases,
              [](const LargestCompany& each) { return std::pair(!each.standsOut, each.leastError()); });
    keepWorst(cells.cases, [](const SensitiveTotal& each) { return std::abs(each.error); });
    return {largest, cells};
}

} // namespace semblance
