#include "core/engine/engine.h"
#include "core/formats/table_file.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/data/import_dialog.h"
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
};

SEMBLANCE_TEST(FilesTest)

} // namespace semblance::test

#include "files_test.moc"
