#pragma once

#include "core/engine/document.h"
#include "core/model/run.h"

#include <QJsonObject>

#include <map>

namespace semblance {

/// The name of a run's review within its folder.
inline constexpr auto reviewFileName = "review.json";

/// What has been measured of a run, for its folder.
struct RunAnnex {
    QJsonObject json;                    ///< further keys of report.json
    std::optional<Document> report;      ///< report.html, in place of the run's own account
    std::map<QString, QByteArray> files; ///< further files, by name
};

/// As `writeRun`, with more.
void writeRun(const Run& run, const RunAnnex& annex, const QString& folder, const Task& task = {});

/// Makes a run and writes its folder, each synthetic file as soon as it is made. The run that it returns has
/// no synthetic tables. `notes` go before the run's own. `made` is called before the folder appears.
Run executeToFolder(const Study& study, const QStringList& notes, const RunAnnex& annex,
                    const QString& folder, const Task& task = {},
                    const std::function<void(const Run&)>& made = {});

struct FolderRun {
    Run run; ///< with its study and files, but without the account of its models and repairs
    QStringList imputedPaths;
    QStringList syntheticPaths;
    QStringList studyPaths; ///< the data and the rules
};

/// Reads the files that the folder of a run holds now. If the synthetic ones are not those that the run
/// wrote, they count as another program's: the run has no version, and nothing that it says of them is
/// believed.
FolderRun readRun(const QString& folder, const Task& task = {});

/// As `readRun`, with the account of models, repairs and calibration.
Run readRunWithAccount(const QString& folder, const Task& task = {});

/// Whether Semblance made the synthetic files.
inline bool isOwnRun(const Run& run) {
    return !run.version.isEmpty();
}

} // namespace semblance
