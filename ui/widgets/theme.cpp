#include "ui/widgets/theme.h"

#include "ui/widgets/flat_style.h"

#include <QApplication>
#include <QPushButton>
#include <QToolTip>

#include <cmath>

namespace semblance {
namespace {

QColor colorOf(Tone tone, Appearance appearance) {
    const auto pick = [appearance](QRgb light, QRgb dark) {
        return QColor(appearance == Appearance::Dark ? dark : light);
    };
    switch (tone) {
    case Tone::Reported:
        return pick(0x6e7686, 0x9aa8b9);
    case Tone::Imputed:
        return pick(0x004f89, 0x45ade2);
    case Tone::Synthetic:
        return pick(0xd48000, 0xf4a51d);
    case Tone::Failing:
        return pick(0xa5072e, 0xe14c7f);
    case Tone::Passing:
    case Tone::Band:
        return pick(0x00875c, 0x48ebbe);
    case Tone::Warning:
        return pick(0x955a00, 0xffdc71);
    case Tone::Accent:
        return pick(0x2b62c9, 0x6a9df5);
    case Tone::Text:
        return pick(0x1d232b, 0xe5e8ed);
    case Tone::MutedText:
        return pick(0x5d6673, 0xa0a8b4);
    case Tone::Surface:
        return pick(0xffffff, 0x181b20);
    case Tone::Border:
        return pick(0xd0d5dc, 0x3d434d);
    case Tone::Grid:
        return pick(0xe9ecf0, 0x2a2f37);
    }
    Q_UNREACHABLE();
}

QPalette paletteOf(Appearance appearance) {
    const bool dark = appearance == Appearance::Dark;
    const QColor window(dark ? 0x21252b : 0xf4f6f8);
    const QColor surface = colorOf(Tone::Surface, appearance);
    const QColor text = colorOf(Tone::Text, appearance);
    const QColor accent = colorOf(Tone::Accent, appearance);

    QPalette palette(QColor(dark ? 0x2e333b : 0xffffff), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.58));
    }
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::AlternateBase, blend(surface, text, 0.03));
    palette.setColor(QPalette::PlaceholderText, colorOf(Tone::MutedText, appearance));
    palette.setColor(QPalette::Mid, colorOf(Tone::Border, appearance));
    palette.setColor(QPalette::Midlight, colorOf(Tone::Grid, appearance));
    // A pale selection leaves the colours that mark failing and imputed values readable.
    palette.setColor(QPalette::Highlight, blend(surface, accent, dark ? 0.36 : 0.2));
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::LinkVisited, accent);
    return palette;
}

} // namespace

void applyTheme(Appearance appearance) {
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
        QFont font = QApplication::font();
        font.setFamilies({QStringLiteral("Inter"), font.family()});
        QApplication::setFont(font);
    }
    const QPalette palette = paletteOf(appearance);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Appearance currentAppearance() {
    return QApplication::palette().window().color().lightness() < 128 ? Appearance::Dark : Appearance::Light;
}

QColor toneColor(Tone tone) {
    return colorOf(tone, currentAppearance());
}

QColor toneBackground(Tone tone) {
    return blend(toneColor(Tone::Surface), toneColor(tone),
                 currentAppearance() == Appearance::Dark ? 0.2 : 0.11);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return int(std::lround(a + (b - a) * share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

void makePrimary(QPushButton* button) {
    button->setProperty(FlatStyle::primaryProperty, true);
    button->update();
}

} // namespace semblance
