#pragma once

#include "core/edits/rule_set.h"
#include "core/table/table.h"

namespace semblance {

/// Patterns such as `*.edits *.yaml` for the files that `readRules` reads.
QString rulePatterns();

/// The rules of one file or several, as one text in our language. A file may hold that language, the text or
/// YAML of the R package validate, or a table of EditImputeCont. `data` gives names to the columns of a table
/// of balances that has none. Throws an Error.
QString readRules(const QStringList& paths, const Table& data, QStringList& notes);

enum class ValidateForm : std::uint8_t { Text, Yaml };

/// The form of validate that the suffix of a file asks for, if any.
std::optional<ValidateForm> validateFormOf(const QString& path);

/// The enabled rules as validate reads them. It knows no bounds by cell, so a rule that uses `bounds` is
/// written once for each cell of `data`. Throws an Error if a line of the rules could not be read.
QString validateText(const RuleSet& rules, ValidateForm form, const Table& data, const Table& bounds);

} // namespace semblance
