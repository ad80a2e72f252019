#include "app/cli/verdict.h"

#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/engine/amounts.h"
#include "core/formats/files.h"
#include "core/release/review_report.h"

#include <QDir>
#include <QJsonDocument>

namespace semblance::cli {

QCommandLineOption policyOption() {
    return {"policy", Tr::tr("The release policy, a TOML file. Default: the run's, or else the default one."),
            "FILE"};
}

QList<QCommandLineOption> utilityOptions() {
    return {{"baseline", Tr::tr("The original for relationships: passing (default), imputed or reported."),
             "NAME", "passing"},
            {"model",
             Tr::tr("A regression to compare, such as \"sales ~ payroll, on logs\". It may be repeated."),
             "FORMULA"}};
}

QStringList baselineNames() {
    return {"passing", "imputed", "reported"};
}

UtilityOptions utilityOptionsOf(const QCommandLineParser& arguments) {
    const qsizetype baseline = baselineNames().indexOf(arguments.value("baseline"));
    if (baseline < 0) {
        throw UsageError(Tr::tr("--baseline must be passing, imputed or reported."));
    }
    UtilityOptions options{Baseline(baseline)};
    std::ranges::transform(arguments.values("model"), std::back_inserter(options.models),
                           ModelSpec::fromFormula);
    return options;
}

Review reviewOf(const QCommandLineParser& arguments, const QString& folder) {
    const QString path = QDir(folder).filePath(reviewFileName);
    Review review = !folder.isEmpty() && QFile::exists(path) ? parseReview(readUtf8(path), path) : Review();
    if (arguments.isSet("policy")) {
        review.policy = readPolicy(arguments.value("policy"));
    }
    return review;
}

Measures::Measures(Assessment assessed, Review decided, const UtilityOptions& options, const Task& task)
    : assessment(std::move(assessed)), review(std::move(decided)),
      utility(measureUtility(withoutSpecialCodes(assessment.files, assessment.run.study), options, task)),
      judgement(judge(assessment, review, readLedger(ledgerPath(review.policy)))) {}

Document Measures::report() const {
    return reviewReport(assessment, utility, review, judgement);
}

QJsonObject Measures::json() const {
    return measuresJson(assessment, utility, judgement);
}

RunAnnex Measures::annex() const {
    return {{{"measures", json()}}, report(), {{reviewFileName, formatReview(review)}}};
}

void printJson(const QJsonObject& json) {
    std::fputs(QJsonDocument(json).toJson().constData(), stdout);
}

void printJudgement(const Judgement& judgement) {
    printLine(stdout, judgement.verdict() + '\n');
    for (const Finding& finding : judgement.findings) {
        printLine(stdout, describe(finding.ruling.outcome).leftJustified(11) + finding.key.leftJustified(18) +
                              finding.ruling.reason);
    }
}

} // namespace semblance::cli
