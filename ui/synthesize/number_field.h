#pragma once

#include <QLineEdit>

#include <optional>

namespace semblance {

/// A field for a number within limits, which may be left empty for the default.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    struct Band {
        double least = 0;
        double most = 0;
        bool whole = false;
    };

    NumberField(Band limits, const QString& placeholder, QWidget* parent = nullptr);

    /// Leaves alone what the user is typing.
    void setValue(std::optional<double> value);

Q_SIGNALS:
    void valueEntered(std::optional<double> value);
    /// What was typed is no number within the limits, and the field shows its last value again.
    void refused(const QString& demand);

private:
    void take();
    void showValue();

    Band m_limits;
    std::optional<double> m_value;
};

} // namespace semblance
