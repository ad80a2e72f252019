#include "app/workbench/file_opener.h"
#include "core/base/process.h"
#include "core/base/tr.h"
#include "core/base/version.h"
#include "core/engine/samples.h"
#include "core/language/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_commands.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>
#include <QTimer>

using namespace semblance;

namespace {

/// The file to open, or an empty string. It needs no display, so that --help works without one.
QString fileArgument(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption(QStringList{"v", "version"}));
    const bool understood = parser.parse(arguments) && parser.positionalArguments().size() <= 1;
    if (understood && parser.isSet("version")) {
        QTextStream(stdout) << "semblance " << version() << Qt::endl;
        std::exit(0);
    }
    if (!understood || parser.isSet("help")) {
        const QCoreApplication application(argc, argv);
        useLanguage(preferences::language());
        QTextStream(understood ? stdout : stderr)
            << Tr::tr("Usage: semblance [FILE]\n\nFILE is a project (.semblance), a plan (.toml) or a data "
                      "file.\n"
                      "Without one, the workbench opens on a fictional sample.")
            << Qt::endl;
        std::exit(understood ? 0 : 2);
    }
    return parser.positionalArguments().value(0);
}

} // namespace

int main(int argc, char** argv) {
    keepProcessPrivate();
    const QString file = fileArgument(argc, argv);
    QApplication application(argc, argv);
    QApplication::setApplicationName("semblance");
    QApplication::setApplicationVersion(version());
    QApplication::setDesktopFileName("local.semblance.Semblance");
    const FileOpener opener;
    useLanguage(preferences::language());

    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] {
        file.isEmpty() ? window.commands().openSample(samples().front().name)
                       : window.commands().openFile(file);
    });
    return QApplication::exec();
}
