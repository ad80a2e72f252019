#include "core/edits/rule_set.h"
#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "core/model/plan_file.h"
#include "core/release/policy.h"
#include "tests/docs/examples.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

#include <random>

namespace semblance::test {
namespace {

using Kind = Example::Kind;

/// Fictional firms with every column that the examples speak of. A new example may need another.
QByteArray firms() {
    QString text =
        "id,industry,naics,type,reporter,months,employment,payroll,payroll_q1,sales,expenses,purchases,"
        "stock_begin,stock_end,parts,fuel,other costs,materials,X1,X9,staff,RCPTOT,INV2\n";
    std::mt19937 random(1);
    const auto near = [&random](double value) {
        return std::ceil(value * (0.8 + 0.4 * double(random() % 100) / 100));
    };
    for (int row = 0; row < 150; ++row) {
        const bool broker = row % 3 == 1;
        const QString type = QStringList{"birth", "death-q1", "death"}.value(row % 10 - 7, "full-year");
        const double months = type == "full-year" ? 12 : type == "death-q1" ? 2 : 7;
        const double staff = near(5 + row);
        const double payroll = near(staff * 4 * months);
        const double sales = near(payroll * 5);
        const double parts = near(sales / 4);
        const double fuel = near(sales / 20);
        const double other = 5 * near(sales / 50);
        const double stock = broker ? gap : near(sales / 8);
        QStringList cells{QString("E%1").arg(row + 1, 4, 10, QChar('0')), broker ? "brokers" : "merchants",
                          broker ? "4411" : "4412", type, type};
        for (const double value : {months, staff, payroll, months < 4 ? payroll : near(payroll * 3 / months),
                                   sales, near(sales * 0.7), near(sales / 2), stock, near(stock), parts, fuel,
                                   other, parts + fuel + other * 2 / 5, near(staff * 3), near(staff),
                                   row % 20 == 0 ? -9 : staff, near(sales), near(sales / 8)}) {
            cells << (isGap(value) ? QString() : QString::number(qint64(value)));
        }
        text += cells.join(',') + '\n';
    }
    return text.toUtf8();
}

/// Runs a study with the least work that still tests it.
void run(Study study) {
    if (findMethod(methodInfos(), study).name == "edit-synthesis") {
        study.plan.settings.given.insert(
            {{"imputations", 1}, {"syntheses", 1}, {"burn_in", 2}, {"thinning", 1}});
    }
    study.plan.seed = 1;
    execute(study);
}

/// The files that the examples of a method of formal privacy name, from its sample.
void putSample(const Scratch& folder, const QString& method) {
    const Study study =
        generateSample(method == "commuting" ? "commuters" : "establishments", {.records = 600}).study;
    Table data = study.data;
    if (method == "commuting") {
        data.set(Column("jobs", std::vector<double>(data.rowCount(), 1)));
        folder.put("prior.csv", csvOf(study.plan.settings.files.at("prior").table));
        folder.put("blocks.csv", csvOf(study.plan.settings.files.at("geography").table));
    } else {
        data.set(data.column("month1").renamed("employment"));
    }
    folder.put("reported.csv", csvOf(data));
    folder.put("rules.edits", {});
}

} // namespace

/// The plans, policies, rules and tables of the README and the manual.
class FilesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;

    static void addExamples(Kind kind) {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isPolicy");
        for (const QString& page : manualPages()) {
            for (const Example& example : examplesOf(page)) {
                // The example of a lesson is tested with the lessons.
                if (example.kind == kind && !example.text.contains("[[step]]")) {
                    QTest::newRow(qPrintable(example.place()))
                        << example.text
                        << (example.heading + example.text).contains("policy", Qt::CaseInsensitive);
                }
            }
        }
    }

    /// A plan that is only a part of one gets the files and roles that it does not name.
    void runPlan(const QString& text) {
        QString whole = text;
        for (const QString& line : {QString("data = 'reported.csv'\n"), QString("edits = 'rules.edits'\n")}) {
            if (!text.contains(QRegularExpression("(?m)^" + line.section(' ', 0, 1)))) {
                whole.prepend(line);
            }
        }
        if (!text.contains("[columns]")) {
            whole += "\n[columns]\nid = ['id']\ncells = ['industry', 'naics']";
        }
        QCOMPARE(refusalOf([&] { run(loadStudy(m_folder->put("plan.toml", whole.toUtf8()))); }),
                 refusalOf([] {}));
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace().put("reported.csv", firms());
        m_folder->put("rules.edits", "wage: 6 <= payroll / employment <= 120");
        m_folder->put("bounds.csv", "naics,wage_lower,wage_upper\n,6,120");
    }

    void plansRunAndPoliciesAreRead_data() { addExamples(Kind::Toml); }
    void plansRunAndPoliciesAreRead() {
        QFETCH(const QString, text);
        QFETCH(const bool, isPolicy);
        if (isPolicy) {
            Policy policy;
            QCOMPARE(refusalOf([&] { policy = parsePolicy(text, "policy"); }), refusalOf([] {}));
            // The reference shows the defaults; a policy with a name is somebody's own.
            QVERIFY(!policy.name.isEmpty() || policy == Policy());
            return;
        }
        for (const char* method : {"commuting", "establishment-privacy"}) {
            if (text.contains(QString("name = \"%1\"").arg(method))) {
                putSample(*m_folder, method);
            }
        }
        runPlan(text);
    }

    void rulesAreImposed_data() { addExamples(Kind::Rules); }
    void rulesAreImposed() {
        QFETCH(const QString, text);
        QVERIFY2(parseRules(text).problems.empty(),
                 "These are no rules. Fence them as sh, toml, csv or text.");
        m_folder->put("rules.edits", text.toUtf8());
        runPlan("bounds = 'bounds.csv'");
    }

    void tablesGiveBoundsByCell_data() { addExamples(Kind::Table); }
    void tablesGiveBoundsByCell() {
        QFETCH(const QString, text);
        m_folder->put("bounds.csv", text.toUtf8());
        if (text.contains("wage_lower")) {
            m_folder->put("rules.edits", "wage_lower <= payroll / employment <= wage_upper");
        }
        runPlan("bounds = 'bounds.csv'");
    }
};

SEMBLANCE_TEST(FilesTest)

} // namespace semblance::test

#include "files_test.moc"
