#pragma once

#include "ui/edits/rule_session.h"
#include "ui/plots/plot.h"

class QCheckBox;
class QLabel;
class QMenu;

namespace semblance {

class BandFields;
class BandPlots;
class CellChooser;

/// Keeps the picture and the fields of a ratio or range rule in step with the rule.
class BandEditor : public SessionPanel {
    Q_OBJECT

public:
    explicit BandEditor(RuleSession& session, QWidget* parent = nullptr);

    void highlight(const std::vector<Row>& rows);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    /// All that a picture depends on. Moving a limit changes none of it.
    struct Subject {
        Table data;
        std::shared_ptr<const std::vector<Row>> cell;
        QStringList wording;

        bool operator==(const Subject&) const = default;
    };

    QLayout* makeRuleRow();
    QLayout* makeViewRow();
    void fillSuggestions(QMenu& menu);

    Subject subject() const;
    void showPicture();
    void showLimits();
    void showImplied();
    void showPreview();
    void showNote();

    void follow(const Band& limits);
    void commit(const Band& limits);
    void changeItems(const BandForm& form);
    void suggest(BoundsMethod method, bool byCell);

    BandFields* m_fields;
    CellChooser* m_cells;
    QCheckBox* m_live;
    QLabel* m_note;
    BandPlots* m_plots;

    BandForm m_form;
    std::optional<Band> m_limits; ///< empty if the records that are shown do not all have the same
    Subject m_subject;
    std::weak_ptr<const Problem> m_impliedFor;
    qint64 m_failingOffset = 0; ///< the points outside the limits that the session's counts go with
    bool m_counted = false;
    bool m_wantsPreview = false;
    std::optional<Study> m_previewed;
    QString m_status;
    Job m_picturing;
    Job m_implying;
    Job m_previewing;
    Job m_suggesting;
};

} // namespace semblance
