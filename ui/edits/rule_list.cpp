#include "ui/edits/rule_list.h"

#include "core/edits/reporter_types.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <ranges>

namespace semblance {
namespace {

/// The index of a rule, or minus 1 minus that of a line that cannot be read.
constexpr int IndexRole = Qt::UserRole;
constexpr int DetailRole = Qt::UserRole + 1;
constexpr int TagRole = Qt::UserRole + 2;
constexpr int ToneRole = Qt::UserRole + 3;
/// Longer counts would leave no room for the names, and are rounded.
constexpr std::size_t mostInFull = 999'999;

/// A title and a tag, over a line of detail.
class RuleDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {120, 2 * option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& given,
               const QModelIndex& index) const override {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        QStyle* style = option.widget->style();
        QRect line = style->subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget);
        const QString title = std::exchange(option.text, {});
        style->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);

        const QFontMetrics& metrics = option.fontMetrics;
        line = {line.left() + 3, option.rect.top() + 4, line.width() - 5, metrics.height()};
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const auto write = [&](QRect box, const QString& text, const QColor& color) {
            painter->setPen(selected ? option.palette.highlightedText().color() : color);
            painter->drawText(box, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, box.width()));
        };
        painter->save();
        painter->setFont(option.font);
        const QRect detail = line.translated(0, line.height());
        // In a narrow list, the tag leaves half of the line to the title.
        const int room = std::max(line.width() / 2, line.width() - metrics.horizontalAdvance(title) - 7) - 10;
        if (const QString tag = metrics.elidedText(index.data(TagRole).toString(), Qt::ElideRight, room);
            !tag.isEmpty()) {
            const auto tone = static_cast<Tone>(index.data(ToneRole).toInt());
            const int width = metrics.horizontalAdvance(tag) + 10;
            line.setWidth(std::min(line.width() - width - 5, metrics.horizontalAdvance(title) + 2));
            const QRect pill(line.right() + 5, line.top(), width, line.height());
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(toneBackground(tone));
            painter->drawRoundedRect(pill, 5, 5);
            painter->setPen(toneColor(Tone::Text));
            painter->drawText(pill, Qt::AlignCenter, tag);
        }
        write(line, title, toneColor(option.checkState == Qt::Checked ? Tone::Text : Tone::MutedText));
        write(detail, index.data(DetailRole).toString(), toneColor(Tone::MutedText));
        painter->restore();
    }
};

void setTag(QTreeWidgetItem& item, const QString& tag, Tone tone) {
    item.setData(0, TagRole, tag);
    item.setData(0, ToneRole, static_cast<int>(tone));
}

QString typeset(QString rule) {
    return rule.replace("<=", "≤").replace(">=", "≥").replace("==", "=");
}

/// Bounds are what the picture shows. In a list, the items say more.
QString titleOf(const Rule& rule, const std::optional<BandForm>& band) {
    if (!rule.name.isEmpty()) {
        return rule.name;
    }
    if (band && band->isRatio()) {
        return band->numerator + " / " + band->denominator;
    }
    return band ? band->numerator : rule.body.names().value(0, rule.text);
}

/// Whom a derived rule is for, which the ending of its name says.
QString reporterTitle(const Rule& rule) {
    const QString ending = rule.name.section('.', -1);
    const std::array titles{RuleList::tr("birth"), RuleList::tr("first quarter death"),
                            RuleList::tr("later death")};
    for (const auto& [label, title] : std::views::zip(reporterLabels, titles)) {
        if (ending == label.first) {
            return title;
        }
    }
    return ending;
}

} // namespace

RuleList::RuleList(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent), m_tree(named(new QTreeWidget, "ruleList", tr("Rules"))) {
    m_tree->setHeaderLabels({tr("Rule"), tr("Pass"), tr("Fail"), tr("Undet.")});
    m_tree->headerItem()->setToolTip(PassColumn, tr("A record passes a rule that does not apply to it"));
    m_tree->headerItem()->setToolTip(FailColumn,
                                     tr("Records that break the rule, and that a run will repair"));
    m_tree->headerItem()->setToolTip(OpenColumn, tr("Undetermined: a gap keeps the rule from being judged"));
    m_tree->setItemDelegateForColumn(RuleColumn, new RuleDelegate(m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionsMovable(false);
    m_tree->header()->setSectionResizeMode(RuleColumn, QHeaderView::Stretch);
    for (const int column : {PassColumn, FailColumn, OpenColumn}) {
        m_tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tree);

    auto* remove = new QAction(tr("Delete Rule"), m_tree);
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(remove);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(remove, &QAction::triggered, this, [&session] { session.removeRule(session.currentIndex()); });
    connect(&session, &RuleSession::changed, remove,
            [&session, remove] { remove->setEnabled(session.current() && !session.current()->derived); });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &RuleList::choose);
    connect(m_tree, &QTreeWidget::itemChanged, this, &RuleList::toggle);
    connect(&session, &RuleSession::failingShifted, this, [this, &session](qint64 more) {
        const QScopedValueRollback guard(m_refreshing, true);
        if (session.currentIndex() < std::ssize(m_items)) {
            showCounts(*m_items[session.currentIndex()], *session.current(), more);
        }
    });
}

void RuleList::choose(const QTreeWidgetItem* item) {
    if (m_refreshing || item == nullptr) {
        return;
    }
    const int index = item->data(0, IndexRole).toInt();
    session().select(std::max(index, -1));
    if (index < 0) {
        Q_EMIT faultChosen(session().ruleSet().problems[-1 - index].position);
    }
}

void RuleList::toggle(const QTreeWidgetItem* item) {
    if (m_refreshing) {
        return;
    }
    // The change may rebuild the tree, which must first be done with the item.
    QMetaObject::invokeMethod(
        this,
        [this, index = item->data(0, IndexRole).toInt(), on = item->checkState(0) == Qt::Checked] {
            if (index >= 0 && index < std::ssize(session().ruleSet().rules)) {
                const Rule& rule = session().ruleSet().rules[index];
                RuleDraft draft = RuleDraft::of(rule);
                draft.enabled = on;
                session().changeRule((on ? tr("Switch on %1") : tr("Switch off %1")).arg(rule.label()), index,
                                     draft);
            }
        },
        Qt::QueuedConnection);
}

void RuleList::rebuild() {
    const RuleSet& set = session().ruleSet();
    std::vector<int> shape;
    std::ranges::transform(set.rules, std::back_inserter(shape),
                           [](const Rule& rule) { return rule.parent.value_or(-1); });
    shape.insert(shape.end(), set.problems.size(), -2);
    if (std::exchange(m_shape, shape) == shape) {
        return;
    }
    m_tree->clear();
    m_items.clear();
    for (int index = -static_cast<int>(set.problems.size()); index < std::ssize(set.rules); ++index) {
        auto* item = new QTreeWidgetItem;
        item->setData(0, IndexRole, index);
        if (index < 0) {
            m_tree->insertTopLevelItem(0, item);
        } else {
            m_items.push_back(item);
        }
    }
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const std::optional<int> parent = set.rules[index].parent;
        (parent ? m_items[*parent] : m_tree->invisibleRootItem())->addChild(m_items[index]);
    }
    m_tree->setRootIsDecorated(std::ranges::any_of(shape, [](int parent) { return parent >= 0; }));
    m_tree->expandAll();
}

void RuleList::refresh() {
    const QScopedValueRollback guard(m_refreshing, true);
    rebuild();
    const RuleSet& set = session().ruleSet();
    for (int index = 0; index < std::ssize(set.problems); ++index) {
        QTreeWidgetItem& item = *m_tree->topLevelItem(index);
        item.setText(0, tr("Line %1").arg(set.problems[index].position.line));
        item.setData(0, DetailRole, set.problems[index].message);
        item.setToolTip(0, plainToolTip(set.problems[index].message));
        setTag(item, tr("error"), Tone::Failing);
    }
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        describe(*m_items[index], set.rules[index]);
        // After a drag the list has the new counts before the analysis does.
        if (session().isCurrent() || !session().checkedIndex(set.rules[index])) {
            showCounts(*m_items[index], set.rules[index], 0);
        }
    }
    QFont bold = font();
    bold.setBold(true);
    const int widest = QFontMetrics(bold).horizontalAdvance(
                           formatCount(std::min(session().study().data.rowCount(), mostInFull))) +
                       14;
    for (const int column : {PassColumn, FailColumn, OpenColumn}) {
        m_tree->setColumnWidth(column, std::max(widest, m_tree->header()->sectionSizeHint(column)));
    }
    const QTreeWidgetItem* shown = m_tree->currentItem();
    if (session().current()) {
        m_tree->setCurrentItem(m_items[session().currentIndex()]);
    } else if (shown && shown->data(0, IndexRole).toInt() >= 0) {
        m_tree->setCurrentItem(nullptr);
    }
}

void RuleList::describe(QTreeWidgetItem& item, const Rule& rule) const {
    const QString title = titleOf(rule, bandOf(rule, session().items()));
    item.setText(0, rule.parent ? reporterTitle(rule) : title);
    item.setData(0, DetailRole, typeset(rule.parent ? rule.source(rule.body) : rule.text));
    item.setCheckState(0, rule.enabled ? Qt::Checked : Qt::Unchecked);
    QString remark;
    if (const RuleProblem* fault = session().faultOf(rule)) {
        setTag(item, tr("error"), Tone::Failing);
        remark = fault->message;
    } else if (session().isInConflict(rule)) {
        setTag(item, tr("conflict"), Tone::Failing);
        remark = tr("It contradicts other rules.");
    } else if (rule.derived) {
        setTag(item, rule.enabled ? tr("derived") : tr("dropped"), Tone::Reported);
        remark = tr("It follows from the reporter types until you change it.");
    } else if (rule.parent) {
        setTag(item, tr("overridden"), Tone::Accent);
        remark = tr("It no longer follows the full-year rule.");
    } else {
        const bool redundant = session().isRedundant(rule);
        setTag(item, redundant ? tr("redundant") : QString(), Tone::Warning);
        remark = redundant ? tr("The other rules imply it.") : QString();
    }
    const QString account = (RuleDraft::of(rule).line() + '\n' + remark).trimmed();
    item.setToolTip(0, plainToolTip(account));
    item.setData(0, Qt::AccessibleTextRole, account);
}

void RuleList::showCounts(QTreeWidgetItem& item, const Rule& rule, qint64 moreFailing) const {
    const std::optional<int> index = rule.enabled ? session().checkedIndex(rule) : std::nullopt;
    VerdictCounts counts = index ? session().check()->rules[*index] : VerdictCounts();
    counts.failing += moreFailing;
    counts.passing -= moreFailing;
    for (const auto& [column, count] :
         {std::pair(PassColumn, counts.passing), std::pair(FailColumn, counts.failing),
          std::pair(OpenColumn, counts.undetermined)}) {
        const QString full = index ? formatCount(count) : QString();
        item.setText(column, count > mostInFull ? formatCompact(double(count)) : full);
        item.setToolTip(column, full);
        item.setData(column, Qt::AccessibleTextRole, full);
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    QFont weight = font();
    weight.setBold(counts.failing > 0);
    item.setFont(FailColumn, weight);
}

} // namespace semblance
