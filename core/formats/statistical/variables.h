#pragma once

#include "core/formats/import.h"

#include <QHash>

namespace semblance {

/// A column as ReadStat hands it over.
struct Variable {
    QString name;
    QString description;
    QString format;
    QByteArray labelSet;
    bool isText = false;
    /// For text, indexes into `texts`. Missing codes are gaps, unless the options keep them.
    std::vector<double> values;
    QStringList texts;
    /// How often each value occurs that the file declares missing. A letter is its `codeOfLetter`.
    std::map<double, std::size_t> missingCodes;
};

enum class Maker : std::uint8_t { Sas, Stata, Spss };

struct VariableFile {
    QString name;
    Maker maker = Maker::Sas;
    std::vector<Variable> variables;
    QHash<QByteArray, std::map<QString, QString>> labelSets;
};

/// Applies the options, the labels and the date formats.
Imported tableOf(VariableFile file, const ImportOptions& options);

} // namespace semblance
