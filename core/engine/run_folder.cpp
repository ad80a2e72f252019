#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/report.h"
#include "core/engine/whole_folder.h"
#include "core/formats/files.h"

#include <QDir>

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

} // namespace

void writeRun(const Run& run, const QString& folder, const Task& task) {
    writeWholeFolder(folder, task, [&](const QDir& partial) {
        writeTables(run, partial, task);
        exportStudy(run.study, partial.filePath("plan.toml"));
        const RunReport report(run);
        writeNewFile(partial.filePath("repairs.csv"),
                     [&](QIODevice& device) { writeCsv(report.repairs(), device); });
        writeNewFile(partial.filePath("report.json"), report.json());
        writeNewFile(partial.filePath("report.html"), report.html().toUtf8());
    });
}

} // namespace semblance
