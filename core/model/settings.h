#pragma once

#include "core/table/table.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace semblance {

/// A method's setting, declared once. The form, the plan reader and the reference page follow from it.
struct SettingSpec {
    enum class Type : std::uint8_t {
        Integer,
        Real,
        Switch,
        Choice,
        Numbers,        ///< `[-8, -9]`
        Column,         ///< `"year"`
        Columns,        ///< `["age", "sex"]`, in an order that may matter
        ColumnSets,     ///< `[[], ["county"]]`
        NumberByColumn, ///< `{ employment = 0.5 }`, from `least` to `most`
        ChoiceByColumn, ///< `{ income = "parametric" }`
        File,           ///< `"prior.csv"`: a table
    };
    struct Choice {
        QString key;
        QString label;
    };
    /// The columns that the form offers.
    enum class Offer : std::uint8_t { Any, Items, CellsAndKept };

    QString key; ///< as written in a plan
    QString label;
    QString help;
    Type type = Type::Integer;
    std::optional<double> defaultValue; ///< empty: the method decides
    double least = 0;
    double most = 0;
    std::vector<Choice> choices;
    bool advanced = false;
    Offer offer = Offer::Any;
};

/// A table that a setting names. Reading a plan's text gives the name, and loading the study the table.
struct SettingFile {
    QString name;
    Table table;

    bool operator==(const SettingFile&) const = default;
};

/// The settings that a plan gives, by key. A switch is 0 or 1, and a choice is its index. In a Problem, names
/// of columns have the data's spelling.
struct Settings {
    std::map<QString, double> given; ///< Integer, Real, Switch and Choice
    std::map<QString, std::vector<double>> numbers;
    std::map<QString, QString> column;
    std::map<QString, QStringList> columns;
    std::map<QString, std::vector<QStringList>> columnSets;
    std::map<QString, std::map<QString, double>> byColumn; ///< NumberByColumn and ChoiceByColumn
    std::map<QString, SettingFile> files;

    /// The given value, or else the default.
    std::optional<double> value(const SettingSpec& spec) const {
        const auto found = given.find(spec.key);
        return found == given.end() ? spec.defaultValue : found->second;
    }

    /// The same for the setting with that key, which `specs` must have.
    std::optional<double> value(const std::vector<SettingSpec>& specs, const QString& key) const {
        return value(specs.at(std::ranges::find(specs, key, &SettingSpec::key) - specs.begin()));
    }

    bool operator==(const Settings&) const = default;
};

/// What one of the maps of Settings holds under `key`, or else an empty value.
template <typename Value>
Value settingOf(const std::map<QString, Value>& values, const QString& key) {
    const auto found = values.find(key);
    return found == values.end() ? Value() : found->second;
}

struct MethodInfo {
    QString name; ///< as written in a plan
    QString title;
    QString purpose; ///< what it is for, in a sentence or two
    std::vector<SettingSpec> settings;
    bool takesText = false; ///< items may hold text
    bool keepsGaps = false; ///< its output may have a gap in an item that is collected
};

} // namespace semblance
