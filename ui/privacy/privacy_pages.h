#pragma once

namespace semblance {

class ComparePage;
class SynthesizePage;
class Workspace;

/// Adds the budget editor.
void addPrivacy(SynthesizePage& page, Workspace& workspace);
/// Adds the tabs for small areas, cell suppression and commuting.
void addPrivacy(ComparePage& page);

} // namespace semblance
