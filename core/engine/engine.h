#pragma once

#include "core/model/run.h"

namespace semblance {

class Method;
struct Batch;
struct Problem;

/// What each method declares. The first is the default.
std::span<const MethodInfo> methodInfos();

/// Throws an Error for an unknown one.
const Method& methodOf(const Study& study);

std::uint64_t randomSeed();

/// A plan as TOML, without files or locks, and back again. Both throw an Error for an unknown method.
QString planText(const Plan& plan);
Plan planFromText(const QString& text);

/// The import options that a command line may give in place of the plan's.
struct ImportFlags {
    QString sheet;
    QString encoding;
    std::optional<char> decimalMark;

    ImportOptions over(ImportOptions options) const;
};

/// Files to read instead of those that a plan names; empty for the plan's own.
struct StudyPaths {
    QString plan; ///< empty: all defaults
    QString data;
    QStringList edits;
    ImportFlags flags;
};

struct LoadedStudy {
    Study study;
    QStringList notes; ///< an account of anything in the files that was not read as data
};

/// Reads a plan and the files that it names.
Study loadStudy(const QString& planPath, const Task& task = {});
LoadedStudy loadStudyFiles(const StudyPaths& paths, const Task& task = {});

/// The options for a table of bounds or totals, whose codes must be read as the data's were.
ImportOptions cellTableOptions(const Study& study);

/// Reads a table of bounds or totals. A column that is text in the data is text here too, and keeps its
/// spelling, so that codes match.
Table readCellTable(const QString& path, const Study& study, const Task& task, QStringList& notes);

/// The plan's import options, with its ids and cells marked as codes.
ImportOptions importOptions(const Plan& plan);

/// The rules as a file of that name holds them: as they are, or for the R package validate.
QString rulesForFile(const Study& study, const QString& path);

/// Writes a plan, and beside it the files that it names, such that `loadStudy` gives the same run.
/// Only the plan replaces a file that exists: the others take names that are free.
void exportStudy(const Study& study, const QString& planPath);

/// Throws an Error that names the smallest set of rules in conflict, if there is one.
void requireConsistent(const Problem& problem, const Task& task = {});

/// Throws an Error unless each column of the published totals is a cell or the amounts of an item.
void requireTotals(const Problem& problem);

/// Throws an Error that says why `execute` would refuse a problem.
void requireRunnable(const Problem& problem, const Task& task = {});

/// The one way to make a run, for the window and the command line. Refuses contradictory rules, draws a
/// seed if the plan has none, and checks that all output passes the edits. Throws an Error or Cancelled.
Run execute(const Study& study, const Task& task = {});
Run execute(const Study& study, const Batch& batch, const Task& task);

/// Writes the confidential folder of a run, whole or not at all. Refuses a folder that holds anything.
void writeRun(const Run& run, const QString& folder, const Task& task = {});

} // namespace semblance
