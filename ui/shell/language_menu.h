#pragma once

class QMenu;

namespace semblance {

/// Offers the languages. A choice is kept, and holds from the next start.
void addLanguageMenu(QMenu& parent);

} // namespace semblance
