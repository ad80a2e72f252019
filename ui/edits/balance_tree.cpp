#include "ui/edits/balance_tree.h"

#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace semblance {
namespace {

constexpr int NodeRole = Qt::UserRole;

class DraggableItems : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        auto* dragged = new QMimeData;
        dragged->setData(BalanceTree::itemFormat, items.front()->text().toUtf8());
        return dragged;
    }
};

} // namespace

BalanceTree::BalanceTree(RuleSession& session, QWidget* parent)
    : SessionPanel(session, parent), m_items(named(new DraggableItems, "balanceItems", tr("Items"))),
      m_tree(named(new QTreeWidget, "balanceTree", tr("Totals and their parts"))),
      m_add(named(new QPushButton, "addPart")),
      m_sign(named(new QPushButton(tr("+ / −")), "flipSign", tr("Add or subtract"))),
      m_remove(named(new QPushButton(tr("Remove")), "removePart")) {
    m_items->setDragDropMode(QAbstractItemView::DragOnly);
    m_items->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->setHeaderLabels({tr("Total and parts"), tr("Times")});
    m_tree->setIndentation(14);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->viewport()->setAcceptDrops(true);
    m_tree->viewport()->installEventFilter(this);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_items, 0, 0);
    layout->addWidget(m_tree, 0, 1);
    layout->addWidget(m_add, 1, 0);
    layout->addLayout(makeButtons(), 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);

    connect(m_items, &QListWidget::itemActivated, this, &BalanceTree::addChosenItem);
    connect(m_items, &QListWidget::currentRowChanged, this, &BalanceTree::showChoice);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &BalanceTree::showChoice);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        const Node& node = m_nodes[nodeOf(item)];
        this->session().select(node.rule >= 0 || node.parent < 0 ? node.rule : m_nodes[node.parent].rule);
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (item->parent()) {
            m_tree->editItem(item, 1);
        }
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (m_refreshing) {
            return;
        }
        // The tree is built anew, which must wait until it is done with its editor.
        QMetaObject::invokeMethod(
            this,
            [this, node = nodeOf(item), text = item->text(1)] {
                if (const auto size = parseNumber(text); size && node < std::ssize(m_nodes)) {
                    // The sign stands before the item, unless one is typed.
                    setCoefficient(node, *size < 0 ? *size : std::copysign(*size, m_nodes[node].coefficient));
                } else {
                    Q_EMIT this->session().reported(
                        tr("“%1” is not a number, so the coefficient stays.").arg(text), true);
                }
                rebuild();
            },
            Qt::QueuedConnection);
    });
}

QLayout* BalanceTree::makeButtons() {
    m_sign->setToolTip(tr(
        "Subtract the part instead of adding it, or the reverse. Double-click a part for its coefficient."));
    connect(m_add, &QPushButton::clicked, this, &BalanceTree::addChosenItem);
    connect(m_sign, &QPushButton::clicked, this,
            [this] { setCoefficient(currentNode(), -m_nodes[currentNode()].coefficient); });
    connect(m_remove, &QPushButton::clicked, this, [this] { setCoefficient(currentNode(), 0); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_sign);
    row->addWidget(m_remove);
    return row;
}

std::vector<BalanceTree::Node> BalanceTree::readNodes() const {
    const Rule* current = session().current();
    if (current == nullptr) {
        return std::vector(m_newTotal.isEmpty() ? 0 : 1, Node{m_newTotal});
    }
    const std::vector<Rule>& rules = session().ruleSet().rules;
    const QString condition = RuleDraft::of(*current).condition;
    std::map<int, BalanceForm> unplaced;
    for (int index = 0; index < std::ssize(rules); ++index) {
        const Rule& rule = rules[index];
        if (const auto form = balanceOf(rule, session().items());
            form && (&rule == current || (!rule.derived && RuleDraft::of(rule).condition == condition))) {
            unplaced[index] = *form;
        }
    }
    if (!unplaced.contains(session().currentIndex())) {
        return {};
    }
    std::vector<int> lineage{session().currentIndex()};
    const auto isAbove = [&](const auto& entry) {
        return !std::ranges::contains(lineage, entry.first) &&
               std::ranges::contains(entry.second.parts, unplaced.at(lineage.back()).total,
                                     &BalanceForm::Part::item);
    };
    for (auto above = std::ranges::find_if(unplaced, isAbove); above != unplaced.end();
         above = std::ranges::find_if(unplaced, isAbove)) {
        lineage.push_back(above->first);
    }
    std::vector<Node> nodes{{unplaced[lineage.back()].total}};
    for (int node = 0; node < std::ssize(nodes); ++node) {
        // An item may be the total of several balances. The way down to the chosen one comes first.
        auto found = unplaced.end();
        for (auto entry = unplaced.begin(); entry != unplaced.end(); ++entry) {
            const bool preferred =
                node == 0 ? entry->first == lineage.back() : std::ranges::contains(lineage, entry->first);
            found = entry->second.total == nodes[node].item && (found == unplaced.end() || preferred) ? entry
                                                                                                      : found;
        }
        if (found == unplaced.end()) {
            continue;
        }
        nodes[node].rule = found->first;
        int place = 0;
        for (const BalanceForm::Part& part : found->second.parts) {
            nodes.push_back({part.item, node, part.coefficient, -1, place++});
        }
        unplaced.erase(found);
    }
    return nodes;
}

void BalanceTree::refresh() {
    if (session().current()) {
        m_newTotal.clear();
    }
    QStringList shown;
    for (int row = 0; row < m_items->count(); ++row) {
        shown.append(m_items->item(row)->text());
    }
    if (shown != session().items()) {
        m_items->clear();
        m_items->addItems(session().items());
    }
    if (readNodes() != m_nodes) {
        rebuild();
    }
    showChoice();
}

void BalanceTree::rebuild() {
    const QScopedValueRollback guard(m_refreshing, true);
    const QString chosen = m_tree->currentItem() ? m_nodes[currentNode()].item : QString();
    m_tree->clear();
    m_nodes = readNodes();
    std::vector<QTreeWidgetItem*> items;
    for (const Node& node : m_nodes) {
        auto* item = new QTreeWidgetItem(node.parent < 0 ? m_tree->invisibleRootItem() : items[node.parent]);
        item->setData(0, NodeRole, static_cast<int>(items.size()));
        const bool isTotal = node.rule >= 0 || node.parent < 0;
        item->setText(0, (node.parent < 0        ? QString()
                          : node.coefficient < 0 ? "− "
                                                 : "+ ") +
                             node.item + (isTotal ? " =" : ""));
        if (node.parent >= 0) {
            item->setText(1, formatExact(std::abs(node.coefficient)));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
        QFont weight = font();
        weight.setBold(isTotal);
        item->setFont(0, weight);
        items.push_back(item);
        if (node.item == chosen || node.parent < 0) {
            m_tree->setCurrentItem(item);
        }
    }
    m_tree->expandAll();
}

int BalanceTree::nodeOf(const QTreeWidgetItem* item) const {
    return item ? item->data(0, NodeRole).toInt() : 0;
}

int BalanceTree::currentNode() const {
    return nodeOf(m_tree->currentItem());
}

void BalanceTree::showChoice() {
    m_add->setText(m_nodes.empty() ? tr("Make Total") : tr("Add as Part"));
    m_add->setEnabled(m_items->currentItem() != nullptr);
    m_add->setToolTip(tr("Put the chosen item under the one that is chosen in the tree"));
    m_sign->setEnabled(currentNode() > 0);
    m_remove->setEnabled(currentNode() > 0);
}

void BalanceTree::addChosenItem() {
    addPart(currentNode(), m_items->currentItem()->text());
}

void BalanceTree::addPart(int node, const QString& item) {
    if (m_nodes.empty()) {
        m_newTotal = item;
        refresh();
        return;
    }
    const Node total = m_nodes[node];
    bool repeated = std::ranges::any_of(
        m_nodes, [&](const Node& other) { return other.parent == node && other.item == item; });
    for (int above = node; above >= 0; above = m_nodes[above].parent) {
        repeated |= m_nodes[above].item == item;
    }
    if (repeated) {
        Q_EMIT session().reported(tr("%1 is in this balance already.").arg(item), true);
        return;
    }
    const QString description = tr("Make %1 a part of %2").arg(item, total.item);
    if (total.rule < 0) {
        const QString condition =
            session().current() ? RuleDraft::of(*session().current()).condition : QString();
        session().addRule(description, {{}, condition, BalanceForm{total.item, {{item}}}.text()});
        return;
    }
    const Rule& rule = session().ruleSet().rules[total.rule];
    BalanceForm form = *balanceOf(rule, session().items());
    form.parts.push_back({item});
    RuleDraft draft = RuleDraft::of(rule);
    draft.body = form.text();
    session().changeRule(description, total.rule, draft);
}

void BalanceTree::setCoefficient(int node, double coefficient) {
    if (node <= 0 || node >= std::ssize(m_nodes)) {
        return;
    }
    const Node part = m_nodes[node];
    const int index = m_nodes[part.parent].rule;
    const Rule& rule = session().ruleSet().rules[index];
    BalanceForm form = *balanceOf(rule, session().items());
    form.parts[part.place].coefficient = coefficient;
    std::erase_if(form.parts, [](const BalanceForm::Part& each) { return each.coefficient == 0; });
    RuleDraft draft = RuleDraft::of(rule);
    draft.body = form.text();
    if (!form.parts.empty()) {
        session().changeRule(tr("Change the parts of %1").arg(form.total), index, draft);
    } else if (rule.derived) {
        Q_EMIT session().reported(tr("A derived edit cannot be deleted. Switch it off instead."), true);
    } else {
        const int above = m_nodes[part.parent].parent;
        session().select(above < 0 ? -1 : m_nodes[above].rule);
        m_newTotal = above < 0 ? form.total : QString();
        session().removeRule(index);
    }
}

bool BalanceTree::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    if (!drop->mimeData()->hasFormat(itemFormat)) {
        return false;
    }
    QTreeWidgetItem* target = m_tree->itemAt(drop->position().toPoint());
    m_tree->setCurrentItem(target ? target : m_tree->topLevelItem(0));
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (const QString item = QString::fromUtf8(drop->mimeData()->data(itemFormat));
        event->type() == QEvent::Drop && session().items().contains(item)) {
        addPart(currentNode(), item);
    }
    return true;
}

} // namespace semblance
