#pragma once

#include "core/release/exhibits.h"
#include "core/release/review.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace semblance {

class ResultsTable;

/// What one rule found: why, its worst cases, and the records behind the chosen one.
class FindingPane : public QWidget {
    Q_OBJECT

public:
    FindingPane();

    /// `exhibits` are those of the finding's rule.
    void showFinding(const Finding& finding, std::shared_ptr<const Assessment> assessment,
                     std::vector<Exhibit> exhibits, bool mayOverride);

Q_SIGNALS:
    void overrideWanted();
    void withdrawalWanted();

private:
    void showExhibit();
    void showCase();

    QLabel* m_title;
    QLabel* m_reason;
    QPushButton* m_override;
    QPushButton* m_withdraw;
    QComboBox* m_choice;
    QLabel* m_meaning;
    QWidget* m_tables;
    ResultsTable* m_cases;
    QWidget* m_behind;
    QLabel* m_lesson;
    ResultsTable* m_records;
    std::shared_ptr<const Assessment> m_assessment;
    std::vector<Exhibit> m_exhibits;
    QString m_purpose;
};

} // namespace semblance
