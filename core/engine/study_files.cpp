#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/formats/files.h"
#include "core/formats/rules/rule_file.h"
#include "core/formats/table_file.h"
#include "core/model/plan_file.h"
#include "core/model/problem.h"
#include "core/model/rule_changes.h"
#include "core/table/as_text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

namespace semblance {
namespace {

/// A path of a plan, which may have been typed on Windows.
QString besidePlan(const QString& planPath, QString path) {
    return path.isEmpty() ? path : QFileInfo(planPath).dir().filePath(path.replace('\\', '/'));
}

} // namespace

Table readCellTable(const QString& path, const Study& study, const Task& task, QStringList& notes) {
    ImportOptions options = cellTableOptions(study);
    Imported import;
    try {
        import = readTable(path, options, task);
    } catch (const AmbiguousNumbers&) {
        if (!study.plan.import.decimalMark) {
            throw;
        }
        options.decimalMark = study.plan.import.decimalMark;
        import = readTable(path, options, task);
    }
    for (const QString& note : import.notes) {
        notes.append(QFileInfo(path).fileName() + ": " + note);
    }
    const QStringList names = study.data.names();
    std::vector<Column> columns;
    for (const Column& column : import.table.columns()) {
        const QString name = names.value(indexOfName(names, column.name()), column.name());
        columns.push_back((options.codes.contains(name) ? asText(column) : column).renamed(name));
    }
    return Table(std::move(columns));
}

QString planText(const Plan& plan) {
    return formatPlan({plan}, methodInfos());
}

Plan planFromText(const QString& text) {
    return parsePlan(text, methodInfos(), Tr::tr("The plan")).plan;
}

ImportOptions cellTableOptions(const Study& study) {
    ImportOptions options{.encoding = study.plan.import.encoding};
    for (const Column& column : study.data.columns()) {
        if (!column.isNumber()) {
            options.codes.append(column.name());
        }
    }
    return options;
}

ImportOptions importOptions(const Plan& plan) {
    ImportOptions options = plan.import;
    const Roles& roles = plan.columns;
    options.codes = roles.id + roles.cells + QStringList{roles.company, roles.reporter};
    options.codes.removeAll(QString());
    return options;
}

ImportOptions ImportFlags::over(ImportOptions options) const {
    options.sheet = sheet.isEmpty() ? options.sheet : sheet;
    options.encoding = encoding.isEmpty() ? options.encoding : encoding;
    options.decimalMark = decimalMark ? decimalMark : options.decimalMark;
    return options;
}

LoadedStudy loadStudyFiles(const StudyPaths& paths, const Task& task) {
    PlanFile file;
    if (!paths.plan.isEmpty()) {
        file = parsePlan(readTextFile(paths.plan), methodInfos(), QFileInfo(paths.plan).fileName());
    }
    const QString data = paths.data.isEmpty() ? besidePlan(paths.plan, file.data) : paths.data;
    file.plan.import = paths.flags.over(file.plan.import);
    for (QString& path : file.edits) {
        path = besidePlan(paths.plan, path);
    }
    file.edits.removeAll(QString());
    if (data.isEmpty()) {
        throw Error(Tr::tr("%1 names no data. Add a line such as data = \"reported.csv\" at its top.")
                        .arg(paths.plan));
    }
    LoadedStudy loaded{{.plan = file.plan, .dataName = QFileInfo(data).fileName(), .locks = file.locks}};
    Study& study = loaded.study;
    Imported import = readTable(data, importOptions(file.plan), task);
    study.data = std::move(import.table);
    study.plan.codebook = mergedCodebook(file.plan.codebook, import.codebook);
    loaded.notes = import.notes;
    study.rules = readRules(paths.edits.isEmpty() ? file.edits : paths.edits, study.data, loaded.notes);
    for (const SectorTemplate& sector : sectorTemplates()) {
        if (sector.key == file.sector) {
            study = withTemplate(study, sector, file.sectorColumns, loaded.notes);
        }
    }
    if (!file.bounds.isEmpty()) {
        const Table bounds = readCellTable(besidePlan(paths.plan, file.bounds), study, task, loaded.notes);
        if (listsRatios(bounds)) {
            study = withImportedBounds(study, bounds);
        } else {
            study.bounds = bounds;
        }
    }
    if (!file.totals.isEmpty()) {
        study.totals = readCellTable(besidePlan(paths.plan, file.totals), study, task, loaded.notes);
    }
    for (auto& [key, named] : study.plan.settings.files) {
        const QString path = besidePlan(paths.plan, named.name);
        named = {QFileInfo(path).fileName(), readCellTable(path, study, task, loaded.notes)};
    }
    return loaded;
}

Study loadStudy(const QString& planPath, const Task& task) {
    return loadStudyFiles({.plan = planPath}, task).study;
}

QString rulesForFile(const Study& study, const QString& path) {
    const std::optional<ValidateForm> form = validateFormOf(path);
    return form ? validateText(rulesOf(study), *form, study.data, study.bounds) : study.rules;
}

void exportStudy(const Study& study, const QString& planPath) {
    const QDir folder = QFileInfo(planPath).dir();
    QStringList written;
    auto removal = qScopeGuard([&] {
        for (const QString& name : written) {
            QFile::remove(folder.filePath(name));
        }
    });
    const auto write = [&](const QString& stem, const QString& suffix,
                           const std::function<void(QIODevice&)>& contents) {
        QString name = stem + suffix;
        for (int number = 2; folder.exists(name) || name == QFileInfo(planPath).fileName(); ++number) {
            name = QString("%1_%2%3").arg(stem, QString::number(number), suffix);
        }
        writeNewFile(folder.filePath(name), contents);
        written.append(name);
        return name;
    };
    const auto writeBeside = [&](const QString& stem, const Table& table) {
        return table.columnCount() == 0
                   ? QString()
                   : write(stem, ".csv", [&](QIODevice& device) { writeCsv(table, device); });
    };

    PlanFile file{.plan = study.plan, .locks = study.locks};
    file.plan.import = roundTripOptions(study.data);
    file.data = writeBeside("original", study.data);
    file.edits = {write("rules", ".edits", [&](QIODevice& device) { device.write(study.rules.toUtf8()); })};
    file.bounds = writeBeside("bounds", study.bounds);
    file.totals = writeBeside("totals", study.totals);
    for (auto& [key, named] : file.plan.settings.files) {
        named.name = writeBeside(key, named.table);
    }

    // The plan holds the secret and the ids of locked records.
    QSaveFile plan(planPath);
    if (!plan.open(QIODevice::WriteOnly) || !plan.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        plan.write(formatPlan(file, methodInfos()).toUtf8()) < 0 || !plan.commit()) {
        throw Error(Tr::tr("Cannot write %1: %2.").arg(planPath, plan.errorString()));
    }
    removal.dismiss();
}

} // namespace semblance
