#pragma once

#include "core/edits/suggested_bounds.h"

class QComboBox;

// Lists to choose from, which several parts of the Edits page offer.

namespace semblance {

/// A combo box that is about `letters` wide, however long its entries are.
QComboBox* makeChoice(const char* objectName, const QString& accessibleName, int letters = 12);

/// Leaves an open list alone if its entries stay the same.
void setChoices(QComboBox& box, const QStringList& choices, const QString& current);

std::vector<std::pair<BoundsMethod, QString>> boundsMethods();

} // namespace semblance
