#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/help/help_window.h"

#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace semblance::test {

class HelpTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    std::optional<MainWindow> m_window;

    HelpWindow& help() const { return *m_window->findChild<HelpWindow*>(); }
    QTextBrowser& page() const { return *shown<QTextBrowser>(help(), "helpPage"); }

    /// The first heading that is in view.
    QString heading() const {
        QTextBlock block = page().cursorForPosition({30, 2}).block();
        while (block.isValid() && block.blockFormat().headingLevel() == 0) {
            block = block.next();
        }
        return block.text();
    }

    void followLink(const QString& text) const {
        QTextCursor cursor = page().document()->find(text);
        cursor.setPosition(cursor.selectionStart() + 2);
        page().setTextCursor(cursor);
        QTest::mouseClick(page().viewport(), Qt::LeftButton, {}, page().cursorRect(cursor).center());
    }

private Q_SLOTS:
    void init() {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.emplace().path());
        m_window.emplace().show();
    }

    void cleanup() { m_window.reset(); }

    void f1OpensThePartOnEachPage() {
        for (const auto& [shownPage, title] : {std::pair(Page::Welcome, "The workbench"),
                                               {Page::Data, "Data"},
                                               {Page::Edits, "The Edits page"},
                                               {Page::Synthesize, "Synthesize"},
                                               {Page::Compare, "The Compare page"},
                                               {Page::Review, "Review and release"}}) {
            m_window->showPage(shownPage);
            press(*m_window, Qt::Key_F1);
            QVERIFY(help().isVisible());
            QTRY_COMPARE(heading(), title);
            QCOMPARE(shown<QTreeWidget>(help(), "helpContents")->currentItem()->text(0), title);
        }
        QCOMPARE(m_window->findChildren<HelpWindow*>().size(), 1);
    }

    void linksLeadOnAndBackReturns() {
        HelpWindow::open(&*m_window, "for-officers.md");
        followLink("that folder");
        QCOMPARE(help().address(), manualAddress("review.md#what-is-released"));
        QCOMPARE(heading(), "What is released");
        followLink("two-file release");
        QCOMPARE(heading(), "The two-file release");
        click(help(), "helpBack");
        QCOMPARE(heading(), "What is released");
        click(help(), "helpBack");
        QCOMPARE(heading(), "For review officers");
        QVERIFY(!shown(help(), "helpBack")->isEnabled());
    }

    void aSearchFindsSections() {
        HelpWindow::open(&*m_window, "workbench.md");
        auto* search = shown<QLineEdit>(help(), "helpSearch");
        typeInto(search, "hidiroglou FENCES quartiles");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(help().address(), manualAddress("edits.md#suggestions"));
        QVERIFY(!page().extraSelections().isEmpty());
        typeInto(search, "xyzzy");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(shown<QTreeWidget>(help(), "helpContents")->topLevelItemCount(), 0);
    }

    void everyLinkAndImageIsInTheManual() {
        QList<QUrl> places;
        std::ranges::transform(manualSections(), std::back_inserter(places), &ManualSection::address);
        QStringList broken;
        int images = 0;
        for (const QUrl& place : std::as_const(places)) {
            QTextDocument document;
            if (place.hasFragment()) {
                continue;
            }
            QVERIFY(loadManualPage(place, 600, document));
            for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& span : block.textFormats()) {
                    const QString link = span.format.anchorHref();
                    if (span.format.isImageFormat()) {
                        const QString name = span.format.toImageFormat().name();
                        const auto image =
                            document.resource(QTextDocument::ImageResource, name).value<QImage>();
                        broken += image.isNull() || image.width() > 600 ? QStringList{name} : QStringList();
                        ++images;
                    } else if (!link.isEmpty() && QUrl(link).isRelative() &&
                               !places.contains(place.resolved(link))) {
                        broken += place.fileName() + ": " + link;
                    }
                }
            }
        }
        QCOMPARE(broken.join('\n'), "");
        QVERIFY(images > 0);
    }
};

SEMBLANCE_TEST(HelpTest)

} // namespace semblance::test

#include "help_test.moc"
