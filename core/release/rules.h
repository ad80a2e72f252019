#pragma once

#include "core/release/assessment.h"
#include "core/release/ledger.h"
#include "core/release/policy.h"

namespace semblance {

enum class Outcome : std::uint8_t {
    Pass,
    Fail,
    NotApplicable,
    Caution, ///< passes, but the officer should know
    Overridden,
    Off,
};

/// What a rule finds, with the reason in plain words.
struct Ruling {
    Outcome outcome = Outcome::Pass;
    QString reason;
    /// Of a rule that counts matches, the shares that it compared; else gaps.
    double observed = gap;
    double chance = gap;
    double limit = gap;
};

/// All that a rule may look at.
struct Evidence {
    const Assessment& assessment;
    const Policy& policy;
    std::vector<LedgerEntry> earlier; ///< releases of the same data, one for each other set of files
};

/// The key of the rule that refuses noise from a seed. It can be neither overridden nor switched off.
inline constexpr auto secretNoiseKey = "secret_noise";

struct PolicyRule {
    /// The runs that a rule is for: those without a formal guarantee, those with one, or both.
    enum class Scope : std::uint8_t { Measured, Formal, Both };

    QString key; ///< as written in a policy
    QString title;
    QString purpose; ///< what it asks of a release, in a sentence
    Ruling (*judge)(const Evidence& evidence);
    Scope scope = Scope::Measured;
};

/// In the order in which they are shown.
const std::vector<PolicyRule>& policyRules();

} // namespace semblance
