#include "core/engine/amounts.h"

#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/methods/mixed/column_kinds.h"
#include "core/model/plan_file.h"

#include <ranges>

namespace semblance {
namespace {

/// By column, ascending: those that the plan declares, and those that a method for mixed data finds.
std::map<QString, std::vector<double>> specialCodesOf(const Study& study) {
    const Problem problem = prepare(study);
    std::map<QString, std::vector<double>> codes;
    for (const auto& [name, labels] : problem.study.plan.codebook) {
        codes[name] = labels.missingCodes;
    }
    const std::vector<SettingSpec>& settings = findMethod(methodInfos(), study).settings;
    if (std::ranges::contains(settings, "special_codes", &SettingSpec::key)) {
        QStringList notes;
        for (const auto& [name, kind] : mixed::findColumnKinds(problem, notes)) {
            if (!kind.categorical) {
                codes[name] = kind.specialCodes;
            }
        }
    }
    return codes;
}

void blank(Table& table, const QString& name, const std::vector<double>& codes) {
    std::vector<double> numbers;
    std::ranges::replace_copy_if(
        table.column(name).numbers(), std::back_inserter(numbers),
        [&](double value) { return std::ranges::contains(codes, value); }, gap);
    table.set({name, std::move(numbers)});
}

} // namespace

ComparedFiles withoutSpecialCodes(ComparedFiles files, const Study& study) {
    QStringList blanked;
    for (const auto& [name, codes] : specialCodesOf(study)) {
        if (codes.empty() || !files.columns.contains(name) || !files.isNumeric(name)) {
            continue;
        }
        blank(files.reported, name, codes);
        blank(files.passing, name, codes);
        for (Table& table : files.imputed) {
            blank(table, name, codes);
        }
        for (SyntheticFile& file : files.synthetic) {
            blank(file.table, name, codes);
        }
        auto texts = codes | std::views::transform(numberText) | std::ranges::to<QStringList>();
        blanked.append(name + " (" + texts.join(", ") + ')');
    }
    if (!blanked.isEmpty()) {
        files.notes << Tr::tr("Special codes count as gaps, not as amounts: %1.").arg(blanked.join("; "));
    }
    return files;
}

} // namespace semblance
