#pragma once

#include <QCoreApplication>

namespace semblance {

/// The translation context of all text that is not made by a QObject: write `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(semblance::Tr)
};

} // namespace semblance
