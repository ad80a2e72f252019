#include "core/base/parallel.h"
#include "core/stats/random.h"
#include "core/stats/tree.h"
#include "core/utility/utility_json.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace semblance;
using namespace semblance::test;

#define COMPARE_NEAR(actual, expected)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= 1e-7 * std::abs(expected) + 1e-12,                           \
             qPrintable(QString::number(actual, 'g', 12)))

namespace {

using Numbers = std::vector<double>;
constexpr Baseline all = Baseline::Reported;

/// The expected values below come from R 4.2, rpart and synthpop 1.9 on these same formulas.
Table arithmeticTable(int records, int shift) {
    Numbers x;
    Numbers y;
    Numbers z;
    QStringList g;
    for (int i = 1 + shift; i <= records + shift; ++i) {
        x.push_back(i * 37 % 101 + 1);
        y.push_back(3 * x.back() + i * i % 53 + shift);
        z.push_back(i % 11 == 0 ? gap : i * 7 % 13 - 3);
        g << QChar(u'a' + (i * i + i / 4) % 3);
    }
    return Table({{"x", x}, {"y", y}, {"z", z}, Column::fromTexts("g", g)});
}

ComparedFiles filesOf(const Table& original, const std::vector<Table>& synthetic, const QString& rules = {},
                      const Roles& roles = {}) {
    std::vector<SyntheticFile> files;
    for (const Table& table : synthetic) {
        files.push_back({1, int(files.size()) + 1, table});
    }
    return compareFiles({.plan = {.columns = roles}, .data = original, .rules = rules}, {}, files);
}

ComparedFiles arithmeticFiles(const QStringList& columns = {"x", "y", "z", "g"}, const QString& rules = {}) {
    return filesOf(arithmeticTable(120, 0).select(columns), {arithmeticTable(90, 7).select(columns)}, rules);
}

Table correlatedSample(std::uint64_t seed, std::size_t records, double link) {
    Random random(seed);
    Numbers a(records);
    Numbers b(records);
    for (std::size_t row = 0; row < records; ++row) {
        a[row] = random.normal();
        b[row] = link * a[row] + std::sqrt(1 - link * link) * random.normal();
    }
    return Table({{"a", a}, {"b", b}});
}

/// Where the JSON has a null with no reason in any object around it; empty if nowhere.
QString unexplainedNull(const QJsonValue& value, const QString& path = "/") {
    QString found = value.isNull() ? path : QString();
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end() && !object.contains("reason"); ++entry) {
        found += unexplainedNull(entry.value(), path + entry.key() + "/");
    }
    const QJsonArray list = value.toArray();
    for (const auto& entry : list) {
        found += unexplainedNull(entry, path);
    }
    return found;
}

} // namespace

class UtilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void momentsAgreeWithR() {
        const std::vector<ItemMoments> moments = compareMoments(arithmeticFiles());
        const ItemMoments& y = moments[1];
        COMPARE_NEAR(y.original.total, 21502.0);
        COMPARE_NEAR(y.synthetic.total, 16982.0 * 120 / 90);
        COMPARE_NEAR(y.original.deviation, 90.17331429);
        const std::array quantiles{36.85, 108.75, 181.0, 247.5, 313.75};
        for (std::size_t level = 0; level < quantiles.size(); ++level) {
            COMPARE_NEAR(y.original.quantiles[level], quantiles[level]);
        }
        COMPARE_NEAR(y.ks, 0.07222222222);
        COMPARE_NEAR(moments[2].original.zeroShare, 0.07272727273);
    }

    void correlationsAgreeWithR() {
        const std::array complete{0.9838073491, 0.9543934664, 0.9851629729};
        const std::array withGaps{0.0893819637, 0.1828631271, 0.08951661195};
        for (std::size_t kind = 0; kind < 3; ++kind) {
            const Correlations correlations =
                compareCorrelations(arithmeticFiles(), all, CorrelationKind(kind));
            COMPARE_NEAR(correlations.original[1], complete[kind]);
            COMPARE_NEAR(correlations.synthetic[5], withGaps[kind]);
        }
    }

    void modelsAgreeWithLmAndGlm() {
        const ComparedModel linear =
            compareModel(arithmeticFiles(), all, {.response = "y", .predictors = {"x", "z", "g"}});
        const Numbers lm{24.88344096,  3.893515226,  3.018730184, 0.05441192692, 0.6328541044,
                         0.4088842987, -5.830230283, 3.872820989, -0.3261372594, 3.588883216};
        for (std::size_t term = 0; term < 5; ++term) {
            COMPARE_NEAR(linear.coefficients[term].original.value, lm[2 * term]);
            COMPARE_NEAR(linear.coefficients[term].original.standardError, lm[2 * term + 1]);
        }
        QCOMPARE(linear.coefficients[3].label, "g = b");
        COMPARE_NEAR(linear.coefficients[1].original.low, 2.910841385);
        COMPARE_NEAR(linear.originalFit, 0.9673314445);

        const ComparedModel logistic =
            compareModel(arithmeticFiles(), all, {ModelSpec::Kind::Logistic, "g", {"b"}, {"x", "z"}, true});
        const Numbers glm{-2.334204775, 1.157346053, 0.3214560875, 0.2944224102, 0.04087100181, 0.1754701634};
        for (std::size_t term = 0; term < 3; ++term) {
            COMPARE_NEAR(logistic.coefficients[term].original.value, glm[2 * term]);
            COMPARE_NEAR(logistic.coefficients[term].original.standardError, glm[2 * term + 1]);
        }
        COMPARE_NEAR(logistic.originalFit, 0.01176884938);
    }

    void modelsSayWhatCannotBeEstimated() {
        const Table table = tableOfCsv(
            "a,b,sum,y,big\n1,5,6,3,no\n2,3,5,1,no\n3,8,11,4,no\n4,1,5,9,yes\n5,9,14,2,yes\n6,2,8,7,yes\n");
        const ComparedFiles files = filesOf(table, {table});
        const ComparedModel balance =
            compareModel(files, all, {.response = "y", .predictors = {"a", "b", "sum"}});
        QVERIFY(!isGap(balance.coefficients[2].original.value) &&
                isGap(balance.coefficients[3].original.value));
        VERIFY_CONTAINS(balance.coefficients[3].reason, "follows from");
        VERIFY_CONTAINS(compareModel(files, all, {ModelSpec::Kind::Logistic, "big", {"yes"}, {"a"}}).reason,
                        "certainty");
        VERIFY_CONTAINS(compareModel(files, all, {.response = "absent"}).reason, "absent");
    }

    void aFormulaIsReadAsItIsWritten() {
        using Kind = ModelSpec::Kind;
        for (const ModelSpec& spec : {ModelSpec{Kind::Linear, "other costs", {}, {"a.b", "c d"}, true},
                                      ModelSpec{Kind::Logistic, "type", {"death", "birth"}, {"a"}},
                                      ModelSpec{Kind::Logistic, "profit"}}) {
            QCOMPARE(ModelSpec::fromFormula(spec.formula()), spec);
        }
        VERIFY_REFUSED(ModelSpec::fromFormula("y = x"), "is no model");
    }

    void weightsCountAsRecords() {
        Table sample = arithmeticTable(120, 0).select({"x", "y"});
        Numbers weights;
        std::vector<Row> repeated;
        for (Row row = 0; row < 120; ++row) {
            weights.push_back((row + 1) % 4 + 1);
            repeated.insert(repeated.end(), (row + 1) % 4 + 1, row);
        }
        const Table population = sample.take(repeated);
        sample.set({"w", weights});
        const Utility utility = measureUtility(filesOf(sample, {population, population}, {}, {.weight = "w"}),
                                               {.models = {{.response = "y", .predictors = {"x"}}}});
        COMPARE_NEAR(utility.moments[1].totalGap, 0.0);
        COMPARE_NEAR(utility.moments[1].ks, 0.0);
        COMPARE_NEAR(utility.tables[2].vw, 0.0);
        COMPARE_NEAR(utility.correlations[2].largestDifference, 0.0);
        COMPARE_NEAR(utility.models[0].coefficients[1].original.value, 3.044493202);
        COMPARE_NEAR(utility.models[0].coefficients[1].original.standardError, 0.05658817075);
        // The 300 synthetic records know no more than the weighted sample of 120.
        COMPARE_NEAR(utility.models[0].coefficients[1].synthetic.standardError, 0.05658817075);
    }

    void slopesFollowTheRatioEdits() {
        const ComparedFiles files = arithmeticFiles({"x", "y"}, "y <= 4 * x\n x / y <= 0.5");
        QCOMPARE(files.ratios.size(), 1U);
        QCOMPARE(files.boundsOf(files.ratios[0]).lower, 2);
        QCOMPARE(files.boundsOf(files.ratios[0]).upper, 4);
        const ComparedEstimate slope = compareSlopes(files, all)[0];
        QCOMPARE(slope.label, "y / x");
        COMPARE_NEAR(slope.original.value, 3.501954397);
        COMPARE_NEAR(slope.original.standardError, 0.03778291976);
        VERIFY_CONTAINS(slope.reason, "two synthetic files");
        QVERIFY(compareSlopes(files, Baseline::Passing)[0].original.value < 3.45);
    }

    void intervalsFollowTheCombiningRules() {
        const Estimate nested =
            combineSynthetic({{{10, 2}, {12, 2}}, {{13, 2}, {15, 2}}, {{8, 2}, {8, 2}}}, true);
        COMPARE_NEAR(nested.value, 11.0);
        COMPARE_NEAR(nested.standardError, std::sqrt(40.0 / 3));
        COMPARE_NEAR(nested.df, 2.464065708);
        COMPARE_NEAR(nested.high, 11 + 13.1899973);
        const Estimate negative = combineSynthetic({{{0, 1}, {10, 1}}, {{1, 1}, {11, 1}}}, true);
        COMPARE_NEAR(negative.standardError, std::sqrt(1.5 * 0.5 + 1));
        const Estimate plain = combineSynthetic({{{1, 3}, {3, 3}}}, false);
        COMPARE_NEAR(plain.standardError, 2.0);
        COMPARE_NEAR(plain.df, 16.0);
        COMPARE_NEAR(combineImputed(std::vector<FileEstimate>{{1, 1}, {3, 1}}).standardError, 2.0);
        VERIFY_CONTAINS(combineSynthetic({{{1, 1}}, {{2, 1}}}, true).reason, "at least two");
        COMPARE_NEAR(intervalOverlap({.low = 0, .high = 4}, {.low = 3, .high = 5}), 0.375);
    }

    void tablesAgreeWithSynthpop() {
        const std::vector<TableFit> tables = compareTables(arithmeticFiles(), all);
        QCOMPARE(tables.size(), 10U);
        const std::vector<std::pair<std::size_t, TableFit>> expected{
            {1, {{"y"}, 0.6805555556, 0.6809717439, 4, 0.1701388889}},
            {4, {{"x", "y"}, 7.834026703, 7.87860097, 12, 0.6528355586}},
            {9, {{"z", "g"}, 4.864357667, 4.793552631, 17, 0.2861386863}}};
        for (const auto& [index, fit] : expected) {
            QCOMPARE(tables[index].columns, fit.columns);
            QCOMPARE(tables[index].df, fit.df);
            COMPARE_NEAR(tables[index].vw, fit.vw);
            COMPARE_NEAR(tables[index].g, fit.g);
            COMPARE_NEAR(tables[index].sPMse, fit.sPMse);
        }
    }

    void tablesSeeZerosThatAreLost() {
        Numbers mostlyZero(100);
        std::iota(mostlyZero.begin() + 85, mostlyZero.end(), 1);
        const TableFit fit =
            compareTables(filesOf(Table({{"v", mostlyZero}}), {Table({{"v", Numbers(100)}})}), all)[0];
        COMPARE_NEAR(fit.vw, 15.0 * 15 / 92.5 + 30);
    }

    void propensityAgreesWithSynthpop() {
        const Propensity mainEffects = logisticPropensity(arithmeticFiles(), all);
        QCOMPARE(mainEffects.order, 1);
        COMPARE_NEAR(mainEffects.pMse, 0.01784054068);
        COMPARE_NEAR(mainEffects.ratio, 4.461993559);
        const Propensity pairs = logisticPropensity(arithmeticFiles({"x", "y", "g"}), all);
        QCOMPARE(pairs.order, 2);
        COMPARE_NEAR(pairs.ratio, 2.961698486);
        COMPARE_NEAR(cartPropensity(arithmeticFiles({"x", "y", "g"}), all).pMse, 0.0547425839);
    }

    void treesAgreeWithRpartAndFindClasses() {
        const Table table = arithmeticTable(120, 0);
        const std::span<const double> x = table.column("x").numbers();
        const std::span<const double> y = table.column("y").numbers();
        const std::span<const std::int32_t> g = table.column("g").codes();
        const std::vector<Feature> features{Binning(x).apply(x), {{g.begin(), g.end()}, 3, false}};
        const Tree tree = Tree::regress(features, y);
        double squares = 0;
        std::vector<std::uint32_t> classes;
        for (Row row = 0; row < 120; ++row) {
            const std::span<const std::uint32_t> leaf = tree.leafOf(features, row);
            const double sum = std::transform_reduce(leaf.begin(), leaf.end(), 0.0, std::plus(),
                                                     [&](Row each) { return y[each]; });
            squares += std::pow(y[row] - sum / double(leaf.size()), 2);
            classes.push_back(g[row] == 1 ? 2 : x[row] > 50);
        }
        QCOMPARE(tree.leaves().size(), 12U);
        COMPARE_NEAR(squares, 20808.28001);

        const Tree classifier = Tree::classify(features, classes);
        for (const std::span<const std::uint32_t> leaf : classifier.leaves()) {
            QVERIFY(std::ranges::all_of(leaf, [&](Row row) { return classes[row] == classes[leaf[0]]; }));
        }
        QVERIFY(classifier.leaves().size() <= 4);
    }

    void aFreshSampleScoresTwoAndALostLinkFarMore() {
        const Table original = correlatedSample(1, 3000, 0.9);
        const ComparedFiles fresh =
            filesOf(original, {correlatedSample(2, 3000, 0.9), correlatedSample(3, 2000, 0.9)});
        const Utility good = measureUtility(fresh);
        QVERIFY(good.cart.ratio > 1.3 && good.cart.ratio < 2.7);
        QVERIFY(good.tables[2].sPMse < 4);
        const UtilitySummary bad =
            summarize(measureUtility(filesOf(original, {correlatedSample(2, 3000, 0)})));
        QVERIFY(bad.cartRatio > 5 && bad.logisticRatio > 50 && bad.largestSPMse > 50 &&
                bad.correlationDifference > 0.8);
        withThreads(1, [&] { QCOMPARE(utilityJson(measureUtility(fresh)), utilityJson(good)); });
    }

    void smallClassesHaveWilsonIntervals() {
        const auto kinds = [](int rare) {
            return Table(
                {Column::fromTexts("kind", QStringList(rare, "rare") + QStringList(100 - rare, "common"))});
        };
        const std::vector<SmallClass> classes = compareSmallClasses(filesOf(kinds(3), {kinds(0)}));
        QCOMPARE(classes.size(), 1U);
        COMPARE_NEAR(classes[0].share.original.low, 0.01025452402);
        COMPARE_NEAR(classes[0].share.original.high, 0.08451936429);
        COMPARE_NEAR(classes[0].share.synthetic.high, 0.03699349821);
    }

    void areasHaveAMeanInEachFile() {
        const ComparedFiles files =
            filesOf(tableOfCsv("east,north,price\n0,0,1\n1,1,3\n10,10,7\n"),
                    {tableOfCsv("east,north,price\n2,2,5\n12,0,9\n")}, {}, {.location = {"east", "north"}});
        const Areas areas = compareAreas(files, {.areaSide = 2});
        QCOMPARE(areas.areas.size(), 3U);
        QCOMPARE(areas.areas[0].original, 2);
        QCOMPARE(areas.areas[0].synthetic, 5);
        QVERIFY(areas.areas[1].column == 1 && areas.areas[1].row == 0 && isGap(areas.areas[1].original));
    }

    void awkwardFilesGiveANumberOrAReason() {
        const Table original =
            tableOfCsv("cell,same,none,zero,v\na,5,,0,1\na,5,,0,2\na,5,,0,30\nb,5,,0,4\nc,5,,0,\n");
        const Table synthetic = tableOfCsv("v,zero,none,same,cell\n1,0,,5,a\n7,0,,5,b\n3,0,,5,d\n");
        const ComparedFiles files =
            filesOf(original, {synthetic, synthetic.take({})}, "v / same <= 1", {.cells = {"cell"}});
        std::vector<Scope> scopes = scopesOf(files, {"cell"});
        QCOMPARE(files.within(scopes[0]).reported.rowCount(), 3U);
        QCOMPARE(files.within(scopes[0]).passing.rowCount(), 2U);
        QCOMPARE(files.within(scopes[1]).dataRows, std::vector<Row>{3});
        scopes.insert(scopes.end(), {Scope(), Scope{{"cell", "d"}}});
        for (const Scope& scope : scopes) {
            const QJsonObject json = utilityJson(measureUtility(
                files.within(scope), {.models = {{.response = "v", .predictors = {"same", "cell"}}}}));
            QCOMPARE(unexplainedNull(json), QString());
            QCOMPARE(json["tables"][0]["columns"][0], "cell");
        }
    }

    void filesFromElsewhereAreReadAsTheDataWas() {
        const Scratch folder;
        const Study study{.data = tableOfCsv("code,Sales,staff\n01,10,1\n20,20,2\n20,30,3\n")};
        const std::vector<SyntheticFile> read =
            readSyntheticFiles({folder.put("s_2_1.csv", "\"\";sales;code\n1;1,5;20\n2;2,5;20\n"),
                                folder.put("s_1_1.csv", "code,SALES\n01,4\n20,4\n")},
                               study);
        QCOMPARE(read[0].imputation, 2);
        const ComparedFiles files = compareFiles(study, {}, read);
        QCOMPARE(files.columns, (QStringList{"code", "Sales"}));
        VERIFY_CONTAINS(files.notes.join(' '), "staff");
        QCOMPARE(compareMoments(files)[0].synthetic.total, 9);
        VERIFY_REFUSED(
            compareFiles(study, {}, readSyntheticFiles({folder.put("a.csv", "Sales\nmany\n")}, study)),
            "many");
        VERIFY_REFUSED(
            compareFiles(study, {}, readSyntheticFiles({folder.put("b.csv", "other\n1\n")}, study)),
            "no column in common");
    }
};

SEMBLANCE_TEST(UtilityTest)
#include "utility_test.moc"
