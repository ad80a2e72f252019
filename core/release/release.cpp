#include "core/release/release.h"

#include "core/base/parallel.h"
#include "core/base/process.h"
#include "core/base/tr.h"
#include "core/engine/report.h"
#include "core/engine/run_folder.h"
#include "core/engine/whole_folder.h"
#include "core/formats/files.h"
#include "core/release/privacy_rules.h"
#include "core/risk/records.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <numeric>
#include <set>

namespace semblance {
namespace {

QString refusal(const Judgement& judgement) {
    QStringList lines{Tr::tr("The release is refused, and nothing was written.")};
    for (const Finding& finding : judgement.failures()) {
        lines << QString("%1 (%2): %3").arg(finding.title, finding.key, finding.ruling.reason);
    }
    return lines.join('\n');
}

/// Just the columns that were measured. Another program may have kept the order of the original, and so its
/// records are put in an order that depends on their values alone.
Table releasedTable(const Assessment& assessment, const Table& file) {
    QStringList columns = assessment.files.columns;
    if (carryWeight(assessment.files)) {
        columns << assessment.files.roles.weight;
    }
    Table table = file.select(columns);
    if (isOwnRun(assessment.run)) {
        return table;
    }
    const std::vector<std::uint64_t> hashes = recordHashes(table, columns);
    std::vector<Row> rows(hashes.size());
    std::iota(rows.begin(), rows.end(), Row(0));
    std::ranges::sort(rows, {}, [&hashes](Row row) { return hashes[row]; });
    return table.take(rows);
}

Table codebook(const ComparedFiles& files, const Table& released) {
    QStringList types;
    QStringList sources;
    QStringList categories;
    for (const Column& column : released.columns()) {
        const QString& name = column.name();
        types << (files.isNumeric(name) ? "number" : "category");
        sources << (files.roles.items.contains(name)   ? "synthetic"
                    : files.roles.cells.contains(name) ? "label of a cell"
                    : name == files.roles.weight       ? "weight"
                                                       : "kept as it is");
        std::set<QString> labels;
        for (const SyntheticFile& file : files.synthetic) {
            const Column& own = file.table.column(name);
            for (Row row = 0; !files.isNumeric(name) && row < own.size(); ++row) {
                labels.insert(own.textAt(row));
            }
        }
        labels.erase(QString());
        categories << QStringList(labels.begin(), labels.end()).join(" | ");
    }
    return Table({Column::fromTexts("column", released.names()), Column::fromTexts("type", types),
                  Column::fromTexts("source", sources), Column::fromTexts("categories", categories)});
}

QString readMe(const ComparedFiles& files) {
    const bool nested = files.synthetic.front().imputation != files.synthetic.back().imputation;
    QString text =
        Tr::tr("Synthetic data\n\n"
               "The synthetic values in these files were drawn from a model.\n"
               "codebook.csv describes the columns, and an empty cell is a missing value.\n"
               "Check the files with: sha256sum -c SHA256SUMS\n\n"
               "Combining the files\n\n"
               "Do not stack the files. In each, compute your estimate q and its variance u as you would\n"
               "in real data. Your estimate is the mean of all the q.\n\n");
    if (files.synthetic.size() == 1) {
        text += Tr::tr("With a single file, take twice u as its variance.\n");
    } else if (nested) {
        text +=
            Tr::tr("synthetic_i_j is synthesis j of imputation i. With m imputations of r syntheses each:\n\n"
                   "  B  the variance, between imputations, of their means of q\n"
                   "  b  the mean, over imputations, of the variance of q within each\n"
                   "  U  the mean of all the u\n\n"
                   "  variance            T = (1 + 1/m) B - b/r + U\n"
                   "  degrees of freedom  T^2 / (((1 + 1/m) B)^2 / (m - 1) + (b/r)^2 / (m (r - 1)))\n\n"
                   "If T is not positive, or r is 1, leave out b/r in both. Use a t distribution.\n") +
            Tr::tr("Take at least m - 1 degrees of freedom.") + '\n';
    } else {
        text += Tr::tr("With r files, b the variance of q between them and U the mean of the u:\n\n"
                       "  variance            T = U + b/r\n"
                       "  degrees of freedom  (r - 1) (1 + r U / b)^2\n\nUse a t distribution.\n");
    }
    if (!files.roles.weight.isEmpty()) {
        text += Tr::tr(
            "\nThe files stand for a weighted sample. First multiply each u by the number of records in\n"
            "its file, over the effective size of that sample. Ask the publisher for that size, and for\n"
            "the size of the population if you need totals.\n");
    }
    return text;
}

/// Returns what the format made it change.
QStringList writeReleased(const Assessment& assessment, std::size_t file, TableFormat format,
                          QIODevice& device, const Task& task) {
    return writeTable(releasedTable(assessment, assessment.files.synthetic[file].table), format, device,
                      assessment.run.study.plan.codebook, task);
}

/// What the format changes in the files. Throws an Error if it cannot hold one.
QStringList changesBy(TableFormat format, const Assessment& assessment, const Task& task) {
    QStringList changes;
    for (std::size_t file = 0; format != TableFormat::Csv && file < assessment.files.synthetic.size();
         ++file) {
        QBuffer trial;
        trial.open(QIODevice::WriteOnly);
        changes += writeReleased(assessment, file, format, trial, task);
    }
    changes.removeDuplicates();
    return changes;
}

void writePublicFiles(const Assessment& assessment, TableFormat format, const QStringList& changes,
                      const QDir& folder, bool controlled, const Task& task) {
    const ComparedFiles& files = assessment.files;
    QStringList names;
    for (const SyntheticFile& file : files.synthetic) {
        names << QFileInfo(syntheticFileName(file)).completeBaseName() + '.' + infoOf(format).suffix;
    }
    parallelFor(files.synthetic.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        writeNewFile(folder.filePath(names.at(qsizetype(index))),
                     [&](QIODevice& device) { writeReleased(assessment, index, format, device, task); });
    });
    for (const ExtraTable& extra : assessment.run.output.tables) {
        if (extra.releasable) {
            writeNewFile(folder.filePath(names.emplace_back(extra.name + ".csv")),
                         [&](QIODevice& device) { writeCsv(extra.table, device); });
        }
    }
    names << "codebook.csv" << "README.txt";
    writeNewFile(folder.filePath("codebook.csv"), [&](QIODevice& device) {
        writeCsv(codebook(files, releasedTable(assessment, files.synthetic.front().table.take({}))), device);
    });
    const QString changed = changes.isEmpty()
                                ? QString()
                                : Tr::tr("\nChanges for the file format\n\n%1\n").arg(changes.join('\n'));
    writeNewFile(folder.filePath("README.txt"),
                 ((controlled ? controlledAccessNotice() + '\n' : QString()) +
                  (assessment.run.output.privacy ? privacyReadMe(assessment.run) : readMe(files)) + changed)
                     .toUtf8());
    QString sums;
    for (const QString& name : names) {
        sums += sha256OfFile(folder.filePath(name)) + "  " + name + '\n';
    }
    writeNewFile(folder.filePath("SHA256SUMS"), sums.toUtf8());
    if (controlled) {
        return;
    }

    const QFile::Permissions readable =
        QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
    for (const QString& name : names + QStringList{"SHA256SUMS"}) {
        QFile::setPermissions(folder.filePath(name), readable);
    }
    QFile::setPermissions(folder.path(), readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
}

/// The same in every language.
QString ledgerName(const Policy& policy) {
    return !policy.name.isEmpty() ? policy.name : policy == Policy() ? "Default policy" : "Unnamed policy";
}

LedgerEntry entryFor(const Assessment& assessment, const Review& review, const Judgement& judgement,
                     const QString& folder) {
    const Run& run = assessment.run;
    LedgerEntry entry{.time = QDateTime::currentDateTimeUtc(),
                      .account = userName(),
                      .dataKey = assessment.dataKey,
                      .dataName = run.study.dataName,
                      .method = isOwnRun(run) ? run.study.plan.method : QString(),
                      .digest = assessment.digest,
                      .files = int(run.output.synthetic.size()),
                      .folder = QFileInfo(folder).absoluteFilePath(),
                      .policy = ledgerName(review.policy),
                      .signedBy =
                          judgement.isSignedOff && review.signOff ? review.signOff->account : QString()};
    if (run.output.privacy) {
        entry.mu = run.output.privacy->mu;
        entry.epsilon = run.output.privacy->epsilon;
        entry.publicKey = assessment.publicKey;
    }
    for (const Override& each : review.overrides) {
        if (each.signature.digest == assessment.digest) {
            entry.overrides << each.rule + ": " + each.reason;
        }
    }
    return entry;
}

} // namespace

Refused::Refused(const Judgement& judgement) : Error(refusal(judgement)) {}

Judgement release(const Assessment& assessment, const Review& review, const QString& folder, const Task& task,
                  const std::optional<OriginalRelease>& original, TableFormat format) {
    const auto allowed = [&](const std::vector<LedgerEntry>& entries) {
        Judgement judgement = judge(assessment, review, entries);
        if (!judgement.allowsRelease()) {
            throw Refused(judgement);
        }
        return judgement;
    };
    // A refusal leaves nothing behind, not even the ledger's folder.
    const QString path = ledgerPath(review.policy);
    allowed(readLedger(path));
    requireFreeFolder(folder);
    if (original && assessment.run.output.privacy) {
        throw Error(Tr::tr(
            "A two-file release hands out real records, which would void the guarantee of these files."));
    }
    Table real;
    if (original) {
        real = coarseOriginal(assessment, *original, folder);
        requireFreeFolder(original->folder);
    }
    // A format that cannot hold the files must not cost an entry in the ledger.
    const QStringList changes = changesBy(format, assessment, task);
    const LockedLedger ledger(path);
    Judgement judgement = allowed(ledger.entries());
    task.throwIfCancelled();
    LedgerEntry entry = entryFor(assessment, review, judgement, folder);
    entry.originalFolder = original ? QFileInfo(original->folder).absoluteFilePath() : QString();
    ledger.add(entry);
    writeWholeFolder(folder, task, [&](const QDir& partial) {
        writePublicFiles(assessment, format, changes, partial, original.has_value(), task);
        if (original) {
            writeCoarseOriginal(real, original->folder, task);
        }
    });
    return judgement;
}

} // namespace semblance
