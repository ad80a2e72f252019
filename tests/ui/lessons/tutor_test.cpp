#include "core/engine/samples.h"
#include "core/model/secret.h"
#include "tests/support/test_registry.h"
#include "tests/ui/lessons/learner.h"
#include "ui/lessons/controls.h"
#include "ui/shell/project_commands.h"

#include <QAction>

#include <set>

namespace semblance::test {

class TutorTest : public QObject {
    Q_OBJECT

    static constexpr auto privateLesson = R"(title = "Ours"
sample = "establishments"
records = 300
seed = 7
plan = '''
[columns]
keep = ["county"]
items = ["month1"]
[method]
name = "establishment-privacy"
distance = { month1 = 0.5 }
'''
[[step]]
title = "<i>Run</i>"
text = "Press <a href='x'>it</a> & **wait**."
done.runs = 1
)";

    std::optional<Learner> m_learner;

    MainWindow& window() const { return m_learner->window(); }
    Workspace& workspace() const { return m_learner->workspace(); }

    void open(const QByteArray& lesson) const {
        m_learner->awaitLesson(
            [&] { window().commands().openFile(m_learner->folder.put("ours.lesson.toml", lesson)); });
    }

    void trigger(const QString& command) const {
        const QList<QAction*> actions = window().findChildren<QAction*>();
        (*std::ranges::find(actions, command, &QAction::iconText))->trigger();
    }

    std::shared_ptr<const Run> run() const {
        const std::size_t before = workspace().runs().size();
        press(window(), Qt::CTRL | Qt::Key_R);
        await([&] { return workspace().runs().size() > before; }, "the run");
        std::shared_ptr<const Run> made;
        workspace().loadRun(workspace().runs().back().id, &window(), [&](auto loaded) { made = loaded; });
        await([&] { return made != nullptr; }, "the run to load");
        return made;
    }

    void changeRules() const {
        Study study = workspace().study();
        study.rules += "# mine\n";
        workspace().change("Mine", study);
        settle(window());
    }

private Q_SLOTS:
    void init() { m_learner.emplace(); }
    void cleanup() { m_learner.reset(); }

    void aResetAndAnotherSeatGiveTheSameNumbers() {
        open(privateLesson);
        const std::shared_ptr<const Run> first = run();
        m_learner->awaitDone();
        changeRules();
        whenAsked("Reset");
        m_learner->awaitLesson([this] { click(window(), "lessonReset"); });
        QVERIFY(workspace().runs().empty());
        QVERIFY(!workspace().study().rules.contains("mine"));
        QVERIFY(!m_learner->panel().isStepDone());
        QCOMPARE(run()->output.synthetic.front().table, first->output.synthetic.front().table);

        m_learner.emplace();
        open(privateLesson);
        QCOMPARE(run()->output.synthetic.front().table, first->output.synthetic.front().table);
    }

    void theSeedNeverMeetsOtherData() {
        open(privateLesson);
        QVERIFY(run()->output.privacy->seeded);
        QVERIFY(!workspace().study().plan.seed);

        const Table real = generateSample("establishments", {.records = 300, .seed = 2}).study.data;
        const QString sampleSecret = secretOf(workspace().study());
        click(window(), "dataButton");
        whenAskedForFile(m_learner->folder.put("real.csv", csvOf(real)));
        auto* answering = new QTimer(&window());
        connect(answering, &QTimer::timeout, answering, [] {
            const QWidget* dialog = QApplication::activeModalWidget();
            if (auto* import = dialog != nullptr ? dialog->findChild<QAbstractButton*>("import") : nullptr) {
                QTest::mouseClick(import, Qt::LeftButton);
            }
        });
        answering->start(50);
        click(window(), "replaceData");
        await([this] { return workspace().study().dataName == "real.csv"; }, "the new data");
        QVERIFY(!m_learner->panel().isVisible());
        QVERIFY(secretOf(workspace().study()) != sampleSecret);
        const std::shared_ptr<const Run> first = run();
        QVERIFY(!first->output.privacy->seeded);
        QVERIFY(first->output.synthetic.front().table != run()->output.synthetic.front().table);
    }

    void theUsersOwnWorkIsNeverLost() {
        workspace().startProject({}, sampleStudy("survey"));
        settle(window());
        changeRules();
        const QString lesson = m_learner->folder.put("ours.lesson.toml", privateLesson);
        bool asked = false;
        when<QMessageBox>([&asked](QMessageBox& box) {
            asked = true;
            QTest::mouseClick(box.button(QMessageBox::Cancel), Qt::LeftButton);
        });
        window().commands().openFile(lesson);
        await([&] { return asked; }, "the question");
        m_learner->pause();
        VERIFY_CONTAINS(workspace().study().rules, "mine");
        QVERIFY(!m_learner->panel().isVisible());

        const QString project = m_learner->folder.filePath("mine.semblance");
        workspace().saveAs(project);
        settle(window());
        open(privateLesson);
        QVERIFY(workspace().path().isEmpty());
        window().commands().openFile(project);
        await([&] { return workspace().path() == project; }, "the project");
        VERIFY_CONTAINS(workspace().study().rules, "mine");
        QVERIFY(!m_learner->panel().isVisible());
    }

    void aTrainerCopiesChangesAndOpensALesson() {
        m_learner->start("1-first-synthesis");
        whenAskedForFile(m_learner->folder.filePath("course"));
        trigger("Save a Copy of the Lesson's File…");
        QByteArray text = m_learner->folder.get("course.lesson.toml");
        QVERIFY(text.contains("records = 800"));
        whenAskedForFile(
            m_learner->folder.put("course.toml", text.replace("records = 800", "records = 321")));
        m_learner->awaitLesson([this] { trigger("Open a Lesson File…"); });
        m_learner->pause();
        VERIFY_CONTAINS(m_learner->text("stepText"), "of 321 fictional");

        // A mistake is shown, and the lesson goes on.
        m_learner->folder.put("course.toml", text.replace("\"data.show\"\n", "\"data.shaw\"\n"));
        whenAsked("Reset");
        click(window(), "lessonReset");
        VERIFY_CONTAINS(shown<QLabel>(window(), "qt_msgbox_label")->text(), "Did you mean \"data.show\"?");
        QVERIFY(m_learner->panel().isVisible());
        QCOMPARE(workspace().study().data.rowCount(), 321);
    }

    void aLessonsTextStaysText() {
        open(privateLesson);
        VERIFY_CONTAINS(m_learner->text("stepText"),
                        ">Press &lt;a href='x'&gt;it&lt;/a&gt; &amp; <b>wait</b>.</p>");
        QCOMPARE(shown<QLabel>(window(), "stepTitle")->textFormat(), Qt::PlainText);
    }

    void thePanelTakesItsRoomFromTheRail() {
        m_learner->start("1-first-synthesis");
        QVERIFY(!window().findChild<QWidget*>("runs")->isVisible());
        QVERIFY(shown<QWidget>(window(), "dataTabs")->width() > 950);
        press(window(), Qt::SHIFT | Qt::Key_F6);
        QVERIFY(window().findChild<QWidget*>("runs")->isVisible());
        QVERIFY(!window().findChild<QWidget*>("lessonPointer")->isVisible());
        press(window(), Qt::Key_F6);
        QVERIFY(m_learner->panel().isVisible());
        window().resize(1900, 1000);
        QTRY_VERIFY(window().findChild<QWidget*>("runs")->isVisible());
    }

    /// No one project shows them all: some need a kind of rule, others a kind of run.
    void everyControlThatALessonCanNameExists() {
        std::set<QString> missing;
        std::ranges::transform(controls(), std::inserter(missing, missing.end()), &Control::name);
        const auto seek = [&] {
            for (const Page page : {Page::Edits, Page::Synthesize, Page::Compare, Page::Review}) {
                window().showPage(page);
            }
            for (const Control& control : controls()) {
                for (int tries = 0; tries < 3 && missing.contains(control.name); ++tries) {
                    reveal(window(), control);
                    QTest::qWait(20);
                    if (isShown(window(), control)) {
                        missing.erase(control.name);
                    }
                }
            }
        };
        open(privateLesson);
        seek();
        run();
        await(
            [&] {
                return seek(), !missing.contains("compare.small_areas") && !missing.contains("review.rules");
            },
            "the views of a private run");
        open("title = 'x'\nsample = 'census'\nrecords = 300\n[[run]]\n[[step]]\ntitle = 'x'\ntext = 'x'\n");
        reveal(window(), *findControl("edits.add_balance"));
        m_learner->pause();
        seek();
        reveal(window(), *findControl("edits.add_balance"));
        click(window(), "addBalance");
        seek();
        reveal(window(), *findControl("review"));
        auto* rules = shown<QAbstractItemView>(window(), "rules");
        rules->keyboardSearch("Largest company");
        QTRY_VERIFY2_WITH_TIMEOUT((seek(), missing.empty()),
                                  qPrintable(QStringList(missing.begin(), missing.end()).join(' ')), 60'000);
    }
};

SEMBLANCE_TEST(TutorTest)

} // namespace semblance::test

#include "tutor_test.moc"
