#include "core/formats/rules/rule_file.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

namespace semblance::test {

class RuleFileTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QStringList m_notes;
    Table m_data = tableOfCsv("id,kind,a,b,c\n1,x,3,1,2\n2,y,2.5,1,1.5\n3,z,1,1,0\n");

    QString read(const QString& name, const QByteArray& bytes) {
        m_notes.clear();
        return readRules({m_scratch.put(name, bytes)}, m_data, m_notes);
    }

private Q_SLOTS:
    void validatesOwnYamlIsRead() {
        QCOMPARE(
            readRules({SAMPLES "/validate.yaml"}, {}, m_notes),
            "wage: 6 <= payroll/staff <= 120  # Pay per head\n"
            "total: sales == goods_for_the_home_market + goods_for_export + services_for_the_home_market + "
            "services_for_export + other\n"
            "V3: if (region %in% c(\"North\", \"South\") & staff > 0) payroll > 0\n"
            "V3_2: if (!(region %in% c(\"North\", \"South\") & staff > 0)) payroll == 0\n"
            "off: known: !is.na(staff)\n"
            "V5: -500 <= sales - 2 * payroll <= 500\n");
        VERIFY_CONTAINS(m_notes.join(' '), "!is.na(staff) checks types, gaps or keys");
    }

    void includedFilesAreReadOnce() {
        m_scratch.put("child.yaml", "---\ninclude: top.yaml\n---\nrules:\n- expr: b > 0\n");
        QCOMPARE(read("top.yaml", "---\ninclude:\n  - child.yaml\noptions:\n  raise: all\n---\na > 0\n"),
                 "b > 0\na > 0\n");
    }

    void faultsInYamlAreLocated() {
        VERIFY_REFUSED(read("r.yaml", "---\n---\nrules:\n- expr: a > 0\n- expr: mean(a) > 0\n"),
                       "r.yaml, line 5: the rule mean(a) > 0 cannot be used");
        VERIFY_REFUSED(read("r.yaml", "rules:\n- expr: ! a > 0\n"),
                       "line 2: a rule that starts with ! needs quotes");
        VERIFY_REFUSED(read("r.yaml", "rules:\n- name: a\n"), "line 2: this rule has no expr");
        VERIFY_REFUSED(read("r.yaml", "rules:\n- expr: 'a > 0\n  b: [\n- }'x"), "not valid YAML");
    }

    void textKeepsItsLineNumbers() {
        QCOMPARE(read("r.R", "# sums\r\na == b + # and\r\n  c\r\nif (a > 0)\r\n  b > 0\r\n!(a > 1) | c >= "
                             "2\r\nlog(a) > 1\r\n"),
                 "# sums\na == b + c\n\nif (a > 0) b > 0\n\nif (a > 1) c >= 2\nlog(a) > 1\n");
        const QByteArray ours = "rules: a <= 3  # ours\noff: half done (\n1 <= a / b <= 2\n";
        QCOMPARE(read("r.txt", ours), ours);
    }

    void rulesAreWrittenAsRReadsThem() {
        const RuleSet rules = parseRules("no: 1 ≤ a / b < 2 # band\noff: a > 9\na = b - (c - 1) * -2\n"
                                         "if (kind %in% c('x', 'y') || `in` != 1) `other costs` >= 0");
        const QString text = validateText(rules, ValidateForm::Text, m_data, {});
        QCOMPARE(text,
                 "---\noptions:\n  lin.eq.eps: 0.05\n---\n# no: band\na / b >= 1 & a / b < 2\n# rule_3\n"
                 "a == b - (c - 1) * -2\n# rule_4\nif (kind %in% c(\"x\", \"y\") | `in` != 1) `other costs` "
                 ">= 0\n");
        const QString ours = "wage: 6 <= a / b <= 120  # pay\nsum: if (kind == \"x\") a == b + 0.4 * c\n";
        QCOMPARE(read("r.yaml", validateText(parseRules(ours), ValidateForm::Yaml, m_data, {}).toUtf8()),
                 ours);
        VERIFY_REFUSED(validateText(parseRules("a >"), ValidateForm::Yaml, {}, {}), "line 1");
    }

    void boundsByCellBecomeRules() {
        QCOMPARE(validateText(parseRules("r: low <= a <= high"), ValidateForm::Text, m_data,
                              tableOfCsv("kind,low,high\nx,1,2\ny,3,\n")),
                 "# r\nif (kind == \"x\") a >= 1 & a <= 2\n# r.2\nif (kind == \"y\") a >= 3\n");
    }

    void editImputeContsTablesAreRead() {
        for (const char* table :
             {"a b 7.39\nb  a 0.5\n", "\"V1\" \"V2\" \"V3\"\n\"1\" \"a\" \"b\" 7.39\n\"2\" \"b\" \"a\" 0.5\n",
              "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",\"a\",\"b\",7.39\n\"2\",\"b\",\"a\",0.5\n",
              "A;B;UpperLimit(A/B);\r\na;b;7,39;\r\n\r\nb;a;0,5;\r\n", "Ratios\na\tb\t7.39\nb\ta\t.5"}) {
            QCOMPARE(read("ratio.txt", table), "a <= 7.39 * b\nb <= 0.5 * a\n");
        }
        QCOMPARE(read("range.csv", "a,2,Inf\nb,-Inf,1.2e+06\nc,0.002,12\nc,NA,\n"),
                 "a >= 2\nb <= 1200000\n0.002 <= c <= 12\n");
        QCOMPARE(read("balance.csv", "V1,V2,V3\n1,-1,-0.4\n2,0,-1\n1,-1,1\n"),
                 "a == b + 0.4 * c\na == 0.5 * c\nb == a + c\n");
        VERIFY_CONTAINS(m_notes.join(' '), "taken to be a, b, c");
        QCOMPARE(read("balance.csv", "c,a\n1,-1\n"), "c == a\n");
        VERIFY_REFUSED(read("balance.txt", "1 -1\n"), "the data has 3 columns of amounts");
        VERIFY_REFUSED(read("ratio.txt", "a b high\nb a 2\n"), "line 1: this names an item");
        VERIFY_REFUSED(read("ratio.txt", "a b 2\nb a high\n"), "ratio.txt, line 2: a ratio");
        VERIFY_REFUSED(read("ratio.txt", "a b 2\nb a 1,234\n"), "may have decimals");
    }
};

SEMBLANCE_TEST(RuleFileTest)

} // namespace semblance::test

#include "rule_file_test.moc"
