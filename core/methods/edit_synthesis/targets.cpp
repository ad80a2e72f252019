#include "core/methods/edit_synthesis/targets.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/sensitivity/rules.h"

#include <map>
#include <numeric>

namespace semblance::edit_synthesis {
namespace {

using Status = CalibrationReport::Status;

/// Matching every total of fewer companies than this comes close to copying them.
constexpr std::size_t leastCalibrated = 10;

/// No synthetic record stands for such a company, so matching its share of a total would inflate all the
/// others, and show its size.
bool hasGiant(std::vector<double>& contributions) {
    constexpr double timesSecond = 10;
    constexpr double leastShare = 0.2;
    std::ranges::partial_sort(contributions, contributions.begin() + 2, std::greater());
    return contributions[0] > timesSecond * contributions[1] &&
           contributions[0] > leastShare * std::accumulate(contributions.begin(), contributions.end(), 0.0);
}

bool isSensitive(const Frame& frame, std::vector<Row> rows, std::span<const Imputation> imputations,
                 const Task& task, bool isPublished = false) {
    if (!frame.hasCompanies(rows, leastCalibrated)) {
        return true;
    }
    std::ranges::sort(rows, {}, [&](Row row) { return frame.companyOf[row]; });
    std::vector<double> contributions;
    for (const Imputation& imputation : imputations) {
        for (const std::vector<double>& item : imputation.items) {
            task.throwIfCancelled();
            contributions.clear();
            for (std::size_t index = 0; index < rows.size(); ++index) {
                const Row row = rows[index];
                if (index == 0 || frame.companyOf[row] != frame.companyOf[rows[index - 1]]) {
                    contributions.push_back(0);
                }
                contributions.back() += isGap(item[row]) ? 0 : std::abs(item[row]);
            }
            if (sensitivityOf(contributions, {}) != Sensitivity::Safe ||
                (!isPublished && hasGiant(contributions))) {
                return true;
            }
        }
    }
    return false;
}

/// One target for each row of the published table.
std::vector<Target> publishedTargets(const Frame& frame) {
    const Problem& problem = frame.problem;
    const Table& table = problem.study.totals;
    QStringList keys;
    for (const Column& column : table.columns()) {
        if (problem.roles.cells.contains(column.name())) {
            keys.append(column.name());
        } else if (!problem.items.names.contains(column.name())) {
            throw Error(
                Tr::tr("The published totals have a column \"%1\", which is neither a cell nor an item.")
                    .arg(column.name()));
        } else if (!column.isNumber()) {
            throw Error(
                Tr::tr("The published totals of \"%1\" are not all numbers. Leave a suppressed total empty.")
                    .arg(column.name()));
        }
    }
    std::map<QString, std::vector<std::size_t>> cellsByLabel;
    for (std::size_t cell = 0; cell < problem.cells.size(); ++cell) {
        cellsByLabel[groupLabel(problem.data(), keys, problem.cells.rows[cell].front())].push_back(cell);
    }
    std::vector<Target> targets;
    for (Row row = 0; row < table.rowCount(); ++row) {
        const QString label = groupLabel(table, keys, row);
        const auto found = cellsByLabel.find(label);
        if (found == cellsByLabel.end()) {
            throw Error(Tr::tr("Row %1 of the published totals (%2) matches no record.")
                            .arg(QString::number(row + 1), label));
        }
        if (found->second.empty()) {
            throw Error(Tr::tr("Row %1 of the published totals is for the same records as an earlier row. "
                               "Give each row the cell columns that tell them apart.")
                            .arg(row + 1));
        }
        Target& target = targets.emplace_back(
            Target{.cells = std::exchange(found->second, {}), .report = {.label = label, .published = true}});
        for (const QString& item : problem.items.names) {
            const Column* column = table.find(item);
            target.published.push_back(column != nullptr ? column->numbers()[row] : gap);
        }
    }
    return targets;
}

/// An agency publishes the totals over these targets. If those left uncalibrated are sensitive even
/// together, theirs would follow by subtraction, so the smallest calibrated ones join them.
void addComplements(std::vector<Target*> siblings, const Frame& frame,
                    std::span<const Imputation> imputations, const Task& task) {
    std::ranges::stable_sort(siblings, {}, [](const Target* target) { return target->rows.size(); });
    std::vector<Row> hidden;
    for (const Target* target : siblings) {
        if (!target->isCalibrated()) {
            hidden.insert(hidden.end(), target->rows.begin(), target->rows.end());
        }
    }
    for (Target* target : siblings) {
        if (!target->isCalibrated() || target->report.published) {
            continue;
        }
        if (hidden.empty() || !isSensitive(frame, hidden, imputations, task)) {
            return;
        }
        target->report.status = Status::Complement;
        hidden.insert(hidden.end(), target->rows.begin(), target->rows.end());
    }
}

} // namespace

std::vector<double> Target::totals(const Frame& frame, const Imputation& imputation) const {
    if (!published.empty()) {
        return published;
    }
    std::vector<double> sums;
    for (const std::vector<double>& item : imputation.items) {
        double sum = 0;
        for (const Row row : rows) {
            sum += frame.weight(row) * imputation.factors[row] * item[row];
        }
        sums.push_back(sum);
    }
    return sums;
}

std::vector<Target> listTargets(const Frame& frame) {
    const Problem& problem = frame.problem;
    std::vector<Target> targets = publishedTargets(frame);
    std::vector<bool> covered(problem.cells.size());
    for (const Target& target : targets) {
        std::ranges::for_each(target.cells, [&](std::size_t cell) { covered[cell] = true; });
    }
    for (std::size_t cell = 0; cell < covered.size(); ++cell) {
        if (!covered[cell]) {
            targets.push_back({.cells = {cell}, .report = {.label = problem.cellLabel(cell)}});
        }
    }
    for (Target& target : targets) {
        for (const std::size_t cell : target.cells) {
            target.rows.insert(target.rows.end(), problem.cells.rows[cell].begin(),
                               problem.cells.rows[cell].end());
        }
        if (target.report.label.isEmpty()) {
            target.report.label = Tr::tr("All records");
        }
    }
    return targets;
}

void excludeUnsafe(std::span<Target> targets, const Frame& frame, std::span<const Imputation> imputations,
                   const Task& task) {
    const Problem& problem = frame.problem;
    parallelFor(targets.size(), [&](std::size_t index) {
        Target& target = targets[index];
        if ((!target.report.published && !frame.hasCompanies(target.rows, leastForOwnFigures)) ||
            isSensitive(frame, target.rows, imputations, task, target.report.published)) {
            target.report.status = target.report.published ? Status::AlreadyDisclosed : Status::Sensitive;
        }
    });
    // The margins of the cell columns, from the finest to the whole file.
    QStringList margin = industryColumns(problem.roles);
    for (bool more = true; more; more = !margin.isEmpty(), margin = margin.mid(0, margin.size() - 1)) {
        std::map<QString, std::vector<Target*>> siblings;
        for (Target& target : targets) {
            siblings[groupLabel(problem.data(), margin, target.rows.front())].push_back(&target);
        }
        for (auto& [label, members] : siblings) {
            addComplements(std::move(members), frame, imputations, task);
        }
    }
}

} // namespace semblance::edit_synthesis
