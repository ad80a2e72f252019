#pragma once

#include <QStringList>

#include <vector>

namespace semblance::test {

/// A block of code in the README or the manual.
struct Example {
    enum class Kind : std::uint8_t { Commands, Toml, Table, Rules, Text };

    QString page; ///< from the root of the project
    int line = 0;
    QString heading; ///< the last one before it
    QString text;
    Kind kind = Kind::Text;

    QString place() const { return page + ':' + QString::number(line); }
};

QStringList manualPages();
QString pageText(const QString& page);

/// A fenced block has the kind that its fence names: sh, toml, csv, edits or text. An indented one has the
/// kind that it looks like, or else is taken for rules, so that no example goes untested without saying so.
std::vector<Example> examplesOf(const QString& page);

} // namespace semblance::test
