#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/engine/engine.h"
#include "core/engine/samples.h"
#include "core/engine/whole_folder.h"
#include "core/formats/files.h"

#include <QDir>

#include <ranges>

namespace semblance::cli {
namespace {

void writeSample(const QCommandLineParser& arguments, const std::stop_token& stop) {
    const QString folder = requiredValue(arguments, "out");
    SampleOptions options;
    if (arguments.isSet("records")) {
        options.records = wholeValue(arguments, "records", 1, recordLimit);
    }
    options.seed = seedValue(arguments).value_or(options.seed);
    requireFreeFolder(folder);
    const Sample sample = generateSample(arguments.positionalArguments().front(), options);
    writeWholeFolder(folder, {stop}, [&](const QDir& partial) {
        exportStudy(sample.study, partial.filePath("plan.toml"));
        writeNewFile(partial.filePath("truth.csv"),
                     [&](QIODevice& device) { writeCsv(sample.truth, device); });
    });
    printLine(stdout, QDir(folder).filePath("plan.toml"));
}

} // namespace

Command sampleCommand() {
    auto names = samples() | std::views::transform(&SampleInfo::name) | std::ranges::to<QStringList>();
    return {"sample",
            Tr::tr("Write a fictional sample with its rules, plan and true values."),
            "NAME",
            Tr::tr("One of: %1.").arg(names.join(", ")),
            {{"out", Tr::tr("The new folder for the files."), "DIR"},
             {"records", Tr::tr("How many records. Default: the sample's usual size."), "N"},
             {"seed", Tr::tr("Another seed gives other records. Default: 1."), "N"}},
            writeSample};
}

} // namespace semblance::cli
