#include "core/formats/files.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/lessons/classroom.h"
#include "ui/lessons/controls.h"
#include "ui/lessons/lesson_file.h"

namespace semblance::test {

class LessonFileTest : public QObject {
    Q_OBJECT

    static QString manual() { return readTextFile(DOCS "/lessons.md"); }

private Q_SLOTS:
    void aMistakeIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* top, const char* step, const char* message) {
            QTest::newRow(message) << top << step << message;
        };
        row("records = 5", "", "ours.toml, line 3: records must be a whole number from 100");
        row("sumary = 'x'", "", "line 3: the key \"sumary\" is unknown. Did you mean \"summary\"?");
        row("data = 'real.csv'", "", "the key \"data\" is unknown");
        row("summary = x", "", "line 3, column 11: this is not valid TOML");
        row("plan = \"data = 'real.csv'\"", "", "cannot name files");
        row("plan = 'seed = 1'", "", "cannot hold a seed or a secret, which");
        row("plan = \"secret = 'x'\"", "", "line 3: the plan of a lesson cannot hold a seed or a secret");
        row("plan = '''\n[method]\nimputations = 0\n'''", "", "line 5: method.imputations must be");
        row("rules = 'wages >= 0'", "", "does not fit the sample \"census\"");
        row("figures.a = { is = 'total' }", "", "the key \"item\" is needed");
        row("figures.a = { is = 'records', item = 'sales' }", "", "has no \"item\"");
        row("figures.a = { is = 'total', item = 'sale' }", "", "no numeric item \"sale\". Did you mean");
        row("figures.a = { is = 'total', item = 'sales', run = 1 }", "", "one of the lesson's own runs");
        row("figures.a = { is = 'records', cell = { industry = 'grocer' } }", "", "no cell \"grocer\"");
        row("figures.a = { is = 'setting', setting = 'nu' }", "", "No method has a setting \"nu\"");
        row("figures.a = { is = 'sum', add = ['a'] }", "", "is a sum");
        row("figures.error = { is = 'records' }", "", "is kept for");
        row("", "hint = 'see {count}'", "line 7: there is no figure \"count\"");
        row("", "explanation = 'off by {error}'", "there is no figure \"error\"");
        row("", "point = 'edits.rule'", "Did you mean \"edits.rules\"?");
        row("", "done.chosen = { 'synthesize.run' = 1 }", "has no entries");
        row("", "done.balance = 'a <= b'", "must be a balance");
        row("", "done.balance = 'sales == wages + payroll'", "no column \"wages\"");
        row("", "done.columns = { flow = 'sales' }", "Did you mean \"flows\"?");
        row("figures.a = { is = 'records' }", "done.between = { a = [2, 1] }", "the least and the most");
        row("", "question = 'x'", "the key \"answer\" is needed");
        row("", "choices = ['a', 'b']\nanswer = 1", "the key \"question\" is needed");
        row("", "question = 'x'\nchoices = ['a', 'b']\nanswer = 3", "a whole number from 1 to 2");
        row("", "[[step]]\ntitle = 'y'", "line 7: the key \"text\" is needed");
    }

    void aMistakeIsNamedWithItsLine() {
        QFETCH(QString, top);
        QFETCH(QString, step);
        QFETCH(QString, message);
        const QString text =
            "title = 'x'\nsample = 'census'\n" + top + "\n[[step]]\ntitle = 'x'\ntext = 'x'\n" + step;
        VERIFY_REFUSED(setUp(parseLesson(text, "ours.toml")), message);
    }

    void aPlanIsNoLesson() {
        VERIFY_REFUSED(parseLesson("", "empty.toml"), "the key \"title\" is needed");
        VERIFY_REFUSED(parseLesson("title = 'x'\nsample = 'census'", "x"), "at least one [[step]]");
        VERIFY_REFUSED(parseLesson("title = 'x'\nsample = 'real.csv'", "x"), "must be one of \"furniture\"");
    }

    void theManualsExampleWorks() {
        const Classroom room =
            setUp(parseLesson(manual().section("```toml\n", 1, 1).section("```", 0, 0), "x"));
        QCOMPARE(room.lesson.steps.size(), 2);
    }

    void theManualNamesEveryControlAndLesson() {
        const QString text = manual();
        for (const Control& control : controls()) {
            const QString name = control.name;
            const QString row =
                text.section("\n| `" + name.section('.', 0, 0) + "` |", 1, 1).section('\n', 0, 0);
            VERIFY_CONTAINS(row, control.within == nullptr ? "`" : '`' + name.section('.', 1) + '`');
        }
        for (const QString& path : builtInLessons()) {
            VERIFY_CONTAINS(text, readLesson(path).title);
        }
    }
};

SEMBLANCE_TEST(LessonFileTest)

} // namespace semblance::test

#include "lesson_file_test.moc"
