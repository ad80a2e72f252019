#pragma once

#include <QStringList>

#include <span>

namespace semblance {

struct Language {
    QString code; ///< ISO 639-1
    QString name; ///< in the language itself
    QString locale;
    QString qtCatalogue; ///< translates Qt's own dialogs and errors
};

/// English, and then each translation.
std::span<const Language> languages();

/// The first of these tags, such as "de-CH", whose language there is; or else English.
Language firstLanguageOf(const QStringList& tags);

/// Sets the language of all text, and how numbers are shown and typed. An empty code follows the system.
/// Call it once there is an application, and before any text is made: some is kept from its first use.
void useLanguage(const QString& code = {});

} // namespace semblance
