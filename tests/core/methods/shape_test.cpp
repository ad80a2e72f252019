#include "tests/core/methods/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace semblance;
using namespace semblance::test;

namespace {

/// Over all the synthetic files, the share of records for which `holds` is true of two items.
double shareOf(const Output& output, const QString& first, const QString& second,
               bool (*holds)(double, double)) {
    double count = 0;
    double records = 0;
    for (const SyntheticFile& file : output.synthetic) {
        const std::span<const double> a = file.table.column(first).numbers();
        const std::span<const double> b = file.table.column(second).numbers();
        for (std::size_t row = 0; row < a.size(); ++row, ++records) {
            count += holds(a[row], b[row]) ? 1 : 0;
        }
    }
    return count / records;
}

Output manyFiles(Study study) {
    study.plan.settings.given["syntheses"] = 20;
    return runBriefly(std::move(study));
}

} // namespace

/// What a mixture of normals would blur.
class ShapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rareZerosAndLossesStayTogether() {
        Random random(1);
        Records records = retailers(400, random);
        for (std::size_t row = 0; row < 4; ++row) {
            records[row][0] = records[row][1] = 0;
        }
        for (std::size_t row = 4; row < 84; ++row) {
            records[row][2] *= -1;
            records[row][3] *= row < 64 ? -1 : 1;
        }
        const Output output = manyFiles(studyOf({"staff", "pay", "net", "gross"}, records, ""));
        // Four standard errors of a Bayesian bootstrap, over 100 files.
        QVERIFY(
            std::abs(shareOf(output, "staff", "pay", [](double a, double b) { return a == 0 && b == 0; }) -
                     0.01) < 0.002);
        QVERIFY(std::abs(shareOf(output, "net", "gross", [](double a, double b) { return a < 0 && b < 0; }) -
                         0.15) < 0.007);
        QVERIFY(shareOf(output, "net", "gross", [](double a, double b) { return a > 0 && b < 0; }) < 0.001);
    }

    void aValueThatManyCompaniesShareKeepsItsShare() {
        Random random(2);
        Records records = retailers(600, random);
        for (std::size_t row = 0; row < 90; ++row) {
            records[row][3] = 5000;
        }
        for (std::size_t row = 90; row < 94; ++row) {
            records[row][3] = 7777;
        }
        const Output output = manyFiles(studyOf({"staff", "pay", "quarter", "capital"}, records, ""));
        QVERIFY(std::abs(shareOf(output, "capital", "pay", [](double a, double) { return a == 5000; }) -
                         0.15) < 0.015);
        QVERIFY(shareOf(output, "capital", "pay", [](double a, double) { return a == 7777; }) < 0.001);
    }
};

SEMBLANCE_TEST(ShapeTest)

#include "shape_test.moc"
