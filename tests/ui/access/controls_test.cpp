#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/plots/plot.h"
#include "ui/review/review_page.h"
#include "ui/shell/project_commands.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

namespace semblance::test {
namespace {

/// Qt's own parts of a control, such as the button that clears a field, are Qt's to name.
bool isPartOfAControl(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    return qobject_cast<const QLineEdit*>(parent) != nullptr ||
           qobject_cast<const QComboBox*>(parent) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(parent) != nullptr ||
           qobject_cast<const QTabBar*>(parent) != nullptr ||
           qobject_cast<const QHeaderView*>(&widget) != nullptr || widget.inherits("QTableCornerButton") ||
           widget.focusProxy() != nullptr;
}

bool isControl(const QWidget& widget) {
    return widget.isVisible() && !widget.size().isEmpty() && !isPartOfAControl(widget) &&
           ((widget.focusPolicy() & Qt::TabFocus) != 0 ||
            qobject_cast<const QAbstractButton*>(&widget) != nullptr);
}

/// The name that Qt hands to a screen reader. On Linux that of a combo box is its value, so there we take
/// what says what the box is for: its label, or else its description.
QString spokenName(QWidget& widget) {
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(&widget);
    if (qobject_cast<QComboBox*>(&widget) == nullptr) {
        return face->text(QAccessible::Name);
    }
    const auto labels = face->relations(QAccessible::Label);
    return labels.isEmpty() ? face->text(QAccessible::Description)
                            : labels.front().first->text(QAccessible::Name);
}

QString pathOf(const QWidget& widget) {
    const QString own =
        widget.objectName().isEmpty() ? widget.metaObject()->className() : widget.objectName();
    return widget.isWindow() ? widget.windowTitle() : pathOf(*widget.parentWidget()) + " > " + own;
}

/// The control with a margin, where its parent may draw a ring.
QImage pictureOf(QWidget& control) {
    const QRect place(control.mapTo(control.window(), QPoint()), control.size());
    return control.window()->grab(place.adjusted(-3, -3, 3, 3)).toImage();
}

} // namespace

/// Walks every page, tab, method and dialog. Each control must have a name, be reached by Tab, let the focus
/// go again, and show when it has it.
class ControlsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<MainWindow> m_window;
    QStringList m_faults;
    QSet<QString> m_seen;

    void inspect(QWidget& root) {
        QWidget& window = *root.window();
        window.activateWindow();
        await([&window] { return window.isActiveWindow(); }, "the window to be active");
        QTest::qWait(1); // plots are drawn from the event loop
        QList<QPointer<QWidget>> controls;
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            if (widget->window() == &window &&
                (isControl(*widget) || (widget->isVisible() && qobject_cast<Plot*>(widget)))) {
                if (!spokenName(*widget).contains(QRegularExpression("\\p{L}"))) {
                    m_faults << "No name: " + pathOf(*widget);
                }
                if (isControl(*widget) && widget->isEnabled()) {
                    controls << widget;
                }
            }
        }
        for (int presses = 0; presses < 200 && !controls.isEmpty(); ++presses) {
            QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, Qt::Key_Tab);
            if (QWidget* control = window.focusWidget(); controls.removeOne(control)) {
                inspectFocus(*control);
            }
        }
        for (const QPointer<QWidget>& control : std::as_const(controls)) {
            if (control && isControl(*control)) {
                m_faults << "Tab does not reach " + pathOf(*control) + ": " + spokenName(*control);
            }
        }
    }

    void inspectFocus(QWidget& control) {
        const QString key = pathOf(control) + spokenName(control);
        if (m_seen.contains(key)) {
            return;
        }
        m_seen << key;
        const QImage with = pictureOf(control);
        control.clearFocus();
        if (pictureOf(control) == with) {
            m_faults << "The focus does not show on " + pathOf(control);
        }
        control.setFocus(Qt::TabFocusReason);
    }

    void awaitPage() {
        settle(*m_window);
        const auto* compare = m_window->findChild<ComparePage*>();
        const auto* review = m_window->findChild<ReviewPage*>();
        await(
            [&] {
                return !(compare && compare->isVisible() && compare->isBusy()) &&
                       !(review && review->isVisible() && review->isBusy());
            },
            "the page");
    }

    /// The page as it is, and on each of its tabs.
    void inspectPage(Page page) {
        m_window->showPage(page);
        awaitPage();
        inspect(*m_window);
        for (QTabBar* bar : m_window->findChildren<QTabBar*>()) {
            for (int tab = bar->count() - 1; bar->isVisible() && tab >= 0; --tab) {
                if (bar->isTabVisible(tab) && bar->isTabEnabled(tab)) {
                    bar->setCurrentIndex(tab);
                    awaitPage();
                    inspect(*m_window);
                }
            }
        }
    }

    void inspectDialog(const std::function<void()>& open) {
        bool done = false;
        when<QDialog>([&](QDialog& dialog) {
            inspect(dialog);
            QTest::keyClick(&dialog, Qt::Key_Escape);
            done = true;
        });
        open();
        await([&done] { return done; }, "a dialog");
    }

    void inspectDialogOf(const char* button) {
        inspectDialog([&] { click(*m_window, button); });
    }

    void inspectRows(const char* list) {
        auto* rows = shown<QTreeWidget>(*m_window, list);
        for (int row = 0; row < rows->topLevelItemCount(); ++row) {
            rows->setCurrentItem(rows->topLevelItem(row));
            inspect(*m_window);
        }
    }

    void openAndRun(const QString& sample, std::size_t records,
                    const std::map<QString, double>& settings = {}) {
        Study study = generateSample(sample, {.records = records}).study;
        study.plan.seed = 1;
        for (const auto& [key, value] : settings) {
            study.plan.settings.given[key] = value;
        }
        m_window->workspace().startProject({}, study);
        await([&] { return m_window->workspace().study().data == study.data; }, "the sample");
        inspectPage(Page::Synthesize);
        click(*m_window, "run");
        shown(*m_window, "compare");
    }

private Q_SLOTS:
    void init() {
        qputenv("XDG_STATE_HOME", m_scratch.filePath("state").toUtf8());
        m_window.emplace().resize(1366, 768);
        m_window->show();
    }

    void cleanup() {
        m_window.reset();
        m_faults.removeDuplicates();
        const QStringList faults = std::exchange(m_faults, {});
        for (const QString& fault : faults) {
            qWarning("%s", qPrintable(fault));
        }
        QCOMPARE(faults.size(), 0);
    }

    void theWalkFindsFaults() {
        QWidget form;
        auto* row = new QHBoxLayout(&form);
        row->addWidget(new QLineEdit);
        auto* button = new QPushButton("Go");
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
        form.show();
        inspect(form);
        QCOMPARE(std::exchange(m_faults, {}),
                 (QStringList{"No name:  > QLineEdit", "Tab does not reach  > QPushButton: Go"}));
    }

    void withoutData() {
        for (const Page page :
             {Page::Welcome, Page::Data, Page::Edits, Page::Synthesize, Page::Compare, Page::Review}) {
            m_window->showPage(page);
            inspect(*m_window);
        }
        const Study study = generateSample("furniture", {.records = 50}).study;
        exportStudy(study, m_scratch.filePath("plan.toml"));
        for (const QString& path :
             {m_scratch.filePath("plan.toml"), m_scratch.put("data.csv", csvOf(study.data))}) {
            inspectDialog([&] { m_window->commands().openFile(path); });
        }
    }

    void businessData() {
        openAndRun("census", 600, {{"imputations", 2}, {"syntheses", 1}, {"burn_in", 10}, {"thinning", 2}});
        inspectPage(Page::Synthesize);
        inspectPage(Page::Compare);
        inspectPage(Page::Review);
        inspectRows("rules");
        inspectPage(Page::Data);
        inspectPage(Page::Edits);
        inspectRows("ruleList");
        auto* rules = shown<QTreeWidget>(*m_window, "ruleList");
        rules->setCurrentItem(rules->topLevelItem(0));
        for (const char* button : {"ruleScope", "sectorTemplate", "suggestBalances"}) {
            inspectDialogOf(button);
        }
        click(*m_window, "addBalance");
        inspect(*m_window);
    }

    void mixedDataAndEveryMethodsForm() {
        openAndRun("residents", 300);
        inspectPage(Page::Compare);
        inspectDialogOf("compareMethods");
        inspectPage(Page::Synthesize);
        click(*m_window, "advanced");
        for (const char* button : {"orderButton", "modelsButton"}) {
            inspectDialogOf(button);
        }
        auto* methods = shown<QComboBox>(*m_window, "method");
        for (int method = 0; method < methods->count(); ++method) {
            Q_EMIT methods->activated(method);
            awaitPage();
            inspect(*m_window);
        }
    }

    void formalPrivacy() {
        for (const char* sample : {"establishments", "commuters"}) {
            openAndRun(sample, 600);
            inspectPage(Page::Synthesize);
            inspectPage(Page::Compare);
        }
    }
};

SEMBLANCE_TEST(ControlsTest)

} // namespace semblance::test

#include "controls_test.moc"
