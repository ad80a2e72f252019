#pragma once

#include "ui/edits/rule_session.h"
#include "ui/plots/plot.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;

namespace semblance {

class BandPlots;

/// The picture of a ratio or range rule, and its controls.
class BandEditor : public SessionPanel {
    Q_OBJECT

public:
    explicit BandEditor(RuleSession& session, QWidget* parent = nullptr);

    void highlight(const std::vector<Row>& rows);

protected:
    void refresh() override;

private:
    QLayout* makeRuleRow();
    QLayout* makeViewRow();
    void fillSuggestions(QMenu& menu);

    bool isByCell(const std::optional<Limit>& limit) const;
    bool usesCellBounds() const { return isByCell(m_form.lower) || isByCell(m_form.upper); }
    void showCells();
    /// The records of the cell that is shown; null for all.
    std::shared_ptr<const std::vector<Row>> cellRows() const;
    /// Empty if the records that are shown do not all have the same.
    std::optional<Limits> storedLimits() const;
    void showFields(const std::optional<Limits>& limits);
    void showPicture();
    void showLimits();
    void showImplied();
    void showPreview();
    void showNote();

    void follow(const Limits& limits);
    void commit(const Limits& limits);
    void commitTyped();
    void changeItems();
    void suggest(BoundsMethod method, bool byCell);

    QComboBox* m_numerator;
    QLabel* m_slash;
    QComboBox* m_denominator;
    QLineEdit* m_lower;
    QLineEdit* m_upper;
    QLabel* m_cellLabel;
    QComboBox* m_cell;
    QCheckBox* m_live;
    QLabel* m_note;
    BandPlots* m_plots;

    BandForm m_form;
    std::optional<Limits> m_limits;
    Table m_data; ///< what the cells and the picture were made from
    QStringList m_cellColumns;
    std::shared_ptr<const Grouping> m_cells;
    QStringList m_subject; ///< all else that the picture depends on
    std::weak_ptr<const Problem> m_impliedFor;
    qint64 m_failingOffset = 0; ///< the points outside the limits that the session's counts go with
    bool m_counted = false;
    bool m_wantsPreview = false;
    std::optional<Study> m_previewed;
    QString m_status;
    Job m_picturing;
    Job m_grouping;
    Job m_implying;
    Job m_previewing;
    Job m_suggesting;
};

} // namespace semblance
