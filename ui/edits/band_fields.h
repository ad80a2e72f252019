#pragma once

#include "core/edits/rule_forms.h"
#include "ui/plots/plot.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace semblance {

/// A ratio or range rule as one line of fields: lower ≤ numerator / denominator ≤ upper.
class BandFields : public QWidget {
    Q_OBJECT

public:
    explicit BandFields(QWidget* parent = nullptr);

    void setItems(const QStringList& items, const BandForm& form);
    /// Empty if the limits differ between records. A bound that is being typed is left alone.
    void setLimits(const std::optional<Band>& limits);

Q_SIGNALS:
    void itemsChosen(const semblance::BandForm& form);
    void limitsTyped(semblance::Band limits);
    void refused(const QString& message);

private:
    void takeItems();
    void takeTyped(QLineEdit& field, double Band::* side);

    QComboBox* m_numerator;
    QLabel* m_slash;
    QComboBox* m_denominator;
    QLineEdit* m_lower;
    QLineEdit* m_upper;
    BandForm m_form;
    std::optional<Band> m_limits;
};

} // namespace semblance
