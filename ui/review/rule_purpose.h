#pragma once

#include <QString>

namespace semblance {

/// What the rule with that key asks of a release, in a sentence.
QString purposeOfRule(const QString& key);

} // namespace semblance
