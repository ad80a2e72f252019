#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/formats/files.h"
#include "core/formats/rules/rule_file.h"
#include "core/formats/write_all.h"
#include "core/model/plan_file.h"
#include "core/model/problem.h"

#include <QFileInfo>

namespace semblance::cli {
namespace {

bool isPlan(const QString& path) {
    return path.endsWith(".toml", Qt::CaseInsensitive);
}

void convertRules(const QCommandLineParser& arguments, const QString& target, const Task& task) {
    const QString source = arguments.positionalArguments().front();
    StudyPaths paths{isPlan(source) ? source : arguments.value("plan"), arguments.value("data"),
                     isPlan(source) ? QStringList() : QStringList{source}, importFlags(arguments)};
    LoadedStudy loaded;
    if (paths.plan.isEmpty() && paths.data.isEmpty()) {
        loaded.study.rules = readRules(paths.edits, {}, loaded.notes);
    } else {
        loaded = loadStudyFiles(paths, task);
    }
    const QByteArray text = rulesForFile(loaded.study, target).toUtf8();
    writeWholeFile(target,
                   [&](QIODevice& device) { writeAll(device, text.constData(), std::size_t(text.size())); });
    printNotes(loaded.notes);
}

/// A file of a run has only some of the columns that its plan speaks of.
Imported readWithPlan(const QString& path, const QString& planPath, const ImportFlags& flags,
                      const Task& task) {
    const Plan plan =
        planPath.isEmpty() ? Plan() : parsePlan(readTextFile(planPath), methodInfos(), planPath).plan;
    ImportOptions options = flags.over(importOptions(plan));
    if (const auto types = std::exchange(options.types, {}); !types.empty()) {
        const QStringList names = columnNames(path, options, task);
        std::ranges::copy_if(types, std::inserter(options.types, options.types.end()),
                             [&](const auto& type) { return indexOfName(names, type.first) >= 0; });
    }
    Imported imported = readTable(path, options, task);
    imported.codebook = mergedCodebook(plan.codebook, imported.codebook);
    return imported;
}

void convertTable(const QCommandLineParser& arguments, const QString& target, const Task& task) {
    const std::optional<TableFormat> format =
        arguments.isSet("format") ? formatValue(arguments) : formatNamed(QFileInfo(target).suffix());
    if (!format) {
        throw UsageError(Tr::tr("The name of the new file must end in .csv, .xlsx, .dta, .sav or .xpt for "
                                "data, or in .edits, .yaml or .R for rules."));
    }
    const QString source = arguments.positionalArguments().front();
    Imported imported;
    if (isPlan(source)) {
        const LoadedStudy loaded = loadStudyFiles({.plan = source, .flags = importFlags(arguments)}, task);
        imported = {
            .table = loaded.study.data, .notes = loaded.notes, .codebook = loaded.study.plan.codebook};
    } else {
        imported = readWithPlan(source, arguments.value("plan"), importFlags(arguments), task);
    }
    writeWholeFile(target, [&](QIODevice& device) {
        imported.notes += writeTable(imported.table, *format, device, imported.codebook, task);
        task.throwIfCancelled();
    });
    printNotes(imported.notes);
}

void convert(const QCommandLineParser& arguments, const std::stop_token& stop) {
    const QString target = requiredValue(arguments, "to");
    const bool rules = !arguments.isSet("format") && (validateFormOf(target) || target.endsWith(".edits"));
    (rules ? convertRules : convertTable)(arguments, target, ProgressBar(stop).task());
    printLine(stdout, target);
}

} // namespace

QList<QCommandLineOption> importFlagOptions() {
    return {{"sheet", Tr::tr("The sheet of a workbook, by name or number."), "SHEET"},
            {"encoding", Tr::tr("The encoding of the data, such as windows-1252."), "NAME"},
            {"decimal-mark", Tr::tr("The decimal mark of the data: . or ,"), "MARK"}};
}

ImportFlags importFlags(const QCommandLineParser& arguments) {
    const QString mark = arguments.value("decimal-mark");
    if (arguments.isSet("decimal-mark") && mark != u"." && mark != u",") {
        throw UsageError(Tr::tr("--decimal-mark must be \".\" or \",\"."));
    }
    return {arguments.value("sheet"), arguments.value("encoding"),
            mark.isEmpty() ? std::nullopt : std::optional(mark.front().toLatin1())};
}

QCommandLineOption formatOption() {
    return {"format", Tr::tr("The format of the data files: csv, xlsx, dta, sav, xpt or xpt5."), "FORMAT"};
}

TableFormat formatValue(const QCommandLineParser& arguments) {
    const auto format = arguments.isSet("format") ? formatNamed(arguments.value("format")) : TableFormat::Csv;
    if (!format) {
        throw UsageError(Tr::tr("--format must be csv, xlsx, dta, sav, xpt or xpt5."));
    }
    return *format;
}

Command convertCommand() {
    return {
        "convert",
        Tr::tr("Write data or rules in another format."),
        "FILE",
        Tr::tr("Data, rules, or a plan that names them."),
        QList<QCommandLineOption>{
            {"to", Tr::tr("The new file, whose suffix chooses the format. It is as confidential as FILE."),
             "NEW"},
            formatOption(),
            {"plan", Tr::tr("A plan to take import options, labels, reporter types and bounds from."),
             "PLAN"},
            {"data", Tr::tr("The data that the rules are for."), "DATA"}} +
            importFlagOptions(),
        convert};
}

} // namespace semblance::cli
