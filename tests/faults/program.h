#pragma once

#include "tests/support/files.h"

#include <QDirIterator>
#include <QProcess>

namespace semblance::test {

/// The real command line, at work in a folder of its own.
class Program : public QProcess {
public:
    Program() { setWorkingDirectory(m_folder.path()); }
    ~Program() override {
        kill();
        waitForFinished();
    }

    const Scratch& folder() const { return m_folder; }

    void begin(const QString& arguments) { start(CLI_PROGRAM, splitCommand(arguments)); }

    /// The exit status, or -1 after a crash or two minutes.
    int finish() {
        waitForFinished(120'000);
        return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
    }

    /// The exit status and what went to standard error.
    QString run(const QString& arguments) {
        begin(arguments);
        const int status = finish();
        return QString::number(status) + ' ' + readAllStandardError();
    }

    /// The bytes of each file below a folder.
    std::map<QString, QByteArray> contents(const QString& name) const {
        std::map<QString, QByteArray> files;
        const QDir root(m_folder.filePath(name));
        for (QDirIterator each(root.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            files[root.relativeFilePath(path)] = m_folder.get(QDir(m_folder.path()).relativeFilePath(path));
        }
        return files;
    }

private:
    Scratch m_folder;
};

} // namespace semblance::test
