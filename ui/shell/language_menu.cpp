#include "ui/shell/language_menu.h"

#include "core/base/tr.h"
#include "core/language/language.h"
#include "ui/shell/preferences.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>

namespace semblance {

void addLanguageMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(Tr::tr("Lan&guage", "add the English word, for those who cannot read this"));
    menu->setObjectName("languageMenu");
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& name, const QString& code) {
        QAction* action = menu->addAction(name, menu, [code, window = parent.parentWidget()] {
            if (code != preferences::language()) {
                preferences::setLanguage(code);
                QMessageBox::information(window, Tr::tr("Language"),
                                         Tr::tr("The language changes when you next start Semblance."));
            }
        });
        action->setCheckable(true);
        action->setChecked(code == preferences::language());
        group->addAction(action);
    };
    offer(Tr::tr("&As the System"), {});
    menu->addSeparator();
    for (const Language& language : languages()) {
        offer(language.name, language.code);
    }
}

} // namespace semblance
