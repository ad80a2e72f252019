#pragma once

#include "core/model/reporters.h"
#include "ui/edits/rule_session.h"

class QComboBox;
class QLabel;
class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace semblance {

/// What the edits of births and deaths are derived from: two columns, the meaning of labels, and kinds of
/// item.
class ReporterPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit ReporterPanel(RuleSession& session, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void change(const QString& description, const std::function<void(Plan&)>& edit,
                const QString& mergeKey = {});
    void chooseReporter();
    void chooseMonths();
    void showLabels(const ReporterScheme& scheme);
    void showItems(const ReporterScheme& scheme);
    void markItem(const QTreeWidgetItem* item, int column);
    void pairItem(const QString& quarter, const QString& annual);

    QComboBox* m_reporter;
    QComboBox* m_months;
    QSpinBox* m_narrowing;
    QTreeWidget* m_labels;
    QTreeWidget* m_items;
    QLabel* m_summary;
    std::optional<Column> m_labelled; ///< the column whose labels are listed
    QStringList m_listedItems;
};

} // namespace semblance
