#include "ui/edits/band_fields.h"

#include "ui/edits/choices.h"
#include "ui/widgets/access.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace semblance {

BandFields::BandFields(QWidget* parent)
    : QWidget(parent), m_numerator(makeChoice("numerator", tr("Item or numerator"), 7)),
      m_slash(makeLabel("/")), m_denominator(makeChoice("denominator", tr("Denominator"), 7)),
      m_lower(named(new QLineEdit, "lowerBound", tr("Lower bound"))),
      m_upper(named(new QLineEdit, "upperBound", tr("Upper bound"))) {
    explain(*m_numerator, tr("The item that the rule limits; of a ratio, the one above the line."));
    explain(*m_denominator, tr("The item that it is divided by."));
    explain(*m_lower, tr("The least that passes. Leave it empty for no limit."));
    explain(*m_upper, tr("The most that passes. Leave it empty for no limit."));
    for (QLineEdit* field : {m_lower, m_upper}) {
        field->setAlignment(Qt::AlignRight);
        field->setFixedWidth(fontMetrics().horizontalAdvance("0") * 12);
    }
    connect(m_lower, &QLineEdit::editingFinished, this, [this] { takeTyped(*m_lower, &Band::lower); });
    connect(m_upper, &QLineEdit::editingFinished, this, [this] { takeTyped(*m_upper, &Band::upper); });
    for (QComboBox* box : {m_numerator, m_denominator}) {
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, &BandFields::takeItems);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_lower, makeLabel("≤"), m_numerator, m_slash,
                                                           m_denominator, makeLabel("≤"), m_upper}) {
        row->addWidget(widget);
    }
}

void BandFields::setItems(const QStringList& items, const BandForm& form) {
    m_form = form;
    setChoices(*m_numerator, items, form.numerator);
    setChoices(*m_denominator, items, form.denominator);
    m_slash->setVisible(form.isRatio());
    m_denominator->setVisible(form.isRatio());
}

void BandFields::setLimits(const std::optional<Band>& limits) {
    m_limits = limits;
    const Band shown = limits.value_or(Band());
    for (const auto& [field, value] : {std::pair(m_lower, shown.lower), std::pair(m_upper, shown.upper)}) {
        field->setEnabled(limits.has_value());
        field->setPlaceholderText(limits ? tr("none") : tr("varies"));
        if (!field->isModified()) {
            field->setText(std::isinf(value) ? QString() : formatExact(value));
        }
    }
}

void BandFields::takeItems() {
    const BandForm form{m_numerator->currentText(),
                        m_form.isRatio() ? m_denominator->currentText() : QString()};
    Q_EMIT itemsChosen(form.numerator == form.denominator ? BandForm{m_form.denominator, m_form.numerator}
                                                          : form);
}

void BandFields::takeTyped(QLineEdit& field, double Band::* side) {
    if (!m_limits || !field.isModified()) {
        return;
    }
    field.setModified(false);
    const QString text = field.text().trimmed();
    if (const auto value = text.isEmpty() ? Band().*side : parseNumber(text)) {
        Band limits = *m_limits;
        limits.*side = *value;
        Q_EMIT limitsTyped(limits);
    } else {
        Q_EMIT refused(tr("“%1” is not a number, so the bound stays as it was.").arg(text));
    }
    setLimits(m_limits);
}

} // namespace semblance
