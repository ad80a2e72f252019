#include "core/base/version.h"

namespace semblance {

QString version() {
    return QStringLiteral(SEMBLANCE_VERSION);
}

} // namespace semblance
