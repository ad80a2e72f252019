#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/utility/values.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace semblance {
namespace {

constexpr std::size_t groups = 5;
using Codes = std::vector<std::uint32_t>;

/// Where the groups of a numeric column begin, after the first. `values` has no gaps, and is reordered.
std::vector<double> cutsOf(std::vector<double>& values) {
    std::vector<double> cuts;
    for (std::size_t at = 0; at < values.size() && cuts.size() <= groups; ++at) {
        if (!std::ranges::contains(cuts, values[at])) {
            cuts.push_back(values[at]);
        }
    }
    if (cuts.size() <= groups) {
        std::ranges::sort(cuts);
        return cuts;
    }
    const auto [least, most] = std::ranges::minmax(values);
    std::vector<double> quintiles;
    auto from = values.begin();
    for (std::size_t fifth = 1; fifth < groups; ++fifth) {
        // A quantile between two values cuts as the upper one does.
        const auto at = values.begin() + std::ptrdiff_t(((values.size() - 1) * fifth + groups - 1) / groups);
        std::nth_element(from, at, values.end());
        quintiles.push_back(*(from = at));
    }
    cuts.clear();
    std::ranges::unique_copy(quintiles, std::back_inserter(cuts));
    std::erase_if(cuts, [least, most](double cut) { return cut == least || cut == most; });
    if (cuts.size() < 2) {
        // Ties have swallowed the quintiles, as when most values are zero. Each tied value is then a group.
        cuts = quintiles;
        for (const double quintile : quintiles) {
            cuts.push_back(std::nextafter(quintile, most + 1));
        }
        std::ranges::sort(cuts);
    }
    return cuts;
}

/// How one column is sorted into levels.
class Levels {
public:
    Levels(const ComparedFiles& files, const std::vector<const Table*>& tables, const QString& column)
        : m_column(column) {
        if (!files.isNumeric(column)) {
            m_categories.emplace(tables, column);
            return;
        }
        std::vector<double> pooled;
        pooled.reserve(tables.size() * tables.back()->rowCount());
        for (const Table* table : tables) {
            std::ranges::remove_copy_if(table->column(column).numbers(), std::back_inserter(pooled), isGap);
        }
        m_cuts = cutsOf(pooled);
    }

    std::size_t size() const { return m_categories ? m_categories->size() : m_cuts.size() + 2; }

    Codes codes(const Table& table) const {
        if (m_categories) {
            return m_categories->codes(table);
        }
        Codes codes(table.rowCount());
        std::ranges::transform(table.column(m_column).numbers(), codes.begin(), [this](double value) {
            return std::uint32_t(
                isGap(value) ? size() - 1
                             : std::ranges::count_if(m_cuts, [value](double cut) { return cut <= value; }));
        });
        return codes;
    }

private:
    QString m_column;
    std::optional<Categories> m_categories;
    std::vector<double> m_cuts;
};

struct CodedFile {
    std::vector<Codes> columns;
    std::vector<double> weights; ///< they add up to the effective size

    CodedFile(const Table& table, const std::vector<std::optional<Levels>>& levels, const QString& weight)
        : columns(levels.size()), weights(weightsOf(table, weight)) {
        const double scale = effectiveSize(weights) / std::accumulate(weights.begin(), weights.end(), 0.0);
        std::ranges::transform(weights, weights.begin(), [scale](double each) { return each * scale; });
        parallelFor(levels.size(),
                    [&](std::size_t column) { columns[column] = levels[column]->codes(table); });
    }
};

/// Original and synthetic.
using Counts = std::array<double, 2>;

/// A column crossed with itself gives its one-way table.
std::vector<Counts> crossed(std::array<const CodedFile*, 2> files, std::size_t a, std::size_t b,
                            const std::vector<std::optional<Levels>>& levels) {
    const std::size_t stride = a == b ? 0 : levels[b]->size();
    const std::size_t size = a == b ? levels[a]->size() : levels[a]->size() * stride;
    const auto count = [&](auto& cells) {
        for (const std::size_t side : {0, 1}) {
            const CodedFile& file = *files[side];
            const std::uint32_t* first = file.columns[a].data();
            const std::uint32_t* second = file.columns[b].data();
            for (std::size_t row = 0; row < file.weights.size(); ++row) {
                cells[first[row] * stride + second[row]][side] += file.weights[row];
            }
        }
    };
    std::vector<Counts> cells;
    if (size <= 8 * (files[0]->weights.size() + files[1]->weights.size())) {
        cells.resize(size);
        count(cells);
    } else {
        std::unordered_map<std::size_t, Counts> sparse;
        count(sparse);
        std::ranges::transform(sparse, std::back_inserter(cells),
                               [](const auto& entry) { return entry.second; });
    }
    return cells;
}

/// Voas and Williamson's statistic and the likelihood ratio, as Raab, Nowok and Dibben (2021) give them.
TableFit fitOf(const std::vector<Counts>& cells) {
    Counts all{};
    Counts shared{};
    for (const auto [o, s] : cells) {
        all = {all[0] + o, all[1] + s};
        shared = o > 0 && s > 0 ? Counts{shared[0] + o, shared[1] + s} : shared;
    }
    if (all[0] == 0 || all[1] == 0) {
        return {};
    }
    const double c = all[1] / (all[0] + all[1]);
    TableFit fit{.vw = 0, .g = shared[0] > 0 ? 0 : gap, .df = -1};
    for (const auto [o, s] : cells) {
        if (o + s > 0) {
            const double difference = s - o * all[1] / all[0];
            fit.vw += difference * difference / (c * (o + s));
            fit.g += o > 0 && s > 0 ? 2 * s * std::log(s / shared[1] / (o / shared[0])) : 0;
            fit.df += 1;
        }
    }
    fit.sPMse = fit.df > 0 ? fit.vw / fit.df : gap;
    return fit;
}

} // namespace

std::vector<TableFit> compareTables(const ComparedFiles& files, Baseline baseline, const Task& task) {
    const auto width = std::size_t(files.columns.size());
    const std::vector<const Table*> tables = allTables(files, baseline);
    std::vector<std::optional<Levels>> levels(width);
    parallelFor(width, [&](std::size_t column) {
        task.throwIfCancelled();
        levels[column].emplace(files, tables, files.columns[qsizetype(column)]);
    });
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t a = 0; a < width; ++a) {
        pairs.emplace_back(a, a);
    }
    for (std::size_t a = 0; a < width; ++a) {
        for (std::size_t b = a + 1; b < width; ++b) {
            pairs.emplace_back(a, b);
        }
    }

    constexpr std::array figures{&TableFit::vw, &TableFit::g, &TableFit::df, &TableFit::sPMse};
    std::vector<std::array<Mean, figures.size()>> means(pairs.size());
    for (std::size_t index = 0; index < files.originals(baseline).size(); ++index) {
        const CodedFile original(*tables[index], levels, files.roles.weight);
        for (std::size_t file = 0; file < files.synthetic.size(); ++file) {
            if (files.originalOf(file, baseline) != index) {
                continue;
            }
            const CodedFile synthetic(files.synthetic[file].table, levels, files.roles.weight);
            parallelFor(pairs.size(), [&](std::size_t pair) {
                task.throwIfCancelled();
                const TableFit fit =
                    fitOf(crossed({&original, &synthetic}, pairs[pair].first, pairs[pair].second, levels));
                for (std::size_t figure = 0; figure < figures.size(); ++figure) {
                    means[pair][figure].add(fit.*figures[figure]);
                }
            });
        }
    }

    std::vector<TableFit> fits(pairs.size());
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        TableFit& fit = fits[pair];
        fit.columns = {files.columns[qsizetype(pairs[pair].first)],
                       files.columns[qsizetype(pairs[pair].second)]};
        fit.columns.removeDuplicates();
        for (std::size_t figure = 0; figure < figures.size(); ++figure) {
            fit.*figures[figure] = means[pair][figure].value();
        }
        fit.reason = isGap(fit.vw)      ? Tr::tr("The original or the synthetic files have no records here.")
                     : isGap(fit.sPMse) ? Tr::tr("All records are in one cell of the table.")
                     : isGap(fit.g)     ? Tr::tr("No cell has records of both files, so G is not defined.")
                                        : QString();
    }
    return fits;
}

} // namespace semblance
