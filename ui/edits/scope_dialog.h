#pragma once

#include "core/model/problem.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace semblance {

class Banner;

/// Limits a rule to some cells or reporter types, by ticking labels or by typing any condition.
class ScopeDialog : public QDialog {
    Q_OBJECT

public:
    ScopeDialog(std::shared_ptr<const Problem> problem, const QString& condition, QWidget* parent);

    QString condition() const;
    void accept() override;

private:
    void tickFromText();
    void textFromTicks();

    std::shared_ptr<const Problem> m_problem;
    QTreeWidget* m_labels;
    QLineEdit* m_condition;
    Banner* m_banner;
};

} // namespace semblance
