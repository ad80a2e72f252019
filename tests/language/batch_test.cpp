#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace semblance::test {
namespace {

constexpr auto english = "LANG=C.UTF-8";
constexpr auto german = "LANG=de_DE.UTF-8";

/// Each key, number and code of a JSON value, by its path. Of words and times, only the path is
/// kept.
QStringList codesOf(const QJsonValue& value, const QString& path = {}) {
    static const QStringList varying{"reason", "summary",  "title",   "label",  "quantity",
                                     "notes",  "meanings", "seconds", "started"};
    QStringList lines;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys()) {
            lines += varying.contains(key) ? QStringList{path + '/' + key}
                                           : codesOf(object[key], path + '/' + key);
        }
    } else if (value.isArray()) {
        for (const auto& element : value.toArray()) {
            lines += codesOf(element, path + "[]");
        }
    } else {
        lines << path + '=' + value.toVariant().toString();
    }
    return lines;
}

} // namespace

/// Drives the real program, under one locale after another.
class BatchTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    QByteArray m_output;
    QString m_errors;

    /// `locale` is an assignment, and the only one in the environment that concerns the language.
    int run(const QString& locale, const QString& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : environment.keys()) {
            if (name.startsWith("LC_") || name.startsWith("LANG")) {
                environment.remove(name);
            }
        }
        environment.insert(locale.section('=', 0, 0), locale.section('=', 1));
        environment.insert("XDG_STATE_HOME", m_scratch->filePath("state " + locale));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch->path());
        process.start(CLI_PROGRAM, QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return ended ? process.exitCode() : -1;
    }

    QStringList filesIn(const QString& folder) const {
        const QDir top(m_scratch->filePath(folder));
        QStringList names;
        for (QDirIterator file(top.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            names << top.relativeFilePath(file.next());
        }
        names.sort();
        return names;
    }

    QStringList codesIn(const QString& name) const {
        return codesOf(QJsonDocument::fromJson(m_scratch->get(name)).object());
    }

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void filesAreTheSameInGerman_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("edit-synthesis") << "furniture";
        QTest::newRow("mixed data") << "residents";
    }

    void filesAreTheSameInGerman() {
        QFETCH(const QString, sample);
        for (const auto& [locale, folder] : {std::pair(english, "en"), std::pair(german, "de")}) {
            QVERIFY(QDir(m_scratch->path()).mkdir("work"));
            for (const QString& command :
                 QStringList{"sample " + sample + " --records 400 --out work/in",
                             "run work/in/plan.toml --seed 1 --out work/run", "review work/run --sign-off",
                             "release work/run --to work/public"}) {
                QVERIFY2(run(locale, command) == 0, qPrintable(command + ": " + m_errors + m_output));
            }
            QVERIFY(QDir(m_scratch->path()).rename("work", folder));
        }
        VERIFY_CONTAINS(m_scratch->get("de/public/README.txt"), "Synthetische Daten");
        VERIFY_CONTAINS(m_scratch->get("de/run/report.html"), "Geheimhaltungsprüfung");

        const QStringList names = filesIn("en");
        QCOMPARE(filesIn("de"), names);
        QVERIFY(names.contains("run/plan.toml") && names.contains("public/codebook.csv"));
        // The first two are prose, the third has a checksum of prose, and the last has the time of day.
        const QStringList differing{"run/report.html", "public/README.txt", "public/SHA256SUMS",
                                    "run/review.json"};
        for (const QString& name : names) {
            if (name == "run/report.json") {
                QVERIFY(codesIn("en/" + name).contains("/seed=1"));
                QCOMPARE(codesIn("de/" + name), codesIn("en/" + name));
            } else if (!differing.contains(name)) {
                QVERIFY2(m_scratch->get("de/" + name) == m_scratch->get("en/" + name), qPrintable(name));
            }
        }
    }

    void aSignOffHoldsInAnotherLanguage() {
        m_scratch->put("policy.toml", "sign_off = 'anyone'\n");
        QCOMPARE(run(english, "sample furniture --records 200 --out in"), 0);
        QCOMPARE(run(english, "run in/plan.toml --seed 1 --out run --policy policy.toml"), 0);
        QCOMPARE(run("LANG=fr_FR.UTF-8", "release run --to public"), 3);
        VERIFY_CONTAINS(m_errors, "Visa (sign_off)");
        QCOMPARE(run(german, "review run --sign-off"), 0);
        QCOMPARE(run("LANG=fr_FR.UTF-8", "release run --to public"), 0);
        QCOMPARE(run(english, "review run --json"), 0);
        QVERIFY(codesOf(QJsonDocument::fromJson(m_output).object()).contains("/verdict/releasable=true"));
    }

    void anErrorFromCoreIsTranslated_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("message");
        QTest::newRow("German") << german << "Hier wird durch null geteilt.";
        QTest::newRow("French") << "LC_ALL=fr_CA.UTF-8" << "Ceci divise par zéro.";
        QTest::newRow("Spanish") << "LANGUAGE=es" << "Esto divide por cero.";
        QTest::newRow("Portuguese") << "LANG=pt_BR.UTF-8" << "Isto divide por zero.";
        QTest::newRow("no translation") << "LANG=fi_FI.UTF-8" << "This divides by zero.";
    }

    void anErrorFromCoreIsTranslated() {
        QFETCH(const QString, locale);
        QFETCH(const QString, message);
        m_scratch->put("data.csv", "a,b\n1,2\n");
        m_scratch->put("bad.edits", "a / 0 <= b\n");
        QCOMPARE(run(locale, "check data.csv --edits bad.edits"), 1);
        VERIFY_CONTAINS(m_errors, message);
    }
};

SEMBLANCE_TEST(BatchTest)

} // namespace semblance::test

#include "batch_test.moc"
