#include "core/engine/samples.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/compare/compare_page.h"
#include "ui/review/review_page.h"

#include <QRegularExpression>
#include <QSettings>
#include <QTextDocumentFragment>
#include <QTreeWidget>

#include <set>

namespace semblance::test {

/// Walks every page, tab, method and rule, and collects the settings and measures that do not explain
/// themselves.
class ExplanationsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    std::optional<MainWindow> m_window;
    std::set<QString> m_explained;
    std::set<QString> m_silent;

    void note(const QString& what, const QString& toolTip) {
        const QString text = QTextDocumentFragment::fromHtml(toolTip).toPlainText();
        (text.count(' ') >= 3 ? m_explained : m_silent).insert(QString(what).replace('\n', ' '));
    }

    static bool isSetting(const QWidget& widget) {
        const QWidget* parent = widget.parentWidget();
        return (widget.inherits("QComboBox") || widget.inherits("QLineEdit") ||
                widget.inherits("QCheckBox") || widget.inherits("QSlider") ||
                widget.inherits("QAbstractSpinBox")) &&
               !parent->inherits("QComboBox") && !parent->inherits("QAbstractSpinBox");
    }

    /// A column of figures, unless it is one of the user's own, or a record.
    void auditColumns(const QAbstractItemView& view) {
        const QAbstractItemModel& model = *view.model();
        const QStringList own = m_window->workspace().study().data.names();
        for (int column = 0; view.objectName() != "records" && column < model.columnCount(); ++column) {
            const QString title = model.headerData(column, Qt::Horizontal).toString();
            const int alignment = model.index(0, column).data(Qt::TextAlignmentRole).toInt();
            if ((alignment & Qt::AlignRight) != 0 && !own.contains(title) &&
                view.objectName() != "boundsTable") {
                note(view.accessibleName() + " > " + title,
                     model.headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString());
            }
        }
    }

    void audit() {
        settle(*m_window);
        QTest::qWait(30);
        const auto* compare = m_window->findChild<ComparePage*>();
        const auto* review = m_window->findChild<ReviewPage*>();
        await([&] { return !(compare && compare->isBusy()) && !(review && review->isBusy()); }, "the page");
        for (const QWidget* widget : m_window->findChildren<QWidget*>()) {
            if (!widget->isVisible()) {
                continue;
            }
            if (isSetting(*widget)) {
                const QString own = widget->toolTip();
                note(QString("%1 %2 (%3)")
                         .arg(widget->metaObject()->className(), widget->objectName(),
                              widget->accessibleName()),
                     own.isEmpty() ? widget->parentWidget()->toolTip() : own);
            } else if (widget->inherits("QTableView") || widget->inherits("QTreeView")) {
                auditColumns(*qobject_cast<const QAbstractItemView*>(widget));
            }
        }
    }

    void auditEntries(const char* name) {
        for (QComboBox* box : m_window->findChildren<QComboBox*>(name)) {
            for (int index = 1; box->isVisible() && index < box->count(); ++index) {
                choose(box, index);
                audit();
            }
        }
    }

    void auditPage(Page page) {
        m_window->showPage(page);
        audit();
        for (QTabBar* bar : m_window->findChildren<QTabBar*>()) {
            for (int tab = bar->count() - 1; bar->isVisible() && tab >= 0; --tab) {
                if (bar->isTabVisible(tab)) {
                    bar->setCurrentIndex(tab);
                    audit();
                    auditEntries("figures");
                    auditEntries("kind");
                }
            }
        }
        for (QTreeWidget* list :
             m_window->findChildren<QTreeWidget*>(QRegularExpression("^(rules|ruleList)$"))) {
            for (int row = 0; list->isVisible() && row < list->topLevelItemCount(); ++row) {
                clickCell(list, row, 1);
                if (page == Page::Review) {
                    note("rule " + list->topLevelItem(row)->text(0), list->topLevelItem(row)->toolTip(0));
                }
                audit();
                auditEntries("exhibit");
            }
        }
    }

    void verdict(std::size_t least) {
        for (const QString& what : m_silent) {
            qWarning().noquote() << what << "does not explain itself";
        }
        QVERIFY(m_silent.empty());
        QVERIFY2(m_explained.size() >= least, qPrintable(QString::number(m_explained.size())));
    }

private Q_SLOTS:
    void init() {
        qputenv("XDG_STATE_HOME", m_folder.emplace().path().toUtf8());
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder->path());
        m_window.emplace().resize(1366, 768);
        m_window->show();
        m_explained = m_silent = {};
    }

    void cleanup() { m_window.reset(); }

    void everyPage_data() {
        QTest::addColumn<int>("records");
        QTest::newRow("census") << 300;
        QTest::newRow("residents") << 800;
        QTest::newRow("establishments") << 300;
        QTest::newRow("commuters") << 900;
    }

    void everyPage() {
        QFETCH(const int, records);
        Study study = generateSample(QTest::currentDataTag(), {.records = std::size_t(records)}).study;
        study.plan.seed = 1;
        study.plan.settings.given["syntheses"] = 2;
        m_window->workspace().startProject({}, study);
        settle(*m_window);
        m_window->showPage(Page::Synthesize);
        await([this] { return m_window->findChild<QComboBox*>("method")->isVisible(); }, "the form");
        QTest::qWait(200);
        audit();
        click(*m_window, "run");
        await([this] { return !m_window->workspace().runs().empty(); }, "the run");
        for (const Page page : {Page::Data, Page::Edits, Page::Synthesize, Page::Compare, Page::Review}) {
            auditPage(page);
        }
        verdict(60);
    }

    void everySettingOfEveryMethod() {
        m_window->workspace().startProject({}, generateSample("survey", {.records = 200}).study);
        settle(*m_window);
        m_window->showPage(Page::Synthesize);
        click(*m_window, "advanced");
        auditEntries("method");
        verdict(40);
    }
};

SEMBLANCE_TEST(ExplanationsTest)

} // namespace semblance::test

#include "explanations_test.moc"
