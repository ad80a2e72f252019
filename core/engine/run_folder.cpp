#include "core/engine/run_folder.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/report.h"
#include "core/engine/whole_folder.h"
#include "core/formats/files.h"
#include "core/risk/records.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <mutex>

namespace semblance {
namespace {

void writeTables(const Run& run, const QDir& folder, const Task& task) {
    std::vector<std::pair<QString, const Table*>> files;
    for (const Table& table : run.output.imputed) {
        files.emplace_back(imputedFileName(static_cast<int>(files.size()) + 1), &table);
    }
    for (const SyntheticFile& file : run.output.synthetic) {
        files.emplace_back(syntheticFileName(file), &file.table);
    }
    makePrivateFolder(folder.filePath("imputed"));
    makePrivateFolder(folder.filePath("synthetic"));
    std::mutex mutex;
    double done = 0;
    parallelFor(files.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        writeNewFile(folder.filePath(files[index].first),
                     [&](QIODevice& device) { writeCsv(*files[index].second, device); });
        const std::scoped_lock lock(mutex);
        task.report({Tr::tr("Writing files"), ++done / static_cast<double>(files.size())});
    });
}

/// Tells whether the values of the synthetic files have changed. It is quick, and no defence against forgery.
QString fingerprintOf(const std::vector<SyntheticFile>& files) {
    std::vector<std::uint64_t> sums(files.size());
    parallelFor(files.size(), [&](std::size_t index) {
        const Table& table = files[index].table;
        const std::vector<std::uint64_t> hashes = recordHashes(table, table.names());
        sums[index] = std::reduce(hashes.begin(), hashes.end());
    });
    return QString::number(std::reduce(sums.begin(), sums.end()), 16);
}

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

} // namespace

void writeRun(const Run& run, const QString& folder, const Task& task) {
    writeRun(run, {}, folder, task);
}

void writeRun(const Run& run, const RunAnnex& annex, const QString& folder, const Task& task) {
    writeWholeFolder(folder, task, [&](const QDir& partial) {
        writeTables(run, partial, task);
        exportStudy(run.study, partial.filePath("plan.toml"));
        const RunReport report(run);
        writeNewFile(partial.filePath("repairs.csv"),
                     [&](QIODevice& device) { writeCsv(report.repairs(), device); });
        QJsonObject json = QJsonDocument::fromJson(report.json()).object();
        json["fingerprint"] = fingerprintOf(run.output.synthetic);
        for (auto entry = annex.json.begin(); entry != annex.json.end(); ++entry) {
            json[entry.key()] = entry.value();
        }
        writeNewFile(partial.filePath("report.json"), QJsonDocument(json).toJson());
        writeNewFile(partial.filePath("report.html"),
                     (annex.report ? annex.report->html() : report.html()).toUtf8());
        for (const auto& [name, bytes] : annex.files) {
            writeNewFile(partial.filePath(name), bytes);
        }
    });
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
    const QJsonDocument report = QJsonDocument::fromJson(readUtf8(root.filePath("report.json")));
    if (!report.isObject()) {
        throw Error(Tr::tr("%1 is damaged.").arg(root.filePath("report.json")));
    }
    Run& run = read.run;
    run.study = loadStudy(root.filePath("plan.toml"), task);
    run.study.dataName = report["data"].toString(run.study.dataName);
    for (const QString& path : read.imputedPaths) {
        run.output.imputed.push_back(readCsv(path, roundTripOptions(run.study.data), task).table);
        if (const Table& table = run.output.imputed.back();
            table.rowCount() != run.study.data.rowCount() || table.names() != run.study.data.names()) {
            throw Error(Tr::tr("%1 does not have the records and columns of the original.").arg(path));
        }
    }
    run.output.synthetic = readSyntheticFiles(read.syntheticPaths, run.study, task);
    run.author = report["author"].toString();
    run.started = QDateTime::fromString(report["started"].toString(), Qt::ISODate);
    if (report["fingerprint"] == fingerprintOf(run.output.synthetic)) {
        run.version = report["version"].toString();
        run.seconds = report["seconds"].toDouble();
        run.output.protectedPercent = report["protected_percent"].toDouble();
        run.output.notes = report["notes"].toVariant().toStringList();
    }
    return read;
}

} // namespace semblance
