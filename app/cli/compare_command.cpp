#include "app/cli/terminal.h"
#include "app/cli/verdict.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/whole_folder.h"
#include "core/release/review_report.h"

namespace semblance::cli {
namespace {

Measures measure(const QCommandLineParser& arguments, const Task& task, QStringList& notes) {
    const QStringList paths = arguments.positionalArguments();
    const Review review = reviewOf(arguments);
    const UtilityOptions options = utilityOptionsOf(arguments);
    const LoadedStudy loaded = loadStudyFiles({arguments.value("plan"), paths.front()}, task);
    notes = loaded.notes;
    Measures measures(assess(runFromFiles(loaded.study, paths.mid(1), task), review.policy.sensitivity, task),
                      review, options, task);
    if (arguments.isSet("out")) {
        writeRun(measures.assessment.run, measures.annex(), arguments.value("out"), task);
    }
    return measures;
}

void compare(const QCommandLineParser& arguments, const std::stop_token& stop) {
    if (arguments.isSet("out")) {
        requireFreeFolder(requiredValue(arguments, "out"));
    }
    QStringList notes;
    const Measures measures = measure(arguments, ProgressBar(stop).task(), notes);
    printNotes(notes + measures.utility.notes);
    if (arguments.isSet("json")) {
        return printJson(measures.json());
    }
    for (const QStringList& row : utilityFigures(measures.utility)) {
        printLine(stdout, row[0].leftJustified(41) + row[1]);
    }
    for (const ComparedModel& model : measures.utility.models) {
        printLine(stdout, '\n' + model.spec.formula() + "  " + model.reason);
        for (const ComparedEstimate& term : model.coefficients) {
            printLine(stdout, Tr::tr("  %1: original %2, synthetic %3")
                                  .arg(term.label, roundedFigure(term.original.value),
                                       roundedFigure(term.synthetic.value)));
        }
    }
    printLine(stdout, {});
    printJudgement(measures.judgement);
}

} // namespace

Command compareCommand() {
    return {"compare",
            Tr::tr("Measure the utility and risk of synthetic files from any program."),
            "ORIGINAL SYNTHETIC...",
            Tr::tr("The original and its synthetic files."),
            QList<QCommandLineOption>{
                {"plan", Tr::tr("A plan to take roles, edits and import options from."), "PLAN"},
                policyOption(),
                {"json", Tr::tr("Print every measure as JSON.")},
                {"out", Tr::tr("Also write a confidential folder that review and release take."), "DIR"}} +
                utilityOptions(),
            compare,
            2};
}

} // namespace semblance::cli
