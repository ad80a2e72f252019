#pragma once

#include <QColor>

#include <cstdint>

class QPushButton;

namespace semblance {

enum class Appearance : std::uint8_t { Light, Dark };

/// Gives the application its style and palette. It may be called again at any time: a widget that keeps
/// colours refreshes them on `QEvent::PaletteChange`.
void applyTheme(Appearance appearance);

/// Read from the application's palette, so before `applyTheme` it is the desktop's choice.
Appearance currentAppearance();

/// What a colour means. The hues of the data follow Okabe and Ito's set for colour-blind readers.
enum class Tone : std::uint8_t {
    Reported,  ///< grey
    Imputed,   ///< blue
    Synthetic, ///< orange
    Failing,   ///< never alone: always with a cross
    Passing,
    Warning,
    Band, ///< what an edit allows
    Accent,
    Text,
    MutedText,
    Surface, ///< behind plots, tables and fields
    Border,
    Grid,
};

QColor toneColor(Tone tone);

/// A wash of the tone, to go behind ordinary text.
QColor toneBackground(Tone tone);

/// `from` moved towards `to` by a share between 0 and 1.
QColor blend(const QColor& from, const QColor& to, double share);

/// Fills the button with the accent colour, as the main action of its page.
void makePrimary(QPushButton* button);

} // namespace semblance
