#include "core/base/parallel.h"
#include "core/risk/record_space.h"
#include "core/risk/risk_json.h"
#include "tests/support/files.h"
#include "tests/support/populations.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace semblance::test {

class RiskTest : public QObject {
    Q_OBJECT

    static ComparedFiles filesOf(const QByteArray& original, const std::vector<QByteArray>& synthetic,
                                 const Roles& roles) {
        std::vector<Table> tables;
        std::ranges::transform(synthetic, std::back_inserter(tables),
                               [](const auto& text) { return tableOfCsv(text); });
        return compareFiles(runOf(tableOfCsv(original), tables, roles));
    }

    /// Keys: a has 3 originals, b 2, and c, d and e one each. The synthetic file has a, c and f once, b twice
    /// and d three times.
    static ComparedFiles keyedFiles() {
        return filesOf("k,t\na,x\na,x\na,y\nb,y\nb,y\nc,x\nd,y\ne,x\n",
                       {"k,t\na,x\nb,x\nb,y\nc,x\nd,x\nd,x\nd,x\nf,y\n"},
                       {.items = {"k", "t"}, .keys = {"k"}});
    }

private Q_SLOTS:
    void keysAreCountedByEnumeration() {
        const Uniqueness uniqueness = measureUniqueness(keyedFiles());
        QCOMPARE(uniqueness.original, 3.0 / 8);
        QCOMPARE(uniqueness.replicated, 1.0 / 8);
        QCOMPARE(uniqueness.matches.pooled().hits, 4);
        QCOMPARE(uniqueness.matches.heldOut.hits, 2);
        const Combinations combinations = countCombinations(keyedFiles());
        std::vector<double> counts;
        for (const CombinationCount& count : combinationCounts()) {
            counts.push_back(combinations.*count.field);
        }
        QCOMPARE(counts, (std::vector<double>{5, 5, 1, 1, 4, 4, 2, 1, 1, 1, 1}));
    }

    void attributionIsCountedByEnumeration() {
        const Attribution target = measureAttribution(keyedFiles()).targets.at(0);
        QCOMPARE(target.baseline, 0.5);
        QCOMPARE(target.disco, 3.0 / 8);
        QCOMPARE(target.tcap, 3.0 / 7);
        QCOMPARE(target.cap, 4.0 / 8);
        QCOMPARE(target.matches.pooled().share(), 1.0 / 4);
    }

    void theLargestCompanyIsEstimatedFromAllFiles() {
        const ComparedFiles files =
            filesOf("firm,v\n1,600\n1,400\n2,300\n3,50\n4,20\n",
                    {"v\n900\n200\n70\n", "v\n1300\n100\n10\n", "v\n950\n400\n5\n"}, {.company = "firm"});
        const auto [largest, cells] = measureCompanies(files, {});
        const LargestCompany& found = largest.cases.at(0);
        QCOMPARE(found.value, 1000);
        QCOMPARE(found.rows, (std::vector<Row>{0, 1}));
        QCOMPARE(found.maximum.mean, 0.05);
        QCOMPARE(found.maximum.median, -0.05);
        QCOMPARE(found.maximum.widestGap, 0.125);
        // The subtractions give 800, 1100 and 1050.
        QCOMPARE(found.subtraction.median, 0.05);
        QCOMPARE(found.subtraction.widestGap, -0.075);
        QCOMPARE(cells.cases.at(0).sensitivity, Sensitivity::Dominance);
        // With the total published, the rest of a synthetic total counts, times 5/3 for the file's size.
        const LargestCompany published =
            measureCompanies(files, {}, tableOfCsv("v\n1370\n")).first.cases.at(0);
        QCOMPARE(published.subtraction.median, (1070 - (1355 * 5.0 / 3 - 1350)) / 1000 - 1);
    }

    void companiesAreSummedInEachIndustryAndCell() {
        const QByteArray data = "firm,naics,type,v\n1,a,birth,5\n1,a,death,7\n2,a,birth,9\n3,b,birth,4\n";
        const ComparedFiles files =
            filesOf(data, {data}, {.company = "firm", .cells = {"naics"}, .reporter = "type"});
        std::map<QString, double> values;
        for (const LargestCompany& each : measureCompanies(files, {}).first.cases) {
            values[each.cell] = each.value;
        }
        QCOMPARE(values.size(), 6U);
        QCOMPARE(values["naics = a"], 12);
        QCOMPARE(values["naics = a, type = birth"], 9);
    }

    void keptValuesCountCompanies() {
        const QByteArray original = "firm,town,v\n1,p,1\n1,p,2\n2,p,3\n3,q,4\n4,q,5\n5,q,6\n6,r,7\n";
        Roles roles{.company = "firm", .keep = {"town"}};
        const KeptValues kept = findRareKeptValues(filesOf(original, {"town,v\np,1\nq,1\n"}, roles), 3);
        QCOMPARE(kept.rare, 1U);
        QCOMPARE(kept.cases.at(0).label, "town = p");
        roles.publicColumns = {"town"};
        QCOMPARE(findRareKeptValues(filesOf(original, {"town,v\np,1\n"}, roles), 3).rare, 0U);
    }

    void theTreeFindsWhatAFullSearchDoes() {
        Table table = firms(1, 400);
        table.set(persons(1, 400).columns()[0]);
        const ComparedFiles files = compareFiles(runOf(table, {table}));
        const RecordSpace space(files, files.columns);
        const Points& points = space.originals();
        for (Row row = 0; row < 400; ++row) {
            std::vector<double> squares(400);
            for (std::size_t at = 0; at < 400 * space.dimensions(); ++at) {
                const double difference = points[0][at] - points[row][at % space.dimensions()];
                squares[at / space.dimensions()] += std::min(4.0, difference * difference);
            }
            std::ranges::sort(squares);
            const auto found = points.nearest(points[row], row);
            QVERIFY(std::abs(found[0].distance - std::sqrt(squares[1])) < 1e-4);
            QVERIFY(std::abs(found[1].distance - std::sqrt(squares[2])) < 1e-4);
        }
    }

    void heldOutRecordsScoreAsFreshOnesDo() {
        const auto ratio = [](const Matches& matches) {
            return matches.pooled().share() / matches.heldOut.share();
        };
        const Risk amounts =
            measureRisk(compareFiles(runOf(firms(1, 6000, 3), {firms(2, 6000, 3), firms(3, 3000, 3)})));
        QVERIFY(std::abs(ratio(amounts.copies.matches) - 1) < 0.15);
        QVERIFY(std::abs(ratio(amounts.closeness.matches) - 1) < 0.15);
        QVERIFY(std::abs(amounts.closeness.ratio - 1) < 0.1);
        const Risk categories = measureRisk(compareFiles(runOf(persons(1, 6000), {persons(2, 6000)})));
        QVERIFY(std::abs(ratio(categories.uniqueness.matches) - 1) < 0.15);
        QVERIFY(std::abs(ratio(categories.attribution.targets.at(3).matches) - 1) < 0.2);
    }

    void aForestPlacesCopiesButNotFreshRecords() {
        const auto located = [](std::uint64_t seed) {
            Table table = firms(seed, 1500);
            Random random(seed);
            for (const char* axis : {"x", "y"}) {
                std::vector<double> values(1500);
                std::ranges::generate(values, [&] { return 1000 * random.uniform(); });
                table.set({axis, values});
            }
            return table;
        };
        const auto attack = [&](std::uint64_t seed) {
            return attackLocation(compareFiles(runOf(located(1), {located(seed)}, {.location = {"x", "y"}})));
        };
        const LocationAttack copied = attack(1);
        QVERIFY(copied.rings.at(0).placed > 0.3 && excessOf(copied.matches, {}).isBeyondChance());
        // A circle of radius 100 covers about 3% of the square.
        const LocationAttack fresh = attack(2);
        QCOMPARE(fresh.rings.at(2).distance, 100);
        QVERIFY(fresh.rings[2].placed < 0.07 && !excessOf(fresh.matches, {}).isBeyondChance());
    }

    void awkwardFilesGiveANumberOrAReason() {
        const QByteArray original = "cell,same,none,key,v\na,5,,,1\na,5,,p,2\na,5,,p,30\nb,5,,,4\nc,5,,p,\n";
        for (const QStringList& items :
             {QStringList{"same", "none"}, QStringList{"same", "none", "key", "v"}}) {
            const ComparedFiles files =
                filesOf(original, {"cell,same,none,key,v\na,5,,,1\nd,5,,q,3\n", "cell,same,none,v\nb,5,,\n"},
                        {.cells = {"cell"}, .items = items, .keys = {"cell", "key"}});
            const QJsonObject json = riskJson(measureRisk(files));
            QVERIFY2(!QJsonDocument(json).toJson().contains("null"), QJsonDocument(json).toJson());
            QCOMPARE(json["copies"].toObject().contains("reason"), items.size() == 2);
            withThreads(1, [&] { QCOMPARE(riskJson(measureRisk(files)), json); });
        }
    }

    void aFileWithItsOwnWeightsGivesWeightedTotals() {
        const QByteArray data = "w,v\n1,9000\n10,20\n10,30\n10,10\n";
        const SensitiveTotal total =
            measureCompanies(filesOf(data, {data}, {.weight = "w"}), {}).second.cases.at(0);
        QCOMPARE(total.total, 9600);
        QCOMPARE(total.synthetic, 9600);
    }
};

SEMBLANCE_TEST(RiskTest)

} // namespace semblance::test

#include "risk_test.moc"
