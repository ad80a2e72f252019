#include "core/release/standing.h"

#include "core/engine/amounts.h"
#include "core/engine/run_folder.h"

namespace semblance {

Standing standingOf(const Run& run, const Review& review, Baseline baseline, const Task& task) {
    const Assessment assessment = assess(run, review.policy.sensitivity, task);
    return {isOwnRun(run) ? run.study.plan.method : QString(), run.output.synthetic.size(),
            summarize(measureUtility(withoutSpecialCodes(assessment.files, run.study), {.baseline = baseline},
                                     task)),
            likenessToCopy(assessment.risk),
            judge(assessment, review, readLedger(ledgerPath(review.policy))).passesRules()};
}

} // namespace semblance
