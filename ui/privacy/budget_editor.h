#pragma once

#include "ui/privacy/budget_outlook.h"
#include "ui/state/job.h"

#include <QScrollArea>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QSlider;

namespace semblance {

class Banner;
class NumberField;
class Workspace;

/// What a formally private plan protects, in plain words, and what error its tables can expect.
class BudgetEditor : public QScrollArea {
    Q_OBJECT

public:
    explicit BudgetEditor(Workspace& workspace, QWidget* parent = nullptr);

    static bool suits(const Plan& plan);
    bool isBusy() const { return m_job.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A row of one of the two grids: a name, a field, and what follows from it.
    struct Line {
        QLabel* name = nullptr;
        NumberField* field = nullptr;
        std::array<QLabel*, 3> figures{};
    };

    QWidget* makeEstablishmentPart();
    /// Gives the grid so many lines under its header.
    void resizeGrid(QGridLayout& grid, std::vector<Line>& lines, std::size_t count, bool ofTables);
    bool isCommuting() const;
    void change(const QString& what, const std::function<void(Settings&)>& edit, bool merged = false);
    void setDistance(std::size_t item, std::optional<double> distance);
    void setShare(std::size_t table, double percent);
    void showBudget();
    void showCommuting();
    void forecast();
    void showItems();
    void showTables();

    Workspace& m_workspace;
    QSlider* m_slider;
    QLabel* m_budget;
    Banner* m_promise;
    QLabel* m_scope;
    Banner* m_problem;
    QWidget* m_establishments = nullptr;
    QWidget* m_errors = nullptr;
    QPushButton* m_reset = nullptr;
    QComboBox* m_item = nullptr;
    QGridLayout* m_itemGrid = nullptr;
    QGridLayout* m_tableGrid = nullptr;
    std::vector<Line> m_itemLines;
    std::vector<Line> m_tableLines;
    BudgetOutlook m_outlook;
    Job m_job;
};

} // namespace semblance
