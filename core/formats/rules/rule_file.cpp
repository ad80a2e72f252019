#include "core/formats/rules/rule_file.h"

#include "core/formats/files.h"
#include "core/formats/rules/foreign_rules.h"

#include <QFileInfo>

namespace semblance {

QString rulePatterns() {
    return "*.edits *.txt *.yaml *.yml *.R *.csv *.tsv *.xlsx *.ods";
}

QString readRules(const QStringList& paths, const Table& data, QStringList& notes) {
    QString rules;
    for (const QString& path : paths) {
        if (!rules.isEmpty() && !rules.endsWith('\n')) {
            rules += '\n';
        }
        if (isEditTable(path)) {
            rules += fromEditTable(path, data, notes);
        } else {
            const QString text = readTextFile(path);
            rules += hasYamlBlocks(text) ? fromValidateYaml(path, notes) : fromValidateText(text, notes);
        }
    }
    return rules;
}

std::optional<ValidateForm> validateFormOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"yaml" || suffix == u"yml") {
        return ValidateForm::Yaml;
    }
    return suffix == u"r" || suffix == u"txt" ? std::optional(ValidateForm::Text) : std::nullopt;
}

} // namespace semblance
