#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/report.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace semblance::cli {
namespace {

void printTable(const RuleSet& rules, const CheckResult& check) {
    const auto printRow = [](const QString& pass, const QString& fail, const QString& undetermined,
                             const QString& label) {
        printLine(stdout, pass.rightJustified(9) + fail.rightJustified(9) + undetermined.rightJustified(14) +
                              "  " + label);
    };
    const auto printCounts = [&](const VerdictCounts& counts, const QString& label) {
        printRow(QString::number(counts.passing), QString::number(counts.failing),
                 QString::number(counts.undetermined), label);
    };
    printRow(Tr::tr("passing"), Tr::tr("failing"), Tr::tr("undetermined"), Tr::tr("rule"));
    for (std::size_t index = 0; index < rules.rules.size(); ++index) {
        if (const Rule& rule = rules.rules[index]; rule.enabled) {
            printCounts(check.rules[index], rule.label());
        } else {
            printRow("-", "-", "-", Tr::tr("%1 (off)").arg(rule.label()));
        }
    }
    printLine(stdout, {});
    printCounts(check.records, Tr::tr("all rules (records: %1)").arg(check.verdicts.size()));
}

void checkData(const QCommandLineParser& arguments, const std::stop_token& stop) {
    if (!arguments.isSet("plan")) {
        requiredValue(arguments, "edits");
    }
    const StudyPaths paths{arguments.value("plan"), arguments.positionalArguments().front(),
                           arguments.values("edits"), importFlags(arguments)};
    const LoadedStudy loaded = loadStudyFiles(paths, ProgressBar(stop).task());
    const Problem problem = prepare(loaded.study);
    requireConsistent(problem, {stop});
    const CheckResult check = checkReported(problem);
    printNotes(loaded.notes + problem.notes);
    if (arguments.isSet("json")) {
        std::fputs(QJsonDocument(checkJson(problem.rules, check)).toJson().constData(), stdout);
    } else {
        printTable(problem.rules, check);
    }
}

} // namespace

Command checkCommand() {
    return {"check",
            Tr::tr("Count the records that pass and fail each edit."),
            "DATA",
            Tr::tr("The data: CSV, a workbook, or a file of SAS, Stata or SPSS."),
            QList<QCommandLineOption>{
                {"edits", Tr::tr("The edit rules; it may be repeated. Default: those of the plan."), "RULES"},
                {"plan", Tr::tr("A plan to take roles, units, bounds and import options from."), "PLAN"},
                {"json", Tr::tr("Print JSON instead of a table.")}} +
                importFlagOptions(),
            checkData};
}

} // namespace semblance::cli
