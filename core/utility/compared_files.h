#pragma once

#include "core/edits/edit_system.h"
#include "core/model/run.h"

namespace semblance {

/// What "the original" means.
enum class Baseline : std::uint8_t {
    Passing, ///< the reported records that pass every edit: the gold standard
    Imputed,
    Reported,
};

/// All that the edits say about one pair of items.
struct RatioEdit {
    struct Bounds {
        double lower = -std::numeric_limits<double>::infinity();
        double upper = std::numeric_limits<double>::infinity();
    };

    QString numerator;
    QString denominator;
    std::vector<Bounds> bySystem; ///< see `ComparedFiles::systemOf`

    QString label() const { return numerator + " / " + denominator; }
};

/// A part of the files, such as an industry or a cell: the records with these values, as they are written.
using Scope = std::map<QString, QString>;

/// An original and its synthetic files, from any program, made fit to be compared. Copies share their values.
struct ComparedFiles {
    Roles roles;
    QStringList columns; ///< those that are compared: every file has them, each with one type throughout
    Table reported;
    std::vector<Row> dataRows;           ///< for each reported record, its row in the whole data
    std::vector<Verdict> verdicts;       ///< for each reported record
    std::vector<std::uint32_t> systemOf; ///< for each reported record, which bounds apply to it
    Table passing;
    std::vector<Table> imputed; ///< may be empty
    std::vector<SyntheticFile> synthetic;
    /// For each synthetic file, what its totals are multiplied by: 1, unless it differs in size from the
    /// original or is a simple sample of the population that the original's weights stand for.
    std::vector<double> expansion;
    std::vector<RatioEdit> ratios;
    QStringList notes;

    /// Those of `columns` that are numbers and no cells.
    QStringList numericColumns() const;
    bool isNumeric(const QString& column) const;
    /// The reported records with that verdict.
    std::vector<Row> rowsJudged(Verdict verdict) const;
    /// The wanted baseline if it has records, and else the best that does.
    Baseline available(Baseline wanted) const;
    /// One table, or else one for each imputation.
    std::span<const Table> originals(Baseline baseline) const;
    /// Which of those a synthetic file is set against.
    std::size_t originalOf(std::size_t file, Baseline baseline) const;
    /// The loosest bounds that apply to any of the reported records.
    RatioEdit::Bounds boundsOf(const RatioEdit& ratio) const;
    ComparedFiles within(const Scope& scope) const;
};

/// Throws an Error if the study cannot be prepared, or a synthetic file does not match its data.
ComparedFiles compareFiles(const Study& study, std::vector<Table> imputed,
                           std::vector<SyntheticFile> synthetic);
ComparedFiles compareFiles(const Run& run);

/// Reads files as the study's data was typed. Names that all end in `_<i>_<j>` give imputation and synthesis.
std::vector<SyntheticFile> readSyntheticFiles(const QStringList& paths, const Study& study,
                                              const Task& task = {});

/// The distinct values of some columns among the reported records, in order.
std::vector<Scope> scopesOf(const ComparedFiles& files, const QStringList& columns);

/// The cell columns without the reporter type.
QStringList industryColumns(const Roles& roles);

QString describe(Baseline baseline);

} // namespace semblance
