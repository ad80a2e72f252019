#pragma once

#include <QColor>

#include <array>

namespace semblance {

/// The colours of the least, the middle and the most.
using ColorRamp = std::array<QColor, 3>;

/// Purple to green through the surface, which colour-blind readers tell apart and which no kind of data has.
ColorRamp divergingRamp();

/// Lightness carries the order, so it also reads in grey and to the colour-blind.
ColorRamp risingRamp();

} // namespace semblance
