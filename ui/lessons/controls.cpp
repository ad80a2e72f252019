#include "ui/lessons/controls.h"

#include "ui/review/review_page.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QScrollArea>
#include <QTabWidget>

namespace semblance {
namespace {

constexpr int byText = Qt::DisplayRole;
constexpr int byRunNumber = Qt::UserRole;
/// No role: the entries of such a chooser are translated, so they are counted instead, from 1.
constexpr int byPosition = std::numeric_limits<int>::max();

constexpr Control all[] = {
    {"data", nullptr, "dataButton"},
    {"data.records", "data", "dataTabs", 0},
    {"data.show", "data.records", "show", -1, byPosition},
    {"data.filter", "data.records", "filter"},
    {"data.lock", "data.records", "lock"},
    {"data.columns", "data", "dataTabs", 1},
    {"data.cells", "data", "dataTabs", 2},
    {"data.totals", "data", "dataTabs", 3},

    {"edits", nullptr, "editsButton"},
    {"edits.rules", "edits", "ruleList", -1, byText},
    {"edits.add_ratio", "edits", "addRatio"},
    {"edits.add_range", "edits", "addRange"},
    {"edits.add_balance", "edits", "addBalance"},
    {"edits.suggest_balances", "edits", "suggestBalances"},
    {"edits.picture", "edits", "editsTabs", 0},
    {"edits.scatter", "edits.picture", "ratioScatter"},
    {"edits.lower", "edits.picture", "lowerBound"},
    {"edits.upper", "edits.picture", "upperBound"},
    {"edits.suggest", "edits.picture", "suggestBounds"},
    {"edits.balance", "edits.picture", "balanceTree"},
    {"edits.failing", "edits.picture", "failingRecords"},
    {"edits.text", "edits", "editsTabs", 1},
    {"edits.bounds", "edits", "editsTabs", 2},
    {"edits.reporters", "edits", "editsTabs", 3},
    {"edits.reporter_column", "edits.reporters", "reporterColumn"},
    {"edits.months_column", "edits.reporters", "monthsColumn"},
    {"edits.reporter_items", "edits.reporters", "reporterItems"},

    {"synthesize", nullptr, "synthesizeButton"},
    {"synthesize.method", "synthesize", "method"},
    {"synthesize.run", "synthesize", "run"},
    {"synthesize.plan_budget", "synthesize", "methodPanel"},
    {"synthesize.budget", "synthesize", "budget"},
    {"synthesize.repairs", "synthesize", "runTabs", 0},
    {"synthesize.convergence", "synthesize", "runTabs", 1},
    {"synthesize.protection", "synthesize", "runTabs", 2},
    {"synthesize.records", "synthesize", "runTabs", 4},

    {"compare", nullptr, "compareButton"},
    {"compare.run", "compare", "run", -1, byRunNumber},
    {"compare.cell", "compare", "cell", -1, byText},
    {"compare.reporter", "compare", "reporter", -1, byText},
    {"compare.overlay", "compare", "overlay"},
    {"compare.distributions", "compare", "compareTabs", 0},
    {"compare.item", "compare.distributions", "item", -1, byText},
    {"compare.scatterplots", "compare", "compareTabs", 1},
    {"compare.totals", "compare", "compareTabs", 3},
    {"compare.correlations", "compare", "compareTabs", 4},
    {"compare.estimates", "compare", "compareTabs", 5},
    {"compare.worst_fit", "compare", "compareTabs", 7},
    {"compare.runs", "compare", "compareTabs", 9},
    {"compare.suppression", "compare", "compareTabs", 10},
    {"compare.small_areas", "compare", "compareTabs", 11},

    {"review", nullptr, "reviewButton"},
    {"review.run", "review", "run", -1, byRunNumber},
    {"review.verdict", "review", "verdict"},
    {"review.rules", "review", "rules", -1, ReviewPage::ruleKeyRole},
    {"review.cases", "review", "cases"},
    {"review.sign_off", "review", "signOff"},
    {"review.release", "review", "release"},
};

/// Pages share names such as "run", but only one page is visible.
QWidget* widgetOf(const QWidget& window, const Control& control) {
    const QList<QWidget*> named = window.findChildren<QWidget*>(control.object);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    if (found == named.end()) {
        return nullptr;
    }
    const auto* tabs = qobject_cast<QTabWidget*>(*found);
    QWidget* widget = tabs != nullptr ? tabs->tabBar() : *found;
    const auto* bar = qobject_cast<QTabBar*>(widget);
    return bar == nullptr || bar->isTabVisible(control.tab) ? widget : nullptr;
}

QModelIndex entryOf(const QAbstractItemModel& model, const Control& control, const QString& key) {
    return model.match(model.index(0, 0), control.keyRole, key, 1, Qt::MatchFixedString | Qt::MatchRecursive)
        .value(0);
}

} // namespace

std::span<const Control> controls() {
    return all;
}

const Control* findControl(const QString& name) {
    const Control* found = std::ranges::find_if(all, [&](const Control& each) { return name == each.name; });
    return found == std::end(all) ? nullptr : found;
}

bool isShown(const QWidget& window, const Control& control) {
    const QWidget* widget = widgetOf(window, control);
    if (widget == nullptr) {
        return false;
    }
    if (control.within == nullptr) {
        return qobject_cast<const QAbstractButton*>(widget)->isChecked();
    }
    return isShown(window, *findControl(control.within)) &&
           (control.tab < 0 || qobject_cast<const QTabBar*>(widget)->currentIndex() == control.tab);
}

bool isChosen(const QWidget& window, const Control& control, const QString& key) {
    if (!isShown(window, control)) {
        return false;
    }
    const QWidget* widget = widgetOf(window, control);
    const auto* box = qobject_cast<const QComboBox*>(widget);
    if (control.keyRole == byPosition) {
        return box->currentIndex() + 1 == key.toInt();
    }
    const QVariant current =
        box != nullptr
            ? box->currentData(control.keyRole)
            : qobject_cast<const QAbstractItemView*>(widget)->currentIndex().siblingAtColumn(0).data(
                  control.keyRole);
    return current.toString().compare(key, Qt::CaseInsensitive) == 0;
}

Spot nextSpot(const QWidget& window, const Control& control, const QString& key) {
    if (control.within != nullptr && !isShown(window, *findControl(control.within))) {
        return nextSpot(window, *findControl(control.within));
    }
    QWidget* widget = widgetOf(window, control);
    if (const auto* bar = qobject_cast<QTabBar*>(widget)) {
        // A tab that does not fit lies behind the arrows at the end of the bar.
        const QRect tab = bar->tabRect(control.tab);
        return {widget, bar->rect().contains(tab.center()) ? tab : bar->rect()};
    }
    if (const auto* list = qobject_cast<QAbstractItemView*>(widget); list != nullptr && !key.isEmpty()) {
        const QRect room = list->viewport()->rect();
        if (const QRect row = list->visualRect(entryOf(*list->model(), control, key));
            row.isValid() && room.contains(row.center())) {
            return {list->viewport(), QRect(0, row.top(), room.width(), row.height())};
        }
    }
    return {widget, widget != nullptr ? widget->rect() : QRect()};
}

void reveal(const QWidget& window, const Control& control) {
    if (control.within != nullptr) {
        reveal(window, *findControl(control.within));
    }
    QWidget* widget = widgetOf(window, control);
    if (widget == nullptr) {
        return;
    }
    if (control.within == nullptr) {
        return qobject_cast<QAbstractButton*>(widget)->click();
    }
    if (auto* bar = qobject_cast<QTabBar*>(widget)) {
        bar->setCurrentIndex(control.tab);
    }
    for (QWidget* above = widget->parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(widget);
        }
    }
    widget->setFocus(Qt::ShortcutFocusReason);
}

} // namespace semblance
