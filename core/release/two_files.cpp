#include "core/release/two_files.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/engine/whole_folder.h"
#include "core/formats/files.h"
#include "core/risk/records.h"

#include <QDir>
#include <QRandomGenerator>

#include <numeric>

namespace semblance {
namespace {

/// With links resolved as far as the path exists, and a slash at the end.
QString realPath(const QString& path) {
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!info.exists()) {
        return realPath(info.path()) + info.fileName() + '/';
    }
    return info.isRoot() ? info.canonicalFilePath() : info.canonicalFilePath() + '/';
}

} // namespace

Table coarseOriginal(const Assessment& assessment, const OriginalRelease& original,
                     const QString& syntheticFolder) {
    const ComparedFiles& files = assessment.files;
    if (releasedAmong(files, files.roles.location).isEmpty()) {
        throw Error(Tr::tr("A two-file release needs location columns in the synthetic files."));
    }
    const QString first = realPath(original.folder);
    const QString second = realPath(syntheticFolder);
    if (first.startsWith(second) || second.startsWith(first)) {
        throw Error(
            Tr::tr("The two files of a release need separate folders, and neither may lie in the other."));
    }
    QStringList fine = files.roles.location;
    for (const QString& name : original.without) {
        const qsizetype index = indexOfName(files.columns, name);
        if (index < 0) {
            throw Error(Tr::tr("The synthetic files have no column \"%1\".").arg(name) +
                        suggestion(name, files.columns));
        }
        fine.append(files.columns[index]);
    }
    QStringList columns = files.columns;
    columns.removeIf([&fine](const QString& name) { return fine.contains(name); });
    if (columns.isEmpty()) {
        throw Error(Tr::tr("Without its geography, the original has no column left."));
    }
    const Table& real = bestOriginal(files);
    if (real.find(files.roles.weight) != nullptr) {
        columns.append(files.roles.weight);
    }
    // Data often comes sorted by place, and an order from the recorded seed could be undone.
    std::vector<Row> rows(real.rowCount());
    std::iota(rows.begin(), rows.end(), Row(0));
    std::shuffle(rows.begin(), rows.end(), *QRandomGenerator::system());
    return real.select(columns).take(rows);
}

void writeCoarseOriginal(const Table& records, const QString& folder, const Task& task) {
    writeWholeFolder(folder, task, [&](const QDir& partial) {
        writeNewFile(partial.filePath("confidential_original.csv"),
                     [&](QIODevice& device) { writeCsv(records, device); });
        writeNewFile(partial.filePath("README.txt"),
                     (Tr::tr("CONFIDENTIAL: real records. Never publish this folder.\n\n"
                             "They have no ids and no fine geography, and are in random order.\n\n") +
                      controlledAccessNotice())
                         .toUtf8());
    });
}

QString controlledAccessNotice() {
    return Tr::tr(
        "This is one half of a two-file release, for controlled access. One half has the real records\n"
        "without their locations, and the other has synthetic records with locations. Nobody may have\n"
        "access to both at the same time.\n");
}

} // namespace semblance
