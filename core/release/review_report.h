#pragma once

#include "core/engine/document.h"
#include "core/release/review.h"
#include "core/utility/utility.h"

namespace semblance {

/// The confidential report: the verdict, the worst cases, utility, the run, the plan and the sign-off.
Document reviewReport(const Assessment& assessment, const Utility& utility, const Review& review,
                      const Judgement& judgement);

/// The same figures under the keys of `semblance-cli compare --json`.
QJsonObject measuresJson(const Assessment& assessment, const Utility& utility, const Judgement& judgement);

/// The sections on utility.
Document utilityReport(const ComparedFiles& files, const Utility& utility);

/// The headline figures of utility, each with its name.
std::vector<QStringList> utilityFigures(const Utility& utility);

/// That none of the measures is a guarantee.
QString noGuarantee();

} // namespace semblance
