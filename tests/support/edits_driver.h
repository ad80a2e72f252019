#pragma once

#include "tests/support/window_driver.h"
#include "ui/edits/balance_tree.h"
#include "ui/edits/band_plots.h"
#include "ui/plots/scatter_plot.h"

#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QTreeWidget>

// Works the Edits page as a user does. `root` is the page, or a window that shows it.

namespace semblance::test {

/// Until the counts, and the picture of a ratio or range, are those of the present rules.
inline RuleSession& settleEdits(const QWidget& root) {
    auto* session = root.findChild<RuleSession*>();
    const auto* plots = root.findChild<BandPlots*>();
    await(
        [&] {
            return !session->isChanging() && session->isCurrent() &&
                   (!plots->isVisible() || plots->picture());
        },
        "the Edits page to settle");
    return *session;
}

/// Clicks the rule that has this index in the rule set.
inline void chooseRule(const QWidget& root, int index) {
    auto* list = shown<QTreeWidget>(root, "ruleList");
    for (QTreeWidgetItemIterator item(list); *item; ++item) {
        if ((*item)->data(0, Qt::UserRole) == index) {
            list->scrollToItem(*item);
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(*item).center());
        }
    }
    settleEdits(root);
}

inline void chooseText(const QWidget& root, const char* name, const QString& text) {
    auto* box = shown<QComboBox>(root, name);
    QVERIFY2(box->findText(text) >= 0, qPrintable(text));
    choose(box, box->findText(text));
    settleEdits(root);
}

/// Holds an edge of the band in the scatter of a ratio, from its making until `release`.
class BandDrag {
public:
    enum Edge : std::uint8_t { Lower, Upper };

    BandDrag(const QWidget& root, Edge edge) : m_plot(shown<ScatterPlot>(root, "ratioScatter")) {
        const AxisScale::Zone zone = m_plot->xScale().positiveZone();
        m_x = m_plot->xScale().value(zone.from + 0.4 * zone.width());
        m_at = pixelOf(edge == Upper ? m_plot->band()->upper : m_plot->band()->lower);
        QTest::mousePress(m_plot->canvas(), Qt::LeftButton, {}, m_at);
    }

    /// One frame, as far as the screen.
    void moveTo(double ratio) {
        m_at = pixelOf(ratio);
        QMouseEvent move(QEvent::MouseMove, m_at, m_plot->canvas()->mapToGlobal(m_at), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(m_plot->canvas(), &move);
        QApplication::processEvents();
    }

    void release() { QTest::mouseRelease(m_plot->canvas(), Qt::LeftButton, {}, m_at); }

private:
    QPoint pixelOf(double ratio) const { return m_plot->pixelAt(m_x, ratio * m_x).toPoint(); }

    ScatterPlot* m_plot;
    double m_x = 0;
    QPoint m_at;
};

/// Adds a ratio edit and drags its edges to about these limits: within a pixel.
inline void makeRatioByDragging(const QWidget& root, const QString& numerator, const QString& denominator,
                                Band limits) {
    click(root, "addRatio");
    settleEdits(root);
    chooseText(root, "numerator", numerator);
    chooseText(root, "denominator", denominator);
    for (const auto& [edge, ratio] :
         {std::pair(BandDrag::Upper, limits.upper), std::pair(BandDrag::Lower, limits.lower)}) {
        BandDrag drag(root, edge);
        drag.moveTo(ratio);
        drag.release();
        settleEdits(root);
    }
}

/// Drops an item on the node of the balance tree that shows `target`; with none, on the empty part of it.
/// A platform without a screen cannot carry a drag, so the events that end one are sent directly.
inline void dropItem(const QWidget& root, const QString& item, const QString& target = {}) {
    auto* items = shown<QListWidget>(root, "balanceItems");
    auto* tree = shown<QTreeWidget>(root, "balanceTree");
    const std::unique_ptr<QMimeData> dragged(
        items->model()->mimeData({items->indexFromItem(items->findItems(item, Qt::MatchExactly).at(0))}));
    QPoint place = tree->viewport()->rect().bottomRight() - QPoint(5, 5);
    for (QTreeWidgetItemIterator node(tree); *node; ++node) {
        place = (*node)->text(0).split(' ').contains(target) ? tree->visualItemRect(*node).center() : place;
    }
    QDragEnterEvent enter(place, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QApplication::sendEvent(tree->viewport(), &enter);
    QDropEvent drop(place, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QApplication::sendEvent(tree->viewport(), &drop);
    settleEdits(root);
}

/// Builds one tree from totals and their parts. Each total after the first is a part of an earlier one.
inline void buildNestedBalance(const QWidget& root,
                               const std::vector<std::pair<QString, QStringList>>& totals) {
    click(root, "addBalance");
    dropItem(root, totals.front().first);
    for (const auto& [total, parts] : totals) {
        for (const QString& part : parts) {
            dropItem(root, part, total);
        }
    }
}

} // namespace semblance::test
