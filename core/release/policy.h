#pragma once

#include "core/release/privacy_limits.h"
#include "core/risk/matches.h"
#include "core/sensitivity/rules.h"

namespace semblance {

/// What an agency demands of a release. The defaults are the default policy.
struct Policy {
    enum class Reviewer : std::uint8_t { None, Anyone, Other };

    QString name;   ///< empty for the default
    QString ledger; ///< an absolute path; empty for the user's own
    Reviewer signOff = Reviewer::None;
    bool overrides = true;
    QStringList off;      ///< keys of rules that are shown but decide nothing
    int mostReleases = 0; ///< of the same data; 0 for no limit
    SensitivityRules sensitivity;
    Tolerance tolerance;
    PrivacyLimits privacy;

    QString title() const;
    bool operator==(const Policy&) const = default;
};

/// A ledger's path is relative to `source`. Throws an Error that gives `source` and the line.
Policy parsePolicy(const QString& text, const QString& source);
Policy readPolicy(const QString& path);

/// The text that `parsePolicy` reads back as `policy`, with every key.
QString formatPolicy(const Policy& policy);

} // namespace semblance
