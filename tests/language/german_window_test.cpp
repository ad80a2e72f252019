#include "core/language/language.h"
#include "tests/support/edits_driver.h"
#include "tests/support/test_registry.h"
#include "tests/ui/lessons/learner.h"
#include "ui/shell/preferences.h"

#include <QScrollArea>
#include <QScrollBar>

namespace semblance::test {

class GermanWindowTest : public QObject {
    Q_OBJECT

    std::optional<Learner> m_learner;

    MainWindow& window() const { return m_learner->window(); }

    /// Clicks the button that is pointed at, if the step calls it by the name that it has.
    void pressWhatTheStepNames() const {
        const auto* button = qobject_cast<QAbstractButton*>(m_learner->pointedAt().first);
        QVERIFY(button != nullptr);
        VERIFY_CONTAINS(m_learner->text("stepText"),
                        "<b>" + button->text().remove('&').remove(u'…') + "</b>");
        m_learner->clickWherePointed();
    }

private Q_SLOTS:
    void initTestCase() { useLanguage("de"); }
    void init() { m_learner.emplace(); }
    void cleanup() { m_learner.reset(); }

    void aBoundIsTypedWithACommaAndStoredWithAPoint() {
        m_learner->start("2-tuning-edits");
        m_learner->clickWherePointed();
        settleEdits(window());
        auto* upper = shown<QLineEdit>(window(), "upperBound");
        typeInto(upper, "1.234,5");
        QTest::keyClick(upper, Qt::Key_Return);
        settleEdits(window());
        VERIFY_CONTAINS(m_learner->workspace().study().rules, "<= 1234.5");
        QCOMPARE(upper->text(), "1.234,5");
    }

    void theFirstLessonIsPlayedThrough() {
        const Learner& learner = *m_learner;
        learner.start("1-first-synthesis");
        QCOMPARE(learner.text("lessonTitle"), "Ihre erste Synthese");
        VERIFY_CONTAINS(learner.text("stepText"), "<b>Unplausible Datensätze</b>");
        learner.chooseWherePointed("Unplausible Datensätze");
        learner.next();

        pressWhatTheStepNames();
        settleEdits(window());
        learner.type(shown<QTreeWidget>(window(), "ruleList")->currentItem()->text(2));
        learner.next();
        pressWhatTheStepNames();
        pressWhatTheStepNames();
        learner.next();
        learner.pick(2);
        learner.next();
        pressWhatTheStepNames();
        learner.clickWherePointed();
        learner.next();

        pressWhatTheStepNames();
        await([this] { return shown(window(), "signOff")->isEnabled(); }, "a verdict that allows a sign-off");
        whenAsked("Abzeichnen");
        pressWhatTheStepNames();
        learner.next();
        learner.pick(3);
        learner.awaitDone();
        VERIFY_CONTAINS(learner.text("stepOutcome"), "vertraulich");

        // With its widest pages made, the window has no room for the whole rail beside the panel.
        learner.awaitLesson([&] { click(window(), "lessonNext"); });
        QCOMPARE(window().size(), Learner::screenSize);
        click(window(), "lessonEnd");
        learner.pause();
        QCOMPARE(window().size(), Learner::screenSize);
    }

    void theBudgetFitsBesideItsLesson() {
        m_learner->start("5-formal-privacy");
        m_learner->clickWherePointed();
        const auto* largest = shown<QLabel>(window(), "distance4_3");
        await([&] { return largest->text().contains("Mio."); }, "the ranges");
        m_learner->pause();
        QCOMPARE(shown<QScrollArea>(window(), "budgetEditor")->horizontalScrollBar()->maximum(), 0);
    }

    void theMenuSetsTheLanguageOfTheNextStart() {
        const auto* menu = window().findChild<QMenu*>("languageMenu");
        VERIFY_CONTAINS(menu->title().remove('&'), "Language");
        const QList<QAction*> actions = menu->actions();
        const auto french = std::ranges::find(actions, "Français", &QAction::text);
        QVERIFY(french != actions.end());
        whenAsked("OK");
        (*french)->trigger();
        QCOMPARE(preferences::language(), "fr");
    }
};

SEMBLANCE_TEST(GermanWindowTest)

} // namespace semblance::test

#include "german_window_test.moc"
