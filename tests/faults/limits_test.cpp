#include "tests/faults/program.h"
#include "tests/support/test_registry.h"

#include <sys/resource.h>

namespace semblance::test {

/// Each refusal must come within 2 GB and 10 s of processor time, which other work does not use up.
class LimitsTest : public QObject {
    Q_OBJECT

    static QByteArray wide(int columns) {
        QByteArrayList names;
        for (int column = 0; column < columns; ++column) {
            names.append('x' + QByteArray::number(column));
        }
        return names.join(',') + '\n' + (QByteArray("1,").repeated(columns - 1) + "1\n").repeated(60);
    }

private Q_SLOTS:
    void inputPastALimitIsRefusedQuickly() {
        Program program;
        const Scratch& folder = program.folder();
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
        program.setChildProcessModifier([] {
            const rlimit memory{2'000'000'000, 2'000'000'000};
            const rlimit seconds{10, 10};
            setrlimit(RLIMIT_AS, &memory);
            setrlimit(RLIMIT_CPU, &seconds);
        });
#endif
        const auto check = [&](const QByteArray& data, const QByteArray& rules) {
            folder.put("in.csv", data);
            folder.put("r.edits", rules);
            return program.run("check in.csv --edits r.edits");
        };
        VERIFY_CONTAINS(check("x0,x1\n" + QByteArray("1,2\n").repeated(20'000'001), "x0 >= 0"),
                        "1 semblance-cli: in.csv has more records than the limit of 20 million");
        VERIFY_CONTAINS(check(wide(2001), "x0 >= 0"), "limit of 2,000");
        VERIFY_CONTAINS(check(wide(200'000), "x0 >= 0"), "limit of 2,000");
        VERIFY_CONTAINS(check(wide(2), QByteArray("x0 >= 0\n").repeated(10'001)), "at most 10,000 rules");
        VERIFY_CONTAINS(check(wide(2), QByteArray("x0 >= 0\n").repeated(1'000'000)), "at most 10,000 rules");
        for (const int depth : {101, 100'000}) {
            VERIFY_CONTAINS(check(wide(2), QByteArray(depth, '(') + "x0" + QByteArray(depth, ')') + " >= 0"),
                            "at most 100 levels");
        }
        VERIFY_CONTAINS(check(wide(2), QByteArray(100, '(') + "x0" + QByteArray(100, ')') + " >= 0").left(2),
                        "0 ");
        VERIFY_CONTAINS(check(wide(2000), "x0 >= 0").left(2), "0 ");
        folder.put("in.csv", wide(201));
        folder.put("plan.toml", "data = 'in.csv'\nmethod.name = 'edit-synthesis'");
        VERIFY_CONTAINS(program.run("run plan.toml --out out"), "200");
        QCOMPARE(program.exitCode(), 1);
    }
};

SEMBLANCE_TEST(LimitsTest)

} // namespace semblance::test

#include "limits_test.moc"
