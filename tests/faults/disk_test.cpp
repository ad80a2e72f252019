#include "core/engine/engine.h"
#include "core/engine/whole_folder.h"
#include "core/formats/files.h"
#include "core/formats/table_file.h"
#include "core/project/project_store.h"
#include "tests/faults/program.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

namespace semblance::test {

class DiskTest : public QObject {
    Q_OBJECT

    static void putStudy(const Scratch& folder) {
        QByteArray data = "a,b\n";
        for (int row = 1; row <= 3000; ++row) {
            data += QByteArray::number(row) + ',' + QByteArray::number(row * 7919 % 10007) + '\n';
        }
        folder.put("in.csv", data);
        folder.put("r.edits", "a >= 0");
        folder.put("plan.toml", "data = 'in.csv'\nedits = 'r.edits'");
    }

private Q_SLOTS:
    void aFullDiskIsNamedInEveryFormat() {
        Program program;
        putStudy(program.folder());
        const auto before = program.contents(".");
        program.setChildProcessModifier([] {
            const rlimit limit{4096, 4096};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        for (const FormatInfo& info : writableFormats()) {
            VERIFY_CONTAINS(program.run("convert in.csv --to out --format " + info.key),
                            "1 semblance-cli: Cannot write out");
            QVERIFY(program.contents(".") == before);
            if (QFile full("/dev/full");
                full.open(QIODevice::WriteOnly | QIODevice::Unbuffered | QIODevice::ExistingOnly)) {
                VERIFY_REFUSED(writeTable(tableOfCsv("a\n1"), info.format, full), "No space left");
            }
        }
    }

    void nothingIsOverwritten() {
        Program program;
        putStudy(program.folder());
        const auto before = program.contents(".");
        VERIFY_CONTAINS(program.run("convert in.csv --to in.csv"), "1 semblance-cli: in.csv already exists");
        VERIFY_CONTAINS(program.run("convert plan.toml --to r.edits"),
                        "1 semblance-cli: r.edits already exists");
        QVERIFY(program.contents(".") == before);
    }

    void aReadOnlyFolderIsNamedAndLeftAlone() {
        Program program;
        const Scratch& folder = program.folder();
        putStudy(folder);
        const Study study = loadStudy(folder.filePath("plan.toml"));
        const QString project = folder.filePath("a.semblance");
        ProjectStore::create(project)->putStudy(study, {});
        const auto before = program.contents(".");
        QFile::setPermissions(project, QFile::Permissions(0x6666));
        QFile::setPermissions(folder.path(), QFile::Permissions(0x5555));
        {
            // Root may write anywhere.
            const bool root = geteuid() == 0;
            if (root && setresuid(65534, 65534, 0) != 0) {
                QSKIP("There is no other user to become.");
            }
            const auto restore = qScopeGuard([&] {
                QVERIFY(!root || setresuid(0, 0, 0) == 0);
                QFile::setPermissions(folder.path(), QFile::Permissions(0x7700));
            });
            VERIFY_REFUSED(ProjectStore::create(folder.filePath("b.semblance")), "b.semblance");
            VERIFY_REFUSED(ProjectStore::open(project)->putStudy({}, {"Change"}), "a.semblance");
            VERIFY_REFUSED(exportStudy(study, folder.filePath("plan.toml")), "Permission denied");
            VERIFY_REFUSED(writeWholeFile(folder.filePath("out.dta"), {}), "Permission denied");
            VERIFY_REFUSED(requireFreeFolder(folder.filePath("out")), "not a folder that you may write to");
        }
        QVERIFY(program.contents(".") == before);
        QVERIFY(ProjectStore::open(project)->study() == study);
    }

    void movedDataIsNamedAndAProjectDoesNotNeedIt() {
        Program program;
        const Scratch& folder = program.folder();
        putStudy(folder);
        const Study study = loadStudy(folder.filePath("plan.toml"));
        ProjectStore::create(folder.filePath("a.semblance"))->putStudy(study, {});
        QVERIFY(QFile::rename(folder.filePath("in.csv"), folder.filePath("moved.csv")));
        const QStringList before = folder.entries();
        VERIFY_CONTAINS(program.run("run plan.toml --out out"), "in.csv: No such file");
        QCOMPARE(folder.entries(), before);
        QVERIFY(ProjectStore::open(folder.filePath("a.semblance"))->study() == study);
    }

    void aTruncatedOrNewerProjectIsNotChanged() {
        const Scratch folder;
        ProjectStore::create(folder.filePath("a"))->putStudy({.rules = "a >= 0"}, {});
        QByteArray newer = folder.get("a");
        const QByteArray truncated = newer.first(newer.size() / 2);
        newer[63] = 99; // the last byte of SQLite's user_version
        VERIFY_REFUSED(ProjectStore::open(folder.put("newer", newer)), "newer release");
        VERIFY_REFUSED(ProjectStore::open(folder.put("cut", truncated)), "damaged or incomplete");
        QVERIFY(folder.get("newer") == newer && folder.get("cut") == truncated);
    }
};

SEMBLANCE_TEST(DiskTest)

} // namespace semblance::test

#include "disk_test.moc"
