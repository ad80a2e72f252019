#include "core/edits/check.h"

#include "core/base/stretches.h"
#include "core/edits/screen.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace semblance {
namespace {

/// Records that one thread takes at a time.
constexpr std::size_t chunkSize = 32768;
/// Records that are judged together: their items stay in the cache while every edit reads them.
constexpr std::size_t blockSize = 256;

using Verdicts = std::array<Verdict, blockSize>;

struct Tally {
    std::vector<std::size_t> undetermined;
    std::vector<std::vector<Row>> failingRows;
};

class BlockChecker {
public:
    BlockChecker(std::span<const double* const> columns, Tally& tally, std::span<Verdict> verdicts)
        : m_columns(columns), m_tally(tally), m_verdicts(verdicts), m_values(columns.size()),
          m_gathered(columns.size() * blockSize), m_record(columns.size()) {}

    void check(const EditSystem& system, std::span<const Row> rows) {
        m_size = rows.size();
        gather(rows);
        Verdicts worst{};
        auto edit = system.edits.begin();
        auto undecided = system.undecidedRules.begin();
        while (edit != system.edits.end() || undecided != system.undecidedRules.end()) {
            const bool open = undecided != system.undecidedRules.end() &&
                              (edit == system.edits.end() || *undecided <= edit->rule);
            const int rule = open ? *undecided++ : edit->rule;
            m_rule.fill(open ? Verdict::Undetermined : Verdict::Pass);
            for (; edit != system.edits.end() && edit->rule == rule; ++edit) {
                judge(*edit);
            }
            count(rule, rows, worst);
        }
        for (std::size_t at = 0; at < m_size; ++at) {
            m_verdicts[rows[at]] = worst[at];
        }
    }

private:
    void gather(std::span<const Row> rows) {
        const bool adjacent = rows.back() - rows.front() + 1 == rows.size();
        for (std::size_t item = 0; item < m_columns.size(); ++item) {
            const double* column = m_columns[item];
            double* copy = &m_gathered[item * blockSize];
            m_values[item] = adjacent ? column + rows.front() : copy;
            if (!adjacent) {
                std::ranges::transform(rows, copy, [column](Row row) { return column[row]; });
            }
        }
    }

    void judge(const Edit& edit) {
        const Constraint& constraint = edit.constraint;
        std::array<std::uint32_t, blockSize> doubtful;
        for (const std::size_t at :
             std::span(doubtful).first(screen(constraint, m_values, m_size, doubtful.data()))) {
            const Verdict verdict = constraint.checkWith([&](int item) { return m_values[item][at]; });
            m_rule[at] = std::max(m_rule[at],
                                  edit.guard && verdict != Verdict::Pass ? edit.check(record(at)) : verdict);
        }
    }

    std::span<const double> record(std::size_t at) {
        std::ranges::transform(m_values, m_record.begin(), [at](const double* values) { return values[at]; });
        return m_record;
    }

    void count(int rule, std::span<const Row> rows, Verdicts& worst) {
        const std::size_t size = m_size;
        std::uint16_t undetermined = 0;
        std::uint16_t failing = 0;
        for (std::size_t at = 0; at < size; ++at) {
            worst[at] = std::max(worst[at], m_rule[at]);
            undetermined += m_rule[at] == Verdict::Undetermined ? 1 : 0;
            failing += m_rule[at] == Verdict::Fail ? 1 : 0;
        }
        m_tally.undetermined[rule] += undetermined;
        for (std::size_t at = 0; failing > 0; ++at) {
            if (m_rule[at] == Verdict::Fail) {
                m_tally.failingRows[rule].push_back(rows[at]);
                --failing;
            }
        }
    }

    std::span<const double* const> m_columns;
    Tally& m_tally;
    std::span<Verdict> m_verdicts;
    std::vector<const double*> m_values; ///< by item, those of this block
    std::vector<double> m_gathered;
    std::vector<double> m_record;
    Verdicts m_rule{};
    std::size_t m_size = 0;
};

void checkChunk(const BoundRules& bound, Row first, Row end, BlockChecker& checker) {
    std::vector<std::size_t> next(bound.systems.size() + 1);
    for (Row row = first; row < end; ++row) {
        ++next[bound.systemOf[row] + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Row> rows(end - first);
    for (Row row = first; row < end; ++row) {
        rows[next[bound.systemOf[row]]++] = row;
    }
    std::size_t at = 0;
    for (std::size_t system = 0; system < bound.systems.size(); ++system) {
        while (at < next[system]) {
            const std::size_t size = std::min(blockSize, next[system] - at);
            checker.check(bound.systems[system], std::span(rows).subspan(at, size));
            at += size;
        }
    }
}

} // namespace

CheckResult checkRecords(const RuleSet& rules, const BoundRules& bound, const Table& data,
                         const ItemList& items, const Task& task) {
    const std::vector<const double*> columns = numbersOf(data, items.names);
    const std::size_t records = data.rowCount();
    const std::size_t ruleCount = rules.rules.size();
    CheckResult result{{},
                       std::vector<Verdict>(records),
                       std::vector<VerdictCounts>(ruleCount),
                       std::vector<std::vector<Row>>(ruleCount)};
    const auto tallyOf = [&](std::size_t first, std::size_t end) {
        task.throwIfCancelled();
        Tally tally{std::vector<std::size_t>(ruleCount), std::vector<std::vector<Row>>(ruleCount)};
        BlockChecker checker(columns, tally, result.verdicts);
        checkChunk(bound, first, end, checker);
        if (bound.systems.size() > 1) {
            std::ranges::for_each(tally.failingRows, [](std::vector<Row>& rows) { std::ranges::sort(rows); });
        }
        return tally;
    };
    const std::vector<Tally> tallies = mapStretches(records, tallyOf, chunkSize);
    for (std::size_t rule = 0; rule < ruleCount; ++rule) {
        VerdictCounts& counts = result.rules[rule];
        std::vector<Row>& failing = result.failingRows[rule];
        for (const Tally& tally : tallies) {
            counts.undetermined += tally.undetermined[rule];
            failing.insert(failing.end(), tally.failingRows[rule].begin(), tally.failingRows[rule].end());
        }
        counts.failing = failing.size();
        counts.passing = rules.rules[rule].enabled ? records - counts.failing - counts.undetermined : 0;
    }
    result.records.failing = std::ranges::count(result.verdicts, Verdict::Fail);
    result.records.undetermined = std::ranges::count(result.verdicts, Verdict::Undetermined);
    result.records.passing = records - result.records.failing - result.records.undetermined;
    return result;
}

} // namespace semblance
