#include "app/cli/terminal.h"
#include "app/cli/verdict.h"
#include "core/base/tr.h"
#include "core/engine/whole_folder.h"
#include "core/release/release.h"

namespace semblance::cli {
namespace {

void releaseFolder(const QCommandLineParser& arguments, const std::stop_token& stop) {
    const QString folder = arguments.positionalArguments().front();
    const QString target = requiredValue(arguments, "to");
    requireFreeFolder(target);
    const Review review = reviewOf(arguments, folder);
    Judgement judgement;
    {
        const ProgressBar bar(stop);
        judgement =
            release(assessFolder(folder, review.policy.sensitivity, bar.task()), review, target, bar.task());
    }
    printJudgement(judgement);
    printLine(stdout,
              '\n' + Tr::tr("Released to %1, and entered in %2.").arg(target, ledgerPath(review.policy)));
}

} // namespace

Command releaseCommand() {
    return {"release",
            Tr::tr("Measure a run afresh, and write files for publication if the policy allows."),
            "DIR",
            Tr::tr("The folder of a run."),
            {{"to", Tr::tr("The new folder for the files that may be published."), "FOLDER"}, policyOption()},
            releaseFolder};
}

} // namespace semblance::cli
