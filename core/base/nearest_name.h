#pragma once

#include <QStringList>

namespace semblance {

/// The one of `known` that `typed` is most likely a misspelling of; empty if none is near.
QString nearestName(const QString& typed, const QStringList& known);

} // namespace semblance
