#include "ui/plots/color_ramps.h"

#include "ui/widgets/theme.h"

namespace semblance {

ColorRamp divergingRamp() {
    const bool dark = currentAppearance() == Appearance::Dark;
    return {QColor(dark ? 0xc79bf0 : 0x6f2c91), toneColor(Tone::Surface), QColor(dark ? 0x4fd1a5 : 0x0b6e57)};
}

ColorRamp risingRamp() {
    return {QColor(0xf3efb4), QColor(0x3f9fa8), QColor(0x1c2a66)};
}

} // namespace semblance
