#pragma once

class QComboBox;

namespace semblance {

/// Makes the box offer each choice as a card: its text, over the sentence under
/// Qt::AccessibleDescriptionRole.
void showChoicesAsCards(QComboBox& box);

} // namespace semblance
