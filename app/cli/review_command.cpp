#include "app/cli/terminal.h"
#include "app/cli/verdict.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/project/bundle.h"
#include "ui/report/report_file.h"

#include <QDir>
#include <QSaveFile>

namespace semblance::cli {
namespace {

void decide(const QCommandLineParser& arguments, Measures& measures) {
    const auto take = [&measures](Review review) {
        measures.review = std::move(review);
        measures.judgement =
            judge(measures.assessment, measures.review, readLedger(ledgerPath(measures.review.policy)));
    };
    for (const QString& note : arguments.values("note")) {
        measures.review.notes = (measures.review.notes + '\n' + note).trimmed();
    }
    for (const QString& rule : arguments.values("override")) {
        take(withOverride(measures.review, measures.assessment, measures.judgement, rule,
                          arguments.value("reason")));
    }
    if (arguments.isSet("sign-off")) {
        take(withSignOff(measures.review, measures.assessment, measures.judgement));
    }
}

void saveReview(const Review& review, const QString& folder) {
    QSaveFile file(QDir(folder).filePath(reviewFileName));
    if (!file.open(QIODevice::WriteOnly) || file.write(formatReview(review)) < 0 || !file.commit()) {
        throw Error(Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
    }
}

Measures measure(const QCommandLineParser& arguments, const QString& folder, const Task& task) {
    const Review review = reviewOf(arguments, folder);
    const UtilityOptions options = utilityOptionsOf(arguments);
    return {assessFolder(folder, review.policy.sensitivity, task), review, options, task};
}

void reviewFolder(const QCommandLineParser& arguments, const std::stop_token& stop) {
    const QString folder = arguments.positionalArguments().front();
    if (arguments.isSet("override") || arguments.isSet("reason")) {
        requiredValue(arguments, "override");
        requiredValue(arguments, "reason");
    }
    Measures measures = measure(arguments, folder, ProgressBar(stop).task());
    decide(arguments, measures);
    if (arguments.isSet("note") || arguments.isSet("override") || arguments.isSet("sign-off")) {
        saveReview(measures.review, folder);
    }
    for (const QString& path : arguments.values("report")) {
        writeNewFile(path, reportBytes(measures.report(), path));
    }
    if (arguments.isSet("bundle")) {
        writeBundle(measures.assessment.run, QDir(folder).dirName(), measures.review,
                    requiredValue(arguments, "bundle"));
    }
    if (arguments.isSet("json")) {
        printJson(measures.json());
    } else {
        printJudgement(measures.judgement);
    }
}

} // namespace

Command reviewCommand() {
    return {"review",
            Tr::tr("Judge a run, override a rule, sign off, or write a report."),
            "DIR",
            Tr::tr("The folder of a run."),
            QList<QCommandLineOption>{
                policyOption(),
                {"override", Tr::tr("Override a rule that fails. It needs --reason."), "RULE"},
                {"reason", Tr::tr("Why the rule is overridden. It goes on record."), "TEXT"},
                {"note", Tr::tr("Add to the reviewer's notes."), "TEXT"},
                {"sign-off", Tr::tr("Sign the files off under your account.")},
                {"report", Tr::tr("Write the confidential report: PDF if the name ends in .pdf, else HTML."),
                 "FILE"},
                {"bundle", Tr::tr("Write a confidential project for a reviewer to open."), "FILE"},
                {"json", Tr::tr("Print every measure as JSON.")}} +
                utilityOptions(),
            reviewFolder};
}

} // namespace semblance::cli
