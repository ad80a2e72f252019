#pragma once

#include "ui/edits/rule_session.h"

class QLabel;

namespace semblance {

class HistogramPlot;
class ScatterPlot;

/// The tree of a balance, with its total against the sum of its parts, and the residuals.
class BalanceEditor : public SessionPanel {
    Q_OBJECT

public:
    explicit BalanceEditor(RuleSession& session, QWidget* parent = nullptr);

    void highlight(const std::vector<Row>& rows);

protected:
    void refresh() override;

private:
    ScatterPlot* m_scatter;
    HistogramPlot* m_residuals;
    QLabel* m_note;
    std::weak_ptr<const Problem> m_shownProblem;
    std::optional<int> m_shownRule;
    Job m_picturing;
};

} // namespace semblance
