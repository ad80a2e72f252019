#pragma once

#include "core/risk/risk.h"

namespace semblance {

/// Synthetic files that may be released, with what has been measured of them. Copies share their values.
struct Assessment {
    Run run;
    ComparedFiles files;
    Risk risk; ///< not measured for a formally private run, which is judged by its guarantee
    /// The SHA-256 of the synthetic and imputed files, the original, the rules and the plan.
    QString digest;
    /// Names the original in the ledger, whatever the order of its records and columns.
    QString dataKey;
    /// The same from the public columns alone; empty unless the run is formally private and has some.
    QString publicKey;
};

/// Both throw an Error or Cancelled. The digests agree while the folder is as its run wrote it.
Assessment assess(const Run& run, const SensitivityRules& sensitivity, const Task& task = {});
Assessment assessFolder(const QString& folder, const SensitivityRules& sensitivity, const Task& task = {});

/// Files that another program made from the data of a study, as a run.
Run runFromFiles(const Study& study, const QStringList& paths, const Task& task = {});

QString dataKeyOf(const Table& data);
QString sha256(const QByteArray& bytes);
/// Throws an Error.
QString sha256OfFile(const QString& path);

} // namespace semblance
