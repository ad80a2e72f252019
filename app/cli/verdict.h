#pragma once

#include "app/cli/commands.h"
#include "core/engine/run_folder.h"
#include "core/release/review.h"
#include "core/utility/utility.h"

// What the commands that measure and judge have in common.

namespace semblance::cli {

QCommandLineOption policyOption();
/// --baseline and --model, and what they ask for.
QList<QCommandLineOption> utilityOptions();
UtilityOptions utilityOptionsOf(const QCommandLineParser& arguments);

/// The review that a folder holds, or a new one if `folder` is empty, under the policy of --policy if given.
Review reviewOf(const QCommandLineParser& arguments, const QString& folder = {});

/// Everything that is measured of a run.
struct Measures {
    Measures(Assessment assessed, Review decided, const UtilityOptions& options, const Task& task);

    Document report() const;
    QJsonObject json() const;
    RunAnnex annex() const;

    Assessment assessment;
    Review review;
    Utility utility;
    Judgement judgement;
};

void printJson(const QJsonObject& json);
/// The verdict, then each rule.
void printJudgement(const Judgement& judgement);

} // namespace semblance::cli
