#pragma once

#include "core/utility/compared_files.h"

namespace semblance {

/// The files with a gap in place of each special code, such as -8 for "refused", and a note that says so.
/// Utility is measured on these. Risk and release take the files as they are.
ComparedFiles withoutSpecialCodes(ComparedFiles files, const Study& study);

} // namespace semblance
