#include "core/edits/expression.h"

namespace semblance {

QStringList Expression::names() const {
    if (is(Kind::Name)) {
        return {text};
    }
    QStringList all;
    for (const Expression& part : parts) {
        all += part.names();
    }
    all.removeDuplicates();
    return all;
}

} // namespace semblance
