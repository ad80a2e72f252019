#pragma once

#include "core/formats/rules/rule_file.h"

// Other programs' rules, as lines of our language.

namespace semblance {

/// Whether the text has the YAML parts of a file of validate.
bool hasYamlBlocks(const QString& text);

/// Reads such a file, and those that it includes. Throws an Error for a rule that has no equal here.
QString fromValidateYaml(const QString& path, QStringList& notes);

/// Rewrites each statement that is no rule of ours but has an equal here, and leaves the other lines alone.
QString fromValidateText(const QString& text, QStringList& notes);

/// One expression of validate as lines of ours, if it has an equal here. A check of types, gaps or keys,
/// which a synthesizer has no use for, comes back switched off, and is named in `notes`.
std::optional<QStringList> fromValidateRule(const QString& expression, const QString& name,
                                            QStringList& notes);

/// Whether the file is a table of ratios, ranges or balances, and not rules in words.
bool isEditTable(const QString& path);

QString fromEditTable(const QString& path, const Table& data, QStringList& notes);

} // namespace semblance
