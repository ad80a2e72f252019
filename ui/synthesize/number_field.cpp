#include "ui/synthesize/number_field.h"

#include "core/table/column.h"
#include "ui/widgets/numbers.h"

namespace semblance {

NumberField::NumberField(Band limits, const QString& placeholder, QWidget* parent)
    : QLineEdit(parent), m_limits(limits) {
    setPlaceholderText(placeholder);
    setAlignment(Qt::AlignRight);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::take);
}

void NumberField::setValue(std::optional<double> value) {
    m_value = value;
    if (!isModified()) {
        showValue();
    }
}

void NumberField::showValue() {
    const QString shown = formatExact(m_value.value_or(gap));
    if (shown != text()) {
        setText(shown);
    }
    setModified(false);
}

void NumberField::take() {
    if (!isModified()) {
        return;
    }
    setModified(false);
    const std::optional<double> number = parseNumber(text().trimmed());
    if (text().trimmed().isEmpty() || (number && *number >= m_limits.least && *number <= m_limits.most &&
                                       (!m_limits.whole || *number == std::floor(*number)))) {
        Q_EMIT valueEntered(number);
    } else {
        Q_EMIT refused(
            (m_limits.whole ? tr("give a whole number from %1 to %2") : tr("give a number from %1 to %2"))
                .arg(formatExact(m_limits.least), formatExact(m_limits.most)));
    }
    showValue();
}

} // namespace semblance
