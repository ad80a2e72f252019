#include "app/cli/verdict.h"

#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/release/review_report.h"

#include <QDir>
#include <QJsonDocument>

namespace semblance::cli {

QCommandLineOption policyOption() {
    return {"policy", Tr::tr("The release policy, a TOML file. Default: the run's, or else the default one."),
            "FILE"};
}

Review reviewOf(const QCommandLineParser& arguments, const QString& folder) {
    const QString path = QDir(folder).filePath(reviewFileName);
    Review review = !folder.isEmpty() && QFile::exists(path) ? parseReview(readUtf8(path), path) : Review();
    if (arguments.isSet("policy")) {
        review.policy = readPolicy(arguments.value("policy"));
    }
    return review;
}

Measures::Measures(Assessment assessed, Review decided, const Task& task)
    : assessment(std::move(assessed)), review(std::move(decided)),
      utility(measureUtility(assessment.files, {}, task)),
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
