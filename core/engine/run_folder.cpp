#include "core/engine/run_folder.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/report.h"
#include "core/engine/saved_work.h"
#include "core/engine/whole_folder.h"
#include "core/formats/files.h"
#include "core/risk/records.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <atomic>
#include <mutex>
#include <numeric>
#include <ranges>

namespace semblance {
namespace {

/// Summed over the synthetic files, it tells whether their values have changed. It is quick, and no defence
/// against forgery.
std::uint64_t fingerprintOf(const Table& table) {
    const std::vector<std::uint64_t> hashes = recordHashes(table, table.names());
    return std::reduce(hashes.begin(), hashes.end());
}

QString fingerprintOf(const std::vector<SyntheticFile>& files) {
    std::atomic<std::uint64_t> sum = 0;
    parallelFor(files.size(), [&](std::size_t index) { sum += fingerprintOf(files[index].table); });
    return QString::number(sum, 16);
}

/// Lists the tables that may be released, with what it takes to read them back and to know them again.
QJsonArray releasableJson(const std::vector<ExtraTable>& tables) {
    QJsonArray list;
    for (const ExtraTable& extra : tables) {
        if (extra.releasable) {
            QStringList texts = extra.table.names();
            texts.removeIf([&](const QString& name) { return extra.table.column(name).isNumber(); });
            list.append(QJsonObject{{"name", extra.name},
                                    {"text_columns", QJsonArray::fromStringList(texts)},
                                    {"fingerprint", QString::number(fingerprintOf(extra.table), 16)}});
        }
    }
    return list;
}

std::vector<ExtraTable> readReleasable(const QDir& folder, const QJsonArray& list, const Task& task) {
    std::vector<ExtraTable> tables;
    for (const QJsonValue entry : list) {
        const QString name = QFileInfo(entry["name"].toString()).fileName();
        const QString path = folder.filePath("tables/" + name + ".csv");
        ImportOptions options = roundTripOptions({});
        for (const QString& column : entry["text_columns"].toVariant().toStringList()) {
            options.types[column] = ColumnType::Text;
        }
        tables.push_back({name, true, readCsv(path, options, task).table});
        if (entry["fingerprint"] != QString::number(fingerprintOf(tables.back().table), 16)) {
            throw Error(Tr::tr("%1 has changed since the run wrote it.").arg(path));
        }
    }
    return tables;
}

class FolderWriter {
public:
    FolderWriter(const QDir& folder, const Task& task) : m_folder(folder), m_task(task) {
        makePrivateFolder(folder.filePath("imputed"));
        makePrivateFolder(folder.filePath("synthetic"));
    }

    /// On any thread.
    void addSynthetic(const SyntheticFile& file) {
        writeTable(syntheticFileName(file), file.table);
        m_fingerprint += fingerprintOf(file.table);
        FileTotals totals = totalsOf(file);
        const std::scoped_lock lock(m_mutex);
        m_totals[{file.imputation, file.synthesis}] = std::move(totals);
    }

    /// Writes all but the synthetic files that have been added.
    void finish(const Run& run, const RunAnnex& annex) {
        writeTables(run.output, m_totals.empty() ? run.output.synthetic.size() : 0);
        if (!run.output.tables.empty()) {
            makePrivateFolder(m_folder.filePath("tables"));
        }
        for (const ExtraTable& extra : run.output.tables) {
            writeTable("tables/" + extra.name + ".csv", extra.table);
        }
        exportStudy(run.study, m_folder.filePath("plan.toml"));
        const RunReport report(run, m_totals | std::views::values | std::ranges::to<std::vector>());
        writeTable("repairs.csv", report.repairs());
        writeTable("traces.csv", report.traces());
        QJsonObject json = QJsonDocument::fromJson(report.json()).object();
        json["fingerprint"] = QString::number(m_fingerprint, 16);
        json["releasable_tables"] = releasableJson(run.output.tables);
        for (auto entry = annex.json.begin(); entry != annex.json.end(); ++entry) {
            json[entry.key()] = entry.value();
        }
        writeNewFile(m_folder.filePath("report.json"), QJsonDocument(json).toJson());
        writeNewFile(m_folder.filePath("report.html"),
                     (annex.report ? annex.report->html() : report.html()).toUtf8());
        for (const auto& [name, bytes] : annex.files) {
            writeNewFile(m_folder.filePath(name), bytes);
        }
    }

private:
    void writeTable(const QString& name, const Table& table) const {
        m_task.throwIfCancelled();
        writeNewFile(m_folder.filePath(name), [&](QIODevice& device) { writeCsv(table, device); });
    }

    void writeTables(const Output& output, std::size_t synthetic) {
        const std::size_t count = synthetic + output.imputed.size();
        double done = 0;
        parallelFor(count, [&](std::size_t index) {
            if (index < synthetic) {
                addSynthetic(output.synthetic[index]);
            } else {
                writeTable(imputedFileName(static_cast<int>(index - synthetic) + 1),
                           output.imputed[index - synthetic]);
            }
            const std::scoped_lock lock(m_mutex);
            m_task.report({Tr::tr("Writing files"), ++done / static_cast<double>(count)});
        });
    }

    QDir m_folder;
    const Task& m_task;
    std::mutex m_mutex;
    std::atomic<std::uint64_t> m_fingerprint = 0;
    std::map<std::pair<int, int>, FileTotals> m_totals;
};

/// In the order of the numbers in their names.
QStringList csvFilesIn(const QDir& folder) {
    QStringList names = folder.entryList({"*.csv"}, QDir::Files);
    std::ranges::sort(names, {}, [](const QString& name) {
        const QStringList parts = name.chopped(4).split('_');
        return std::tuple(parts.value(1).toInt(), parts.value(2).toInt(), name);
    });
    std::ranges::transform(names, names.begin(), [&](const QString& name) { return folder.filePath(name); });
    return names;
}

QJsonObject readReport(const QDir& folder) {
    const QJsonDocument report = QJsonDocument::fromJson(readUtf8(folder.filePath("report.json")));
    if (!report.isObject()) {
        throw Error(Tr::tr("%1 is damaged.").arg(folder.filePath("report.json")));
    }
    return report.object();
}

} // namespace

void writeRun(const Run& run, const QString& folder, const Task& task) {
    writeRun(run, {}, folder, task);
}

void writeRun(const Run& run, const RunAnnex& annex, const QString& folder, const Task& task) {
    writeWholeFolder(folder, task,
                     [&](const QDir& partial) { FolderWriter(partial, task).finish(run, annex); });
}

Run executeToFolder(const Study& study, const QStringList& notes, const RunAnnex& annex,
                    const QString& folder, const Task& task, const std::function<void(const Run&)>& made) {
    Run run;
    writeWholeFolder(folder, task, [&](const QDir& partial) {
        FolderWriter writer(partial, task);
        run = executeResumably(study, folder, task,
                               [&](const SyntheticFile& file) { writer.addSynthetic(file); });
        if (made) {
            made(run);
        }
        run.output.notes = notes + run.output.notes;
        writer.finish(run, annex);
    });
    return run;
}

FolderRun readRun(const QString& folder, const Task& task) {
    const QDir root(folder);
    FolderRun read{.imputedPaths = csvFilesIn(root.filePath("imputed")),
                   .syntheticPaths = csvFilesIn(root.filePath("synthetic")),
                   .studyPaths = {root.filePath("original.csv"), root.filePath("rules.edits")}};
    if (!root.exists("plan.toml") || !root.exists("report.json") || read.syntheticPaths.isEmpty()) {
        throw Error(
            Tr::tr("%1 is not the folder of a run, which has plan.toml, report.json and synthetic files.")
                .arg(folder));
    }
    const QJsonObject report = readReport(root);
    Run& run = read.run;
    run.study = loadStudy(root.filePath("plan.toml"), task);
    run.study.dataName = report["data"].toString(run.study.dataName);
    for (const QString& path : read.imputedPaths) {
        Table table = readCsv(path, roundTripOptions(run.study.data), task).table;
        if (table.rowCount() != run.study.data.rowCount() || table.names() != run.study.data.names()) {
            throw Error(Tr::tr("%1 does not have the records and columns of the original.").arg(path));
        }
        // The ids of a census fill more memory than its items, and one copy will do.
        for (const Column& column : run.study.data.columns()) {
            if (table.column(column.name()) == column) {
                table.set(column);
            }
        }
        run.output.imputed.push_back(std::move(table));
    }
    run.output.synthetic = readSyntheticFiles(read.syntheticPaths, run.study, task);
    run.author = report["author"].toString();
    run.started = QDateTime::fromString(report["started"].toString(), Qt::ISODate);
    if (report["fingerprint"] == fingerprintOf(run.output.synthetic)) {
        run.version = report["version"].toString();
        run.seconds = report["seconds"].toDouble();
        run.output.protectedPercent = report["protected_percent"].toDouble();
        run.output.privacy = guaranteeFromJson(report["privacy"]);
        run.output.tables = readReleasable(root, report["releasable_tables"].toArray(), task);
        run.output.notes = report["notes"].toVariant().toStringList();
    }
    return read;
}

Run readRunWithAccount(const QString& folder, const Task& task) {
    Run run = readRun(folder, task).run;
    if (isOwnRun(run)) {
        restoreAccount(run, readReport(folder), folder, task);
    }
    return run;
}

} // namespace semblance
