#include "core/language/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <clocale>

namespace semblance {

std::span<const Language> languages() {
    static const std::array<Language, 5> all{{{"en", "English", "en_US"},
                                              {"de", "Deutsch", "de_DE", "qtbase_de"},
                                              {"es", "Español", "es_ES", "qtbase_es"},
                                              {"fr", "Français", "fr_FR", "qtbase_fr"},
                                              {"pt", "Português", "pt_PT", "qtbase_pt_BR"}}};
    return all;
}

Language firstLanguageOf(const QStringList& tags) {
    for (const QString& tag : tags) {
        const QString code = QLocale::languageToCode(QLocale(tag).language());
        if (const auto found = std::ranges::find(languages(), code, &Language::code);
            found != languages().end()) {
            return *found;
        }
    }
    return languages().front();
}

void useLanguage(const QString& code) {
    const QLocale system = QLocale::system();
    const Language ofSystem = firstLanguageOf(system.uiLanguages());
    const Language language = code.isEmpty() ? ofSystem : firstLanguageOf({code});
    // The system knows the region, such as Switzerland, of its own language only.
    const bool followsSystem = language.code == ofSystem.code;
    const bool isPlainEnglish = system.language() == QLocale::C && language.code == "en";
    QLocale::setDefault(isPlainEnglish || (followsSystem && system.language() != QLocale::C)
                            ? system
                            : QLocale(language.locale));
    // Qt gave the C library the system's locale, by which other libraries would read and write files.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): there are no threads yet

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    if (language.qtCatalogue.isEmpty()) {
        return;
    }
    for (const QString& name : {language.qtCatalogue, QString("semblance_" + language.code)}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(name, ":/translations")) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace semblance
