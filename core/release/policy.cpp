#include "core/release/policy.h"

#include "core/formats/files.h"
#include "core/model/toml_value.h"
#include "core/model/toml_writer.h"
#include "core/release/rules.h"

#include <QDir>
#include <QFileInfo>

namespace semblance {
namespace {

using Value = TomlValue;

QStringList reviewerKeys() {
    return {"none", "anyone", "other"};
}

SensitivityRules readSensitivity(const Value& table) {
    SensitivityRules rules;
    table.read({
        {"least_companies",
         [&](const Value& value) { rules.leastCompanies = int(value.between(1, 1000, true)); }},
        {"dominant_companies",
         [&](const Value& value) { rules.dominantCompanies = int(value.between(1, 10, true)); }},
        {"dominant_percent",
         [&](const Value& value) { rules.dominantPercent = value.between(1, 100, false); }},
        {"percent", [&](const Value& value) { rules.percent = value.between(0.1, 99, false); }},
    });
    return rules;
}

Tolerance readTolerance(const Value& table) {
    Tolerance tolerance;
    table.read({
        {"factor", [&](const Value& value) { tolerance.factor = value.between(1, 1000, false); }},
        {"percent", [&](const Value& value) { tolerance.percent = value.between(0, 75, false); }},
    });
    return tolerance;
}

constexpr std::array<std::pair<const char*, double PrivacyLimits::*>, 6> privacyKeys{{
    {"most_mu", &PrivacyLimits::mostMu},
    {"most_epsilon", &PrivacyLimits::mostEpsilon},
    {"least_sqrt_distance", &PrivacyLimits::leastSqrtDistance},
    {"least_log_distance", &PrivacyLimits::leastLogDistance},
    {"least_percent", &PrivacyLimits::leastPercent},
    {"reference_size", &PrivacyLimits::referenceSize},
}};

PrivacyLimits readPrivacy(const Value& table) {
    PrivacyLimits limits;
    Value::Readers readers;
    for (const auto& [key, field] : privacyKeys) {
        readers[key] = [&limits, member = field](const Value& value) {
            limits.*member = value.between(member == &PrivacyLimits::referenceSize ? 0.001 : 0, 1e15, false);
        };
    }
    readers["reference_sizes"] = [&](const Value& sizes) {
        for (const auto& [item, size] : sizes.columnEntries()) {
            limits.referenceSizes[item] = size.between(0.001, 1e15, false);
        }
    };
    table.read(readers);
    return limits;
}

QStringList readRuleKeys(const Value& list) {
    QStringList known;
    for (const PolicyRule& rule : policyRules()) {
        known << rule.key;
    }
    QStringList keys;
    for (const Value& element : list.elements()) {
        keys << known[element.choice(known)];
    }
    return keys;
}

} // namespace

QString Policy::title() const {
    return !name.isEmpty() ? name : *this == Policy() ? Tr::tr("Default policy") : Tr::tr("Unnamed policy");
}

Policy parsePolicy(const QString& text, const QString& source) {
    const QString name = QFileInfo(source).fileName();
    const toml::table root = Value::parse(text, name);
    Policy policy;
    Value(root, {}, name)
        .read({
            {"name", [&](const Value& value) { policy.name = value.text(); }},
            {"ledger", [&](const Value& value) { policy.ledger = value.text(); }},
            {"sign_off",
             [&](const Value& value) { policy.signOff = Policy::Reviewer(value.choice(reviewerKeys())); }},
            {"overrides", [&](const Value& value) { policy.overrides = value.flag(); }},
            {"off", [&](const Value& value) { policy.off = readRuleKeys(value); }},
            {"most_releases",
             [&](const Value& value) { policy.mostReleases = int(value.between(0, 1e6, true)); }},
            {"sensitivity", [&](const Value& value) { policy.sensitivity = readSensitivity(value); }},
            {"tolerance", [&](const Value& value) { policy.tolerance = readTolerance(value); }},
            {"privacy", [&](const Value& value) { policy.privacy = readPrivacy(value); }},
        });
    if (!policy.ledger.isEmpty()) {
        policy.ledger = QDir::cleanPath(QFileInfo(source).absoluteDir().absoluteFilePath(policy.ledger));
    }
    return policy;
}

Policy readPolicy(const QString& path) {
    return parsePolicy(readTextFile(path), path);
}

QString formatPolicy(const Policy& policy) {
    TomlWriter writer;
    writer.put("name", quoted(policy.name));
    writer.put("ledger", quoted(policy.ledger));
    writer.put("sign_off", quoted(reviewerKeys()[int(policy.signOff)]));
    writer.put("overrides", policy.overrides ? "true" : "false");
    writer.put("off", quoted(policy.off));
    writer.put("most_releases", numberText(policy.mostReleases));
    const SensitivityRules& rules = policy.sensitivity;
    writer.putByItem("[sensitivity]", {{"least_companies", rules.leastCompanies},
                                       {"dominant_companies", rules.dominantCompanies},
                                       {"dominant_percent", rules.dominantPercent},
                                       {"percent", rules.percent}});
    writer.putByItem("[tolerance]",
                     {{"factor", policy.tolerance.factor}, {"percent", policy.tolerance.percent}});
    writer.heading("[privacy]");
    for (const auto& [key, field] : privacyKeys) {
        writer.put(key, numberText(policy.privacy.*field));
    }
    writer.putByItem("[privacy.reference_sizes]", policy.privacy.referenceSizes);
    return writer.text();
}

} // namespace semblance
