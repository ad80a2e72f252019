#pragma once

#include "tests/support/files.h"
#include "tests/support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/review/review_page.h"

#include <QLabel>
#include <QSettings>

namespace semblance::test {

/// A window on a small screen, and what a learner does in its lesson panel.
class Learner {
public:
    Learner() {
        qputenv("XDG_STATE_HOME", folder.path().toUtf8());
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
        m_window = std::make_unique<MainWindow>();
        m_window->resize(screenSize);
        m_window->show();
        await([this] { return m_window->isActiveWindow(); }, "the window");
    }

    static constexpr QSize screenSize{1366, 768};
    Scratch folder;

    MainWindow& window() const { return *m_window; }
    Workspace& workspace() const { return m_window->workspace(); }
    LessonPanel& panel() const { return *m_window->findChild<LessonPanel*>(); }
    QString text(const char* name) const { return shown<QLabel>(panel(), name)->text(); }

    /// Does something that begins a lesson, and waits for its project.
    void awaitLesson(const std::function<void()>& action) const {
        bool replaced = false;
        const QObject listener;
        QObject::connect(&workspace(), &Workspace::projectReplaced, &listener, [&] { replaced = true; });
        action();
        await([&] { return replaced && panel().isVisible(); }, "the lesson");
        settle(*m_window);
    }

    /// From its card on the Welcome page.
    void start(const char* lesson) const {
        click(*m_window, "welcomeButton");
        awaitLesson([&] { click(*m_window, lesson); });
    }

    /// Until the pages are at rest, and the panel has looked at them a few times.
    void pause() const {
        settle(*m_window);
        auto* watch = panel().findChild<QTimer*>("watch");
        watch->setInterval(20);
        int looks = 0;
        const QObject listener;
        QObject::connect(watch, &QTimer::timeout, &listener,
                         [&] { looks = isBusy<ComparePage>() || isBusy<ReviewPage>() ? 0 : looks + 1; });
        await([&] { return looks > 3 || !watch->isActive(); }, "the panel to look");
    }

    /// The widget under the middle of the pointer, and that place in it.
    std::pair<QWidget*, QPoint> pointedAt() const {
        pause();
        const QPoint middle = shown<QWidget>(*m_window, "lessonPointer")->geometry().center();
        QWidget* widget = m_window->childAt(middle);
        return {widget, widget->mapFrom(m_window.get(), middle)};
    }

    void clickWherePointed(int times = 1) const {
        for (int time = 0; time < times; ++time) {
            const auto [widget, place] = pointedAt();
            QTest::mouseClick(widget, Qt::LeftButton, {}, place);
        }
    }

    /// By keys, in the chooser that is pointed at.
    void chooseWherePointed(const QVariant& entry, int role = Qt::DisplayRole) const {
        auto* box = qobject_cast<QComboBox*>(pointedAt().first);
        if (box == nullptr || box->findData(entry, role) < 0) {
            qFatal("The lesson points at no chooser with \"%s\".", qPrintable(entry.toString()));
        }
        choose(box, box->findData(entry, role));
    }

    /// Counted from 1, as in a lesson's file.
    void pick(int choice) const {
        QTest::mouseClick(panel().findChildren<QAbstractButton*>("lessonChoice").at(choice - 1),
                          Qt::LeftButton);
        click(panel(), "lessonCheck");
    }

    void type(const QString& number) const {
        auto* field = shown<QLineEdit>(panel(), "lessonNumber");
        typeInto(field, number);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void awaitDone() const {
        await([this] { return panel().isStepDone(); }, qPrintable(text("stepTitle")));
        if (m_window->size() != screenSize) {
            qFatal("At \"%s\", the window is %d by %d.", qPrintable(text("stepTitle")), m_window->width(),
                   m_window->height());
        }
    }

    /// Goes on from a step that is done, to one that must not be done yet.
    void next() const {
        awaitDone();
        click(panel(), "lessonNext");
        pause();
        if (panel().isStepDone()) {
            qFatal("\"%s\" is done before anything was.", qPrintable(text("stepTitle")));
        }
    }

private:
    template <class Page>
    bool isBusy() const {
        const auto* page = m_window->findChild<Page*>();
        return page != nullptr && page->isVisible() && page->isBusy();
    }

    std::unique_ptr<MainWindow> m_window;
};

} // namespace semblance::test
