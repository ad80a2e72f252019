#pragma once

#include <QStackedWidget>

namespace semblance {

/// A stack that takes the room it is given. A plain one wraps the texts of all its pages, hidden ones too,
/// whenever anything near it changes size.
class PageStack : public QStackedWidget {
public:
    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return minimumSizeHint(); }
};

} // namespace semblance
