#pragma once

#include "ui/edits/rule_session.h"

class QListWidget;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace semblance {

/// The chosen balance as a tree, with those that it nests in and those that nest in it, beside the items that
/// can be dragged into it. With no rule chosen it starts a new balance.
class BalanceTree : public SessionPanel {
    Q_OBJECT

public:
    /// The format in which an item's name is dragged.
    static constexpr auto itemFormat = "application/x-semblance-item";

    explicit BalanceTree(RuleSession& session, QWidget* parent = nullptr);

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Node {
        QString item;
        int parent = -1;
        double coefficient = 1;
        int rule = -1; ///< of which it is the total
        int place = 0; ///< among its parent's parts

        bool operator==(const Node&) const = default;
    };

    QLayout* makeButtons();
    std::vector<Node> readNodes() const;
    void rebuild();
    int nodeOf(const QTreeWidgetItem* item) const;
    int currentNode() const;
    void showChoice();
    void addChosenItem();
    void addPart(int node, const QString& item);
    /// A coefficient of 0 removes the part.
    void setCoefficient(int node, double coefficient);

    QListWidget* m_items;
    QTreeWidget* m_tree;
    QPushButton* m_add;
    QPushButton* m_sign;
    QPushButton* m_remove;
    std::vector<Node> m_nodes; ///< parents first
    QString m_newTotal;        ///< of a balance that has no part yet, and so is no rule
    bool m_refreshing = false;
};

} // namespace semblance
