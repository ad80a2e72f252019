#include "core/release/review.h"

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/utility/json_figures.h"

#include <QJsonDocument>
#include <ranges>
#include <set>

namespace semblance {
namespace {

constexpr std::array outcomeKeys{"pass", "fail", "not_applicable", "caution", "overridden", "off"};

QJsonObject jsonOf(const Signature& signature) {
    return {{"account", signature.account},
            {"time", signature.time.toUTC().toString(Qt::ISODate)},
            {"digest", signature.digest}};
}

Signature signatureOf(const QJsonValue& json) {
    return {json["account"].toString(), QDateTime::fromString(json["time"].toString(), Qt::ISODate),
            json["digest"].toString()};
}

QJsonArray jsonOf(const std::vector<Override>& overrides) {
    return json::listOf(overrides, [](const Override& each) {
        return QJsonObject{{"rule", each.rule}, {"reason", each.reason}, {"by", jsonOf(each.signature)}};
    });
}

Signature signNow(const QString& digest) {
    return {userName(), QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch(), Qt::UTC), digest};
}

QString signedDigest(const Assessment& assessment, const Review& review) {
    return sha256((assessment.digest + formatPolicy(review.policy)).toUtf8() +
                  QJsonDocument(jsonOf(review.overrides)).toJson(QJsonDocument::Compact));
}

bool needsAnother(const Assessment& assessment, const Policy& policy, const QString& account) {
    return policy.signOff == Policy::Reviewer::Other && account == assessment.run.author;
}

Ruling signOffRuling(const Assessment& assessment, const Review& review) {
    if (review.signOff && review.signOff->digest != signedDigest(assessment, review)) {
        return {
            Outcome::Fail,
            Tr::tr("The sign-off by %1 is void: the files, the policy or the overrides have changed since.")
                .arg(describe(*review.signOff))};
    }
    if (review.signOff && !needsAnother(assessment, review.policy, review.signOff->account)) {
        return {Outcome::Pass, Tr::tr("Signed off by %1.").arg(describe(*review.signOff))};
    }
    if (review.policy.signOff == Policy::Reviewer::None) {
        return {Outcome::NotApplicable, Tr::tr("Nobody has signed off, and the policy does not demand it.")};
    }
    return {Outcome::Fail, review.policy.signOff == Policy::Reviewer::Anyone
                               ? Tr::tr("The policy demands a sign-off.")
                               : Tr::tr("The policy demands a sign-off by someone other than the author, %1.")
                                     .arg(assessment.run.author)};
}

std::vector<LedgerEntry> otherReleases(const Assessment& assessment, const std::vector<LedgerEntry>& ledger) {
    std::set<QString> digests{assessment.digest};
    std::vector<LedgerEntry> others;
    std::ranges::copy_if(ledger, std::back_inserter(others), [&](const LedgerEntry& entry) {
        return (entry.dataKey == assessment.dataKey ||
                (!entry.publicKey.isEmpty() && entry.publicKey == assessment.publicKey)) &&
               digests.insert(entry.digest).second;
    });
    return others;
}

} // namespace

QByteArray formatReview(const Review& review) {
    QJsonObject json{{"policy", formatPolicy(review.policy)},
                     {"notes", review.notes},
                     {"overrides", jsonOf(review.overrides)}};
    if (review.signOff) {
        json["sign_off"] = jsonOf(*review.signOff);
    }
    return QJsonDocument(json).toJson();
}

Review parseReview(const QByteArray& bytes, const QString& source) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    if (!bytes.isEmpty() && !json["policy"].isString()) {
        throw Error(Tr::tr("%1 is damaged.").arg(source));
    }
    Review review{parsePolicy(json["policy"].toString(), source), json["notes"].toString()};
    for (const QJsonArray list = json["overrides"].toArray(); const QJsonValue each : list) {
        review.overrides.push_back(
            {each["rule"].toString(), each["reason"].toString(), signatureOf(each["by"])});
    }
    if (json["sign_off"].isObject()) {
        review.signOff = signatureOf(json["sign_off"]);
    }
    return review;
}

QByteArray policyOnly(const QByteArray& review) {
    return QJsonDocument(QJsonObject{{"policy", QJsonDocument::fromJson(review)["policy"]}}).toJson();
}

std::vector<Finding> Judgement::failures() const {
    std::vector<Finding> failed = findings;
    std::erase_if(failed, [](const Finding& finding) { return finding.ruling.outcome != Outcome::Fail; });
    return failed;
}

bool Judgement::passesRules() const {
    return std::ranges::all_of(failures(), [](const Finding& finding) { return finding.key == signOffKey; });
}

QString Judgement::verdict() const {
    const auto titles = [this](Outcome outcome) {
        QStringList all;
        for (const Finding& finding : findings) {
            if (finding.ruling.outcome == outcome && finding.key != signOffKey) {
                all << inSentence(finding.title);
            }
        }
        return all.join(", ");
    };
    if (!passesRules()) {
        return Tr::tr("These files may not be released. They fail on: %1.").arg(titles(Outcome::Fail));
    }
    if (!allowsRelease()) {
        return Tr::tr("These files may not be released until they are signed off.");
    }
    if (const QString overridden = titles(Outcome::Overridden); !overridden.isEmpty()) {
        return Tr::tr("These files may be released, because a reviewer overrode: %1.").arg(overridden);
    }
    const QString cautions = titles(Outcome::Caution);
    return Tr::tr("These files may be released: they fail no rule of the policy.") +
           (cautions.isEmpty() ? QString() : ' ' + Tr::tr("Mind the caution on: %1.").arg(cautions));
}

Judgement judge(const Assessment& assessment, const Review& review, const std::vector<LedgerEntry>& ledger) {
    const Policy& policy = review.policy;
    if (assessment.risk.sensitivity != policy.sensitivity) {
        throw std::logic_error("the risk was measured for another policy");
    }
    const Evidence evidence{assessment, policy, otherReleases(assessment, ledger)};
    Judgement judgement;
    for (const PolicyRule& rule : policyRules()) {
        if (rule.scope ==
            (assessment.run.output.privacy ? PolicyRule::Scope::Measured : PolicyRule::Scope::Formal)) {
            continue;
        }
        Ruling ruling = rule.judge(evidence);
        const auto found = std::ranges::find_if(review.overrides, [&](const Override& each) {
            return each.rule == rule.key && each.signature.digest == assessment.digest;
        });
        if (policy.off.contains(rule.key) && rule.key != secretNoiseKey) {
            ruling.outcome = Outcome::Off;
        } else if (ruling.outcome == Outcome::Fail && policy.overrides && found != review.overrides.end()) {
            ruling.outcome = Outcome::Overridden;
            ruling.reason +=
                ' ' + Tr::tr("Overridden by %1: %2").arg(describe(found->signature), found->reason);
        }
        judgement.findings.push_back({rule.key, rule.title, ruling, rule.purpose});
    }
    judgement.findings.push_back(
        {signOffKey, Tr::tr("Sign-off"), signOffRuling(assessment, review),
         Tr::tr("The policy may ask that a person vouches for exactly these files.")});
    judgement.isSignedOff = judgement.findings.back().ruling.outcome == Outcome::Pass;
    return judgement;
}

Review withOverride(Review review, const Assessment& assessment, const Judgement& judgement,
                    const QString& rule, const QString& reason) {
    auto keys = judgement.findings | std::views::transform(&Finding::key) | std::ranges::to<QStringList>();
    keys.removeAll(signOffKey);
    if (rule == secretNoiseKey) {
        throw Error(Tr::tr("Noise that is no secret protects nothing, so this rule cannot be overridden."));
    }
    if (!keys.contains(rule)) {
        throw Error(Tr::tr("There is no rule \"%1\" to override.").arg(rule) + suggestion(rule, keys));
    }
    if (!review.policy.overrides) {
        throw Error(Tr::tr("The policy allows no overrides."));
    }
    if (const Outcome outcome = judgement.findings[keys.indexOf(rule)].ruling.outcome;
        outcome != Outcome::Fail && outcome != Outcome::Overridden) {
        throw Error(Tr::tr("The rule \"%1\" does not fail, so there is nothing to override.").arg(rule));
    }
    if (reason.trimmed().isEmpty()) {
        throw Error(Tr::tr("An override needs a reason, which goes on record."));
    }
    std::erase_if(review.overrides, [&rule](const Override& each) { return each.rule == rule; });
    review.overrides.push_back({rule, reason.trimmed(), signNow(assessment.digest)});
    return review;
}

Review withSignOff(Review review, const Assessment& assessment, const Judgement& judgement) {
    if (!judgement.passesRules()) {
        throw Error(Tr::tr("Files that fail a rule cannot be signed off.") + ' ' + judgement.verdict());
    }
    if (needsAnother(assessment, review.policy, userName())) {
        throw Error(Tr::tr("You made these files, and the policy demands that someone else signs them off."));
    }
    review.signOff = signNow(signedDigest(assessment, review));
    return review;
}

QJsonObject judgementJson(const Judgement& judgement) {
    const auto findingJson = [](const Finding& finding) {
        const Ruling& ruling = finding.ruling;
        const QJsonObject object{{"rule", finding.key},
                                 {"outcome", outcomeKeys.at(std::size_t(ruling.outcome))},
                                 {"reason", ruling.reason}};
        return isGap(ruling.observed) ? object
                                      : json::with(object, {{"observed", ruling.observed},
                                                            {"chance", ruling.chance},
                                                            {"limit", ruling.limit}});
    };
    return {{"releasable", judgement.allowsRelease()},
            {"summary", judgement.verdict()},
            {"rules", json::listOf(judgement.findings, findingJson)}};
}

QString describe(Outcome outcome) {
    return std::array{Tr::tr("Pass", "the outcome of a rule"),
                      Tr::tr("Fail", "the outcome of a rule"),
                      Tr::tr("Not needed"),
                      Tr::tr("Caution"),
                      Tr::tr("Overridden"),
                      Tr::tr("Off")}
        .at(std::size_t(outcome));
}

QString describe(const Signature& signature) {
    return Tr::tr("%1 on %2 UTC").arg(signature.account, signature.time.toUTC().toString("yyyy-MM-dd HH:mm"));
}

} // namespace semblance
