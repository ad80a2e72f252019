#include "ui/edits/choices.h"

#include "core/base/tr.h"
#include "ui/widgets/access.h"

#include <QComboBox>

namespace semblance {

QComboBox* makeChoice(const char* objectName, const QString& accessibleName, int letters) {
    auto* box = named(new QComboBox, objectName, accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setMaxVisibleItems(20);
    return box;
}

void setChoices(QComboBox& box, const QStringList& choices, const QString& current) {
    QStringList shown;
    for (int index = 0; index < box.count(); ++index) {
        shown.append(box.itemText(index));
    }
    if (shown != choices) {
        box.clear();
        box.addItems(choices);
    }
    box.setCurrentIndex(static_cast<int>(std::max<qsizetype>(choices.indexOf(current), 0)));
}

std::vector<std::pair<BoundsMethod, QString>> boundsMethods() {
    return {{BoundsMethod::ResistantFences, Tr::tr("Resistant fences")},
            {BoundsMethod::Quantiles, Tr::tr("Quantiles (middle 99%)")},
            {BoundsMethod::HidiroglouBerthelot, Tr::tr("Hidiroglou-Berthelot")}};
}

} // namespace semblance
