#include "core/engine/engine.h"
#include "core/engine/report.h"
#include "core/engine/run_folder.h"
#include "core/engine/samples.h"
#include "core/formats/table_file.h"
#include "core/release/review.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/data/import_dialog.h"
#include "ui/shell/project_commands.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/table_view.h"

#include <QCheckBox>

namespace semblance::test {

class FilesTest : public QObject {
    Q_OBJECT

    static const Table& preview(const ImportDialog& dialog) {
        return dialog.findChild<TableModel*>()->table();
    }

    static void accept(ImportDialog& dialog) {
        click(dialog, "import");
        await([&] { return dialog.result() == QDialog::Accepted; }, "the import");
    }

private Q_SLOTS:
    void aSheetIsChosenAndKeptInThePlan() {
        ImportDialog dialog({}, SAMPLES "/book.ods", {});
        dialog.show();
        auto* sheet = shown<QComboBox>(dialog, "sheet");
        await([&] { return sheet->count() == 5 && preview(dialog).find("town") != nullptr; }, "the sheets");
        QCOMPARE(sheet->currentText(), "Automatic: Données");
        choose(sheet, 4);
        await([&] { return preview(dialog).columnCount() == 0; }, "the doubt about 1,234");
        choose(shown<QComboBox>(dialog, "decimalMark"), 1);
        accept(dialog);
        QCOMPARE(csvOf(dialog.imported().table), "a,b\n2.5,1234\n");
        QVERIFY(planFromText(planText({.import = dialog.options()})).import ==
                ImportOptions({.decimalMark = '.', .sheet = "Typed"}));
    }

    void labelsAndCodesAreImportedAndSaved() {
        ImportDialog dialog({}, SAMPLES "/haven.sav", {});
        dialog.show();
        QTest::keyClick(shown<QCheckBox>(dialog, "keepMissingCodes"), Qt::Key_Space);
        accept(dialog);
        const Imported& imported = dialog.imported();
        QCOMPARE(imported.table.column("staff").textAt(1), "-9");
        const Plan plan{.import = dialog.options(), .codebook = imported.codebook};
        QVERIFY(planFromText(planText(plan)) == plan);

        TableModel model;
        model.setTable(imported.table);
        TableView view;
        view.setModel(&model);
        view.setCodebook(imported.codebook);
        const Scratch folder;
        whenAskedForFile(folder.filePath("saved.sav"));
        view.save();
        await([&] { return folder.entries() == QStringList{"saved.sav"}; }, "the file");
        const Imported saved = readTable(folder.filePath("saved.sav"), dialog.options());
        QVERIFY(saved.table == imported.table && saved.codebook.at("staff") == imported.codebook.at("staff"));
    }

    void aBatchRunOpensWithItsAccountAndReview() {
        Study study = generateSample("census", {.records = 600}).study;
        study.plan.seed = 1;
        study.plan.settings.given = {{"imputations", 2}, {"syntheses", 1}, {"burn_in", 60}, {"thinning", 10}};
        const Run made = execute(study);
        const Scratch folder;
        const QByteArray review = formatReview({.notes = "From the cluster"});
        writeRun(made, {.files = {{reviewFileName, review}}}, folder.filePath("run"));

        MainWindow window;
        window.show();
        when<QDialog>([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        window.commands().openFile(folder.filePath("run/"));
        Workspace& workspace = window.workspace();
        await([&] { return workspace.runs().size() == 1 && !workspace.isStoring(); }, "the run");
        QCOMPARE(workspace.path(), folder.filePath("run.semblance"));
        QVERIFY(!workspace.runs().front().stale);
        QCOMPARE(workspace.review(1), review);
        std::shared_ptr<const Run> opened;
        workspace.loadRun(1, &window, [&](std::shared_ptr<const Run> run) { opened = std::move(run); });
        await([&] { return opened != nullptr; }, "the results");
        QVERIFY(!made.output.repairs.empty() && !made.output.calibration.empty());
        QCOMPARE(csvOf(RunReport(*opened).repairs()), csvOf(RunReport(made).repairs()));
        QCOMPARE(csvOf(RunReport(*opened).traces()), csvOf(RunReport(made).traces()));
        QCOMPARE(RunReport(*opened).json(), RunReport(made).json());
    }

    void anotherFolderIsRefused() {
        const Scratch folder;
        MainWindow window;
        window.show();
        QString said;
        when<QMessageBox>([&](QMessageBox& box) { said = box.text(); });
        window.commands().openFile(folder.path());
        await([&] { return !said.isEmpty(); }, "the refusal");
        QVERIFY(said.contains("is not the folder of a run"));
    }
};

SEMBLANCE_TEST(FilesTest)

} // namespace semblance::test

#include "files_test.moc"
