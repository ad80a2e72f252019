#include "core/release/assessment.h"

#include "core/base/parallel.h"
#include "core/base/process.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/run_folder.h"
#include "core/risk/records.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFile>
#include <numeric>

namespace semblance {
namespace {

QString sha256OfCsv(const Table& table) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCsv(table, buffer);
    return sha256(buffer.data());
}

/// `checksums` are those of the synthetic files, the imputed files, the data and the rules.
Assessment assessed(const Run& run, const std::vector<QString>& checksums,
                    const SensitivityRules& sensitivity, const Task& task) {
    Plan plan = run.study.plan;
    plan.import = {};
    const QString all = QStringList(checksums.begin(), checksums.end()).join('\n') + '\n' + planText(plan);
    Assessment assessment{.run = run,
                          .files = compareFiles(run),
                          .digest = sha256(all.toUtf8()),
                          .dataKey = dataKeyOf(run.study.data)};
    assessment.risk = run.output.privacy ? Risk{sensitivity}
                                         : measureRisk(assessment.files, sensitivity, run.study.totals, task);
    if (const Roles& roles = assessment.files.roles;
        run.output.privacy && !(roles.cells + roles.keep).isEmpty()) {
        assessment.publicKey = dataKeyOf(run.study.data.select(roles.cells + roles.keep));
    }
    return assessment;
}

} // namespace

Assessment assess(const Run& run, const SensitivityRules& sensitivity, const Task& task) {
    std::vector<const Table*> tables;
    for (const SyntheticFile& file : run.output.synthetic) {
        tables.push_back(&file.table);
    }
    for (const Table& table : run.output.imputed) {
        tables.push_back(&table);
    }
    tables.push_back(&run.study.data);
    std::vector<QString> checksums(tables.size());
    parallelFor(tables.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        checksums[index] = sha256OfCsv(*tables[index]);
    });
    checksums.push_back(sha256(run.study.rules.toUtf8()));
    return assessed(run, checksums, sensitivity, task);
}

Assessment assessFolder(const QString& folder, const SensitivityRules& sensitivity, const Task& task) {
    const FolderRun read = readRun(folder, task);
    const QStringList paths = read.syntheticPaths + read.imputedPaths + read.studyPaths;
    std::vector<QString> checksums(paths.size());
    parallelFor(checksums.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        checksums[index] = sha256OfFile(paths[qsizetype(index)]);
    });
    return assessed(read.run, checksums, sensitivity, task);
}

Run runFromFiles(const Study& study, const QStringList& paths, const Task& task) {
    Run run{.study = study,
            .output = {.synthetic = readSyntheticFiles(paths, study, task)},
            .started = QDateTime::currentDateTimeUtc(),
            .author = userName()};
    std::ranges::sort(run.output.synthetic, {},
                      [](const SyntheticFile& file) { return std::pair(file.imputation, file.synthesis); });
    compareFiles(run); // refuses files that do not match
    return run;
}

QString dataKeyOf(const Table& data) {
    QStringList columns;
    for (const QString& name : data.names()) {
        const std::vector<std::uint64_t> hashes = recordHashes(data, {name});
        columns << QString::number(std::reduce(hashes.begin(), hashes.end()));
    }
    columns.sort();
    return sha256(columns.join(' ').toUtf8());
}

QString sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString sha256OfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        throw Error(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    return hash.result().toHex();
}

} // namespace semblance
