#pragma once

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace semblance {

/// A method's setting, declared once. The form, the plan reader and the reference page follow from it.
struct SettingSpec {
    enum class Type : std::uint8_t { Integer, Real, Switch, Choice };
    struct Choice {
        QString key;
        QString label;
    };

    QString key; ///< as written in a plan
    QString label;
    QString help;
    Type type = Type::Integer;
    std::optional<double> defaultValue; ///< empty: the method decides
    double least = 0;
    double most = 0;
    std::vector<Choice> choices;
    bool advanced = false;
};

/// The settings that a plan gives, by key. A switch is 0 or 1, and a choice is its index.
struct Settings {
    std::map<QString, double> given;

    /// The given value, or else the default.
    std::optional<double> value(const SettingSpec& spec) const {
        const auto found = given.find(spec.key);
        return found == given.end() ? spec.defaultValue : found->second;
    }

    bool operator==(const Settings&) const = default;
};

struct MethodInfo {
    QString name; ///< as written in a plan
    QString title;
    QString purpose; ///< what it is for, in a sentence or two
    std::vector<SettingSpec> settings;
};

} // namespace semblance
