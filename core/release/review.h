#pragma once

#include "core/release/rules.h"

class QJsonObject;

namespace semblance {

/// Who decided, and for what.
struct Signature {
    QString account;
    QDateTime time;
    QString digest; ///< the decision lapses when this is no longer the digest of what it was for

    bool operator==(const Signature&) const = default;
};

struct Override {
    QString rule;
    QString reason;
    Signature signature;

    bool operator==(const Override&) const = default;
};

/// What people have decided about one run.
struct Review {
    Policy policy;
    QString notes;
    std::vector<Override> overrides;
    std::optional<Signature> signOff;

    bool operator==(const Review&) const = default;
};

QByteArray formatReview(const Review& review);
/// No bytes are a review with nothing decided. Throws an Error that names `source`.
Review parseReview(const QByteArray& bytes, const QString& source);

/// The text of a new review under the same policy.
QByteArray policyOnly(const QByteArray& review);

struct Finding {
    QString key;
    QString title;
    Ruling ruling;
    QString purpose;
};

/// The key of the last finding, which can be neither overridden nor switched off.
inline constexpr auto signOffKey = "sign_off";

struct Judgement {
    std::vector<Finding>
        findings; ///< one for each of `policyRules` that is for such a run, then the sign-off
    bool isSignedOff = false;

    std::vector<Finding> failures() const;
    bool allowsRelease() const { return failures().empty(); }
    /// Whether nothing but a sign-off is missing.
    bool passesRules() const;
    /// The verdict in one sentence.
    QString verdict() const;
};

/// The risk must have been measured with the sensitivity rules of the review's policy.
Judgement judge(const Assessment& assessment, const Review& review, const std::vector<LedgerEntry>& ledger);

/// Both record the system account, and throw an Error that says why they may not be done.
Review withOverride(Review review, const Assessment& assessment, const Judgement& judgement,
                    const QString& rule, const QString& reason);
Review withSignOff(Review review, const Assessment& assessment, const Judgement& judgement);

QJsonObject judgementJson(const Judgement& judgement);
QString describe(Outcome outcome);
/// As in "ana on 2027-01-04 09:30 UTC".
QString describe(const Signature& signature);

} // namespace semblance
