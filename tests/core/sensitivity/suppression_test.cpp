#include "core/edits/linear_program.h"
#include "core/sensitivity/suppression.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <array>

namespace semblance::test {

class SuppressionTest : public QObject {
    Q_OBJECT

    static Table randomState(std::uint64_t seed) {
        Random random(seed);
        std::array<QStringList, 4> codes;
        std::vector<double> values;
        while (values.size() < 220) {
            const auto county = int(9 * std::pow(random.uniform(), 2));
            const auto industry = int(12 * std::pow(random.uniform(), 2));
            codes[0] << QString::number(county / 3);
            codes[1] << QString::number(county);
            codes[2] << QString::number(industry / 4);
            codes[3] << QString::number(industry);
            values.push_back(std::rint(std::exp(2 + 1.7 * random.normal())));
        }
        return Table({Column::fromTexts("region", codes[0]),
                      Column::fromTexts("county", codes[1]),
                      Column::fromTexts("sector", codes[2]),
                      Column::fromTexts("naics", codes[3]),
                      {"jobs", values}});
    }

    /// The attacker's own program, over establishments instead of cells and sums.
    static double limitOf(const CrossTable& table, const std::vector<CellRisk>& risks,
                          const std::vector<bool>& hidden, std::size_t target, double direction) {
        LinearProgram program{std::vector<LinearProgram::Variable>(220, {.lower = 0})};
        for (std::size_t cell = 0; cell < risks.size(); ++cell) {
            LinearProgram::Range range{{}, risks[cell].value, risks[cell].value};
            for (const Row row : table.cells[cell].rows) {
                range.terms.push_back({int(row), 1});
                program.variables[row].cost -= cell == target ? direction : 0;
            }
            if (!hidden[cell]) {
                program.ranges.push_back(range);
            }
        }
        const LinearProgram::Solution solution = program.solve();
        return solution.status == LinearProgram::Status::Unbounded ? unlimited : -direction * solution.cost;
    }

private Q_SLOTS:
    void protectionIsWhatTheRulesLack() {
        QCOMPARE(protectionOf(std::vector{5.0, 5.0, 5.0}, {}), 0);
        QCOMPARE(protectionOf(std::vector{100.0, 90.0, 6.0, 1.0}, {.dominantPercent = 100}), 3);
        QCOMPARE(protectionOf(std::vector{50.0, 40.0, 10.0}, {.dominantPercent = 75}), 20);
    }

    void aCompanyCountsOnce() {
        const Table data = tableOfCsv("county,jobs\na,5\na,5\na,5\n");
        const CrossTable table = crossTable(data, {"county"}, {});
        const std::span<const double> jobs = data.column("jobs").numbers();
        QVERIFY(cellRisks(table, jobs, {}, {})[1].sensitivity == Sensitivity::Safe);
        QVERIFY(cellRisks(table, jobs, std::array{0U, 0U, 1U}, {})[1].sensitivity == Sensitivity::Threshold);
    }

    void noHiddenCellCanBeRecovered() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Table data = randomState(seed);
            const CrossTable table = crossTable(data, {"region", "county"}, {"sector", "naics"});
            const auto risks = cellRisks(table, data.column("jobs").numbers(), {}, {});
            const std::vector<bool> hidden = suppress(table, risks);
            const std::vector<CellAudit> audits = audit(table, risks, hidden);
            const auto safe = std::ranges::count(risks, Sensitivity::Safe, &CellRisk::sensitivity);
            QVERIFY(std::ranges::count(hidden, false) > safe / 4);
            for (std::size_t cell = 0; cell < risks.size(); ++cell) {
                const CellRisk& risk = risks[cell];
                QVERIFY(!audits[cell].exposed && (hidden[cell] || risk.sensitivity == Sensitivity::Safe));
                if (hidden[cell]) {
                    const double low = limitOf(table, risks, hidden, cell, -1);
                    const double high = limitOf(table, risks, hidden, cell, 1);
                    QVERIFY(std::abs(audits[cell].low - low) < 1e-6);
                    QVERIFY(audits[cell].high == high || std::abs(audits[cell].high - high) < 1e-6);
                    QVERIFY(std::min(risk.value - low, high - risk.value) > risk.protection - 1e-6);
                }
            }
        }
    }

    void theAuditSeesThroughAWeakPattern() {
        // Two cells are hidden in each row and column, but the partners are too small to protect the large
        // one.
        const Table data = tableOfCsv("county,naics,jobs\na,x,100\na,y,2\nb,x,3\nb,y,4\n");
        const CrossTable table = crossTable(data, {"county"}, {"naics"});
        const auto risks = cellRisks(table, data.column("jobs").numbers(), {}, {});
        std::vector<bool> hidden;
        std::ranges::transform(table.cells, std::back_inserter(hidden), &CrossTable::Cell::isFinest);
        const CellAudit large = audit(table, risks, hidden)[5];
        QCOMPARE(risks[5].value, 100);
        QCOMPARE(std::pair(large.low, large.high), std::pair(96.0, 102.0));
        QVERIFY(large.exposed);

        const Table state = randomState(1);
        const CrossTable whole = crossTable(state, {"county"}, {"sector", "naics"});
        const auto wholeRisks = cellRisks(whole, state.column("jobs").numbers(), {}, {});
        hidden.clear();
        std::ranges::transform(wholeRisks, std::back_inserter(hidden),
                               [](const CellRisk& risk) { return risk.protection > 0; });
        QVERIFY(std::ranges::any_of(audit(whole, wholeRisks, hidden), &CellAudit::exposed));
    }
};

SEMBLANCE_TEST(SuppressionTest)

} // namespace semblance::test

#include "suppression_test.moc"
