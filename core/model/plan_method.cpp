#include "core/base/tr.h"
#include "core/model/plan_file.h"
#include "core/model/setting_json.h"
#include "core/model/study_changes.h"

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

bool declares(const std::vector<SettingSpec>& specs, const QString& key) {
    return std::ranges::contains(specs, key, &SettingSpec::key);
}

const MethodInfo& defaultForText(std::span<const MethodInfo> methods) {
    const auto found = std::ranges::find_if(methods, &MethodInfo::takesText);
    return found == methods.end() ? methods.front() : *found;
}

bool hasTextItem(const Study& study) {
    const auto isTextItem = [&](const Roles& roles, bool orMayBe) {
        return std::ranges::any_of(study.data.columns(), [&](const Column& column) {
            const Role role = roleOf(roles, column.name());
            return !column.isNumber() && (role == Role::Item || (orMayBe && role == Role::Unused));
        });
    };
    // Filling in the default roles reads the data, and is seldom needed.
    return isTextItem(study.plan.columns, true) && isTextItem(suggestedRoles(study), false);
}

} // namespace

const MethodInfo& findMethod(std::span<const MethodInfo> methods, const QString& name) {
    auto names = methods | std::views::transform(&MethodInfo::name) | std::ranges::to<QStringList>();
    const qsizetype index = name.isEmpty() && !methods.empty() ? 0 : names.indexOf(name);
    if (index < 0) {
        throw Error(Tr::tr("This version has no method \"%1\". It has: %2.").arg(name, names.join(", ")));
    }
    return methods[index];
}

const MethodInfo& findMethod(std::span<const MethodInfo> methods, const Study& study) {
    return study.plan.method.isEmpty() && hasTextItem(study) ? defaultForText(methods)
                                                             : findMethod(methods, study.plan.method);
}

std::vector<SettingSpec> settingsFor(std::span<const MethodInfo> methods, const QString& name) {
    std::vector<SettingSpec> specs = findMethod(methods, name).settings;
    for (const SettingSpec& spec : defaultForText(methods).settings) {
        if (name.isEmpty() && !declares(specs, spec.key)) {
            specs.push_back(spec);
        }
    }
    return specs;
}

QStringList pinMethod(Plan& plan, std::span<const MethodInfo> methods, const MethodInfo& method) {
    QStringList notes;
    for (const SettingSpec& spec : settingsFor(methods, plan.method)) {
        if (isGiven(plan.settings, spec.key) && !declares(method.settings, spec.key)) {
            unset(plan.settings, spec.key);
            notes.append(
                Tr::tr("The setting %1 has no effect: %2, the method for these items, does not have it.")
                    .arg(spec.key, method.name));
        }
    }
    plan.method = method.name;
    return notes;
}

} // namespace semblance
