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
    const TableFormat format = formatValue(arguments);
    requireFreeFolder(target);
    std::optional<OriginalRelease> original;
    if (arguments.isSet("original-to") || arguments.isSet("without")) {
        original = {requiredValue(arguments, "original-to"), arguments.values("without")};
        requireFreeFolder(original->folder);
    }
    const Review review = reviewOf(arguments, folder);
    Judgement judgement;
    {
        const ProgressBar bar(stop);
        judgement = release(assessFolder(folder, review.policy.sensitivity, bar.task()), review, target,
                            bar.task(), original, format);
    }
    printJudgement(judgement);
    printLine(stdout,
              '\n' + Tr::tr("Released to %1, and entered in %2.").arg(target, ledgerPath(review.policy)));
    if (original) {
        printLine(stdout, Tr::tr("The real records without their locations are in %1. Both folders are for "
                                 "controlled access, one at a time.")
                              .arg(original->folder));
    }
}

} // namespace

Command releaseCommand() {
    return {
        "release",
        Tr::tr("Measure a run afresh, and write files for publication if the policy allows."),
        "DIR",
        Tr::tr("The folder of a run."),
        {{"to", Tr::tr("The new folder for the files that may be published."), "FOLDER"},
         {"original-to",
          Tr::tr("Makes it a two-file release: the new folder for the real records without their locations."),
          "FOLDER"},
         {"without", Tr::tr("Another column of fine geography to leave out of those. May be repeated."),
          "COLUMN"},
         formatOption(),
         policyOption()},
        releaseFolder};
}

} // namespace semblance::cli
