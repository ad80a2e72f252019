#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QProcess>

namespace semblance::test {

/// Rules that cannot be imposed stop the real program before it runs or writes anything.
class RefusedRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothCommandsNameTheCause_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QStringList>("named");
        QTest::newRow("smallest set")
            << QByteArray("a == b + c\nb >= 5\nc >= 5\na <= 9")
            << QStringList{"no record can pass", "line 2", "line 3", "line 4", "line 5"};
        QTest::newRow("cell") << QByteArray("a >= 5\nif (trade == 'toys') a <= 3")
                              << QStringList{"in the cell trade = toys", "line 2", "line 3"};
        QTest::newRow("bounds of a cell")
            << QByteArray("least <= a / b <= 2") << QStringList{"in the cell trade = food", "line 2"};
        QTest::newRow("condition") << QByteArray("if (c > 0) a >= 5\nif (c > 0) a <= 3")
                                   << QStringList{"no record with c > 0 can pass", "line 2", "line 3"};
        QTest::newRow("misspelt") << QByteArray("a <= stok") << QStringList{"line 2, column 6", "stock"};
        QTest::newRow("not linear") << QByteArray("a * b <= 9") << QStringList{"line 2, column", "linear"};
    }

    void bothCommandsNameTheCause() {
        QFETCH(QByteArray, rules);
        QFETCH(QStringList, named);
        const Scratch folder;
        folder.put("data.csv", "trade,a,b,c,stock\nfood,30,20,10,41\nfood,50,30,20,17\ntoys,90,50,40,23\n");
        folder.put("bounds.csv", "trade,least\nfood,3\ntoys,1\n");
        folder.put("rules.edits", "stock >= 0\n" + rules);
        folder.put("plan.toml", "data = 'data.csv'\nedits = 'rules.edits'\nbounds = "
                                "'bounds.csv'\n[columns]\ncells = ['trade']\n");
        for (const QStringList& arguments : {QStringList{"check", "data.csv", "--plan", "plan.toml"},
                                             {"run", "plan.toml", "--out", "out"}}) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start(CLI_PROGRAM, arguments);
            QVERIFY(process.waitForFinished(120'000));
            const QString errors = process.readAllStandardError();
            QCOMPARE(process.exitCode(), 1);
            for (const QString& part : named) {
                VERIFY_CONTAINS(errors, part);
            }
            QVERIFY2(!errors.contains("line 1"), qPrintable(errors));
        }
        QCOMPARE(folder.entries().size(), 4);
    }
};

SEMBLANCE_TEST(RefusedRulesTest)

} // namespace semblance::test

#include "conflicts_test.moc"
