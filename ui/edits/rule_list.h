#pragma once

#include "ui/edits/rule_session.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace semblance {

/// The rules with their counts. The edits of reporter types hang under the rule that they replace.
class RuleList : public SessionPanel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { RuleColumn, PassColumn, FailColumn, OpenColumn };

    explicit RuleList(RuleSession& session, QWidget* parent = nullptr);

Q_SIGNALS:
    /// A line that cannot be read was chosen.
    void faultChosen(semblance::TextPosition position);

protected:
    void refresh() override;

private:
    void rebuild();
    void describe(QTreeWidgetItem& item, const Rule& rule) const;
    void showCounts(QTreeWidgetItem& item, const Rule& rule, qint64 moreFailing) const;
    void choose(const QTreeWidgetItem* item);
    void toggle(const QTreeWidgetItem* item);

    QTreeWidget* m_tree;
    std::vector<QTreeWidgetItem*> m_items; ///< by rule
    std::vector<int> m_shape;              ///< each rule's parent, then the lines that cannot be read
    bool m_refreshing = false;
};

} // namespace semblance
