#include "core/model/run_words.h"

#include "core/base/tr.h"

namespace semblance {

QString describe(RepairKind kind) {
    switch (kind) {
    case RepairKind::Gap:
        return Tr::tr("Missing");
    case RepairKind::WrongValue:
        return Tr::tr("Wrong value");
    case RepairKind::SlippedDecimal:
        return Tr::tr("Slipped decimal");
    case RepairKind::WrongUnit:
        return Tr::tr("Wrong unit");
    case RepairKind::RoundedTotal:
        return Tr::tr("Total off by rounding");
    }
    return {};
}

QString describe(CalibrationReport::Status status) {
    using enum CalibrationReport::Status;
    switch (status) {
    case Calibrated:
        return Tr::tr("Calibrated");
    case Missed:
        return Tr::tr("Missed the target");
    case Sensitive:
        return Tr::tr("Left alone: too few companies, or a dominant one");
    case Complement:
        return Tr::tr("Left alone, so that a sensitive cell does not follow by subtraction");
    case AlreadyDisclosed:
        return Tr::tr("Left alone: the published total already discloses a company");
    }
    return {};
}

} // namespace semblance
