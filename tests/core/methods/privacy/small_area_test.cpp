#include "core/methods/establishment_privacy/fay_herriot.h"
#include "tests/core/methods/privacy/accuracy.h"

#include <map>

namespace semblance::test {

using namespace establishment_privacy;

class SmallAreaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCovariateHalvesTheErrorOfTheSmallestCells() {
        std::map<int, AreaAccuracy> classes;
        Study study = stateStudy(3000);
        study.plan.settings.columns = {{"small_areas", {"county", "naics"}}, {"covariates", {"floor_area"}}};
        addAreaAccuracy(study, "month1", 1, classes);
        addAreaAccuracy(study, "month2", 2, classes);
        for (const auto& [size, found] : classes) {
            qInfo("%d: MSE ratio %.2f, coverage %.3f", size, found.modelled.squares / found.direct.squares,
                  found.covered.mean());
            VERIFY_NEAR(found.covered.mean(), 0.9, 0.06);
        }
        QVERIFY(classes[1].modelled.squares + classes[2].modelled.squares <
                (classes[1].direct.squares + classes[2].direct.squares) / 2);
    }

    void areasMayCutAcrossTheTables() {
        Study study = stateStudy(3000);
        QStringList districts;
        for (Row row = 0; row < 3000; ++row) {
            districts << QString::number(row % 400);
        }
        study.data.set(Column::fromTexts("district", districts));
        study.plan.columns.keep << "district";
        study.plan.settings.columns = {{"small_areas", {"district"}}, {"covariates", {"floor_area"}}};
        std::map<int, AreaAccuracy> classes;
        addAreaAccuracy(study, "month1", 1, classes);
        VERIFY_NEAR(classes[4].covered.mean(), 0.9, 0.05);
        QVERIFY(classes[4].modelled.squares < classes[4].direct.squares / 2);
        study.plan.settings.columns["covariates"] = {"sector"};
        VERIFY_REFUSED(execute(study), "differs within a small area");
    }

    void neighboursHelpWhereTotalsAreSmooth() {
        Random random(1);
        QStringList areas;
        QByteArray borders = "area,other\n";
        std::vector<double> jobs;
        for (int area = 0; area < 300; ++area) {
            areas << QString("a%1").arg(area);
            borders += QString("a%1,a%2\n").arg(area).arg(area + 1).toUtf8();
            jobs.push_back(std::rint(40 * std::exp(std::sin(area / 12.0) + 0.05 * random.normal())));
        }
        Study study = privateStudy(Table({Column::fromTexts("area", areas), {"jobs", jobs}}), {{"jobs", 1}});
        study.plan.settings.columns["small_areas"] = {"area"};
        std::map<int, AreaAccuracy> without;
        addAreaAccuracy(study, "jobs", 1, without);
        study.plan.settings.files["area_neighbors"].table = tableOfCsv(borders);
        std::map<int, AreaAccuracy> with;
        addAreaAccuracy(study, "jobs", 1, with);
        qInfo("MSE %.0f direct, %.0f without, %.0f with", with[1].direct.meanSquare(),
              without[1].modelled.meanSquare(), with[1].modelled.meanSquare());
        QVERIFY(with[1].modelled.squares < without[1].modelled.squares / 2);
        QVERIFY(with[1].covered.mean() > 0.85);
    }

    void thePosteriorMatchesIntegration() {
        // Many exact areas fix the prior at log(total + 1) ~ N(3, 0.5^2); the last one is noisy.
        AreaModel model;
        for (int area = 0; area < 1000; ++area) {
            model.areas.push_back({std::expm1(3 + 0.5 * normalQuantile((area + 0.5) / 1000)), {1e-4}});
        }
        model.areas.push_back({45, {20, 3}});
        Tally weights;
        double moment = 0;
        for (int step = -4000; step < 4000; ++step) {
            const double total = std::expm1(3 + 0.5 * step / 1000);
            const double deviation = std::sqrt(20 + 3 * total);
            const double weight =
                normalDensity(step / 1000.0) * normalDensity((45 - total) / deviation) / deviation;
            weights.add(weight);
            moment += weight * total;
        }
        VERIFY_NEAR(fitFayHerriot(model, Random(1)).back().mean, moment / weights.sum, 1.5);
    }
};

SEMBLANCE_TEST(SmallAreaTest)

} // namespace semblance::test

#include "small_area_test.moc"
