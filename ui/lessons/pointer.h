#pragma once

#include "ui/lessons/controls.h"

namespace semblance {

/// A ring around a part of the window. The mouse passes through it.
class Pointer : public QWidget {
public:
    explicit Pointer(QWidget* window);

    /// A spot with no widget hides it.
    void pointAt(const Spot& spot);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace semblance
