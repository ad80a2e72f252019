#include "core/formats/sheets/zip.h"
#include "core/formats/table_file.h"
#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QtEndian>

namespace semblance::test {

/// The samples were written by R's haven and by LibreOffice: see samples/make.
class TableFileTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QStringList m_changes;

    static QString sample(const QString& name) { return SAMPLES "/" + name; }

    static QByteArray bytesOf(const QString& name) {
        QFile file(sample(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString written(const Table& table, TableFormat format, const Codebook& codebook = {}) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        m_changes = writeTable(table, format, buffer, codebook);
        return m_scratch.put("données 東京." + infoOf(format).suffix, buffer.data());
    }

    /// A workbook as other programs than LibreOffice write it, with two sheets.
    QString workbook(const std::string& rows, const std::string& laterRows = {}) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        ZipWriter zip(buffer);
        for (const auto& [member, text] : std::map<std::string, std::string>{
                 {"_rels/.rels", "<R><R Type='x/officeDocument' Target='/xl/book.xml'/></R>"},
                 {"xl/_rels/book.xml.rels", "<R><R Id='a' Target='one.xml'/><R Id='b' Target='two.xml'/><R "
                                            "Type='x/styles' Target='s.xml'/></R>"},
                 {"xl/book.xml", "<w xmlns:r='r'><workbookPr date1904='1'/><sheet name='S' sheetId='7' "
                                 "r:id='a'/><sheet name='T' sheetId='8' r:id='b'/></w>"},
                 {"xl/s.xml",
                  "<s><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='20'/></cellXfs></s>"},
                 {"xl/one.xml", "<x:w xmlns:x='x' xmlns='x'>" + rows + "</x:w>"},
                 {"xl/two.xml", "<w>" + laterRows + "</w>"}}) {
            zip.start(member.c_str());
            zip.write(text);
        }
        zip.finish();
        return m_scratch.put("other.xlsx", buffer.data());
    }

    static Table awkwardTable() {
        Random random(5);
        std::vector<double> numbers{gap, 0.1 + 0.2, -1e15, 1.234, 1e-30, 9007199254740991};
        QStringList texts{{}, "=1+1", "a\"<&>\nb", "_x0041_ \x02", "Zürich 東京", "x\ty"};
        while (numbers.size() < 300) {
            numbers.push_back(std::exp(10 * random.normal()));
            texts.append(texts[qsizetype(numbers.size() % 6)]);
        }
        return Table({{"amount", numbers}, Column::fromTexts("remark", texts)});
    }

private Q_SLOTS:
    void havensFilesHaveTheirValues() {
        const Table expected({Column::fromTexts("id", {"001", "002", "003", "004"}),
                              Column::fromTexts("town", {"Zürich", "東京", "", "Zürich"}),
                              {"sales", {1234567.89, 0.1, gap, -120}},
                              Column::fromTexts("opened", {"1959-12-31", "2024-02-29", "", "2001-01-02"}),
                              Column::fromTexts("sent", {"2024-01-31 13:45:10", "", "", "2024-02-01"}),
                              {"staff", {5, gap, gap, -1001}}});
        for (const QString suffix : {"dta", "sav", "xpt", "sas7bdat"}) {
            const Imported read = readTable(sample("haven." + suffix));
            QCOMPARE(csvOf(read.table.select(expected.names())), csvOf(expected));
            QVERIFY(read.table.select(expected.names()) == expected);
            QCOMPARE(read.codebook.at("sales").description, "Sales, in €");
            VERIFY_CONTAINS(read.notes.join(' '), "\"staff\", these missing codes were read as gaps");
            QCOMPARE(readTable(sample("haven." + suffix), {}, {}, 2).table.rowCount(), 2);
        }
    }

    void categoriesAreLabelsOrCodes() {
        for (const QString name : {"haven.dta", "haven.sav"}) {
            const auto region = [&](const ImportOptions& options) {
                return readTable(sample(name), options).table.column("region");
            };
            QVERIFY(region({}) == Column::fromTexts("region", {"North", "South", "North", ""}));
            QVERIFY(region({.valueLabels = false}) == Column::fromTexts("region", {"1", "2", "1", ""}));
            QVERIFY(region({.missing = {"South"}}) ==
                    Column::fromTexts("region", {"North", "", "North", ""}));
            QVERIFY(region({.types = {{"region", ColumnType::Number}}}) == Column("region", {1, 2, 1, gap}));
        }
        const ImportOptions townsAsNumbers{.types = {{"town", ColumnType::Number}}};
        VERIFY_REFUSED(readTable(sample("haven.dta"), townsAsNumbers), "record 1: \"Zürich\"");
    }

    void labelsAndMissingCodesAreWrittenBack() {
        const ImportOptions keep{.keepMissingCodes = true};
        const Imported spss = readTable(sample("haven.sav"), keep);
        QVERIFY(spss.table.column("staff") == Column("staff", {5, -9, gap, -1001}));
        const Imported again = readTable(written(spss.table, TableFormat::Spss, spss.codebook), keep);
        QVERIFY(again.table == spss.table);
        QVERIFY(again.codebook.at("staff") == spss.codebook.at("staff"));
        // The label of a value that the file does not hold could give something away.
        QCOMPARE(again.codebook.at("region").values,
                 (std::map<QString, QString>{{"1", "North"}, {"2", "South"}}));

        const Table three = spss.table.take(std::vector<Row>{0, 1, 2});
        const Imported stata = readTable(written(three, TableFormat::Stata, spss.codebook), keep);
        QCOMPARE(m_changes, {"In \"staff\", the missing code -9 is .a in this format."});
        QVERIFY(stata.table.column("staff") == Column("staff", {5, -1001, gap}));
        QCOMPARE(stata.codebook.at("staff").values.at("-1001"), "Refused");
        VERIFY_REFUSED(readTable(written(spss.table, TableFormat::Stata, spss.codebook), keep),
                       "holds both .a");
    }

    void libreOfficesSheetsHaveTheirValues() {
        const QString two = "Two\nlines, \"quoted\"";
        const Table expected({Column::fromTexts("town", {"Zürich", "東京", two, two}),
                              Column::fromTexts("zip", {"01001", "20500", "00007", "00007"}),
                              {"sales", {1234567.89, -120, 1.234, 1.234}},
                              {"share", {0.125, gap, 1, 1}},
                              Column::fromTexts("opened", {"2024-02-29", "", "1959-12-31", "1959-12-31"}),
                              {"twice", {2469135.78, gap, 3, 3}}});
        for (const QString& path : {sample("book.xlsx"), sample("book.ods")}) {
            const Imported read = readTable(path);
            QCOMPARE(csvOf(read.table), csvOf(expected));
            QVERIFY(read.table == expected);
            QCOMPARE(read.sheet, "Données");
            QCOMPARE(sheetNames(path), (QStringList{"Hidden", "Données", "Stray", "Typed"}));
            QCOMPARE(readTable(path, {.sheet = "1"}).table.names(), {"x"});
            VERIFY_REFUSED(readTable(path, {.sheet = "stray"}), "sheet \"Stray\", row 4: \"#DIV/0!\"");
            VERIFY_REFUSED(readTable(path, {.sheet = "Other"}), "Its sheets are \"Hidden\", \"Données\"");
            VERIFY_REFUSED(readTable(path, {.sheet = "Typed"}),
                           "\"1,234\" in column \"b\" may have decimals");
            QCOMPARE(csvOf(readTable(path, {.decimalMark = ',', .sheet = "Typed"}).table),
                     "a,b\n2.5,1.234\n");
        }
    }

    void otherProgramsWorkbooksAreRead() {
        const std::string header =
            "<row><c t='inlineStr'><is><r><t>d</t></r><r><t>ay</t></r><rPh><t>no</t></rPh></is></c>"
            "<c t='str'><v>at</v></c><c t='str'><v>ok</v></c></row>";
        QCOMPARE(
            csvOf(
                readTable(
                    workbook(header +
                             "<row><c s='1'><v>1</v></c><c s='2'><v>0.5</v></c><c t='b'><v>1</v></c></row>"))
                    .table),
            "day,at,ok\n1904-01-02,12:00:00,TRUE\n");
        VERIFY_REFUSED(readTable(workbook(header + "<row r='5'><c r='B5'><f>1+1</f><v/></c></row>")),
                       "row 5, column 2: the file lacks the value");
        VERIFY_REFUSED(readTable(workbook(header + "<row><c r='XFD2'><v>1</v></c></row>")), "limit of 2,000");
        VERIFY_REFUSED(readTable(workbook(header + "<row><c>")), "damaged");
    }

    void aSheetOfNotesIsPassedOver() {
        const std::string list = "<row><c t='str'><v>a</v></c></row><row><c><v>1</v></c></row>";
        const std::string table = "<row><c t='str'><v>a</v></c><c t='str'><v>b</v></c></row>";
        QCOMPARE(readTable(workbook(list, table)).sheet, "T");
        QCOMPARE(readTable(workbook(table, table)).sheet, "S");
        QCOMPARE(readTable(workbook(list, list)).sheet, "S");
        QCOMPARE(csvOf(readTable(workbook(list)).table), "a\n1\n");
    }

    void everyFormatGivesBackTheSameTable() {
        const Table table = awkwardTable();
        for (const FormatInfo& info : writableFormats()) {
            const QString path = written(table, info.format);
            const ImportOptions options =
                info.format == TableFormat::Csv ? roundTripOptions(table) : ImportOptions();
            QCOMPARE(csvOf(readTable(path, options).table), csvOf(table));
            QVERIFY(m_changes.isEmpty());
            QCOMPARE(readTable(written(table.take({}), info.format)).table.names(), table.names());
        }
    }

    void namesAreChangedVisiblyAndStayApart() {
        Table table;
        for (const char* name :
             {"payroll_first", "payroll_final", "payroll_", "2024 année", "in", "A", "a"}) {
            table.set({name, {1.0}});
        }
        const auto namesIn = [&](TableFormat format) {
            return readTable(written(table, format)).table.names().join(' ');
        };
        QCOMPARE(namesIn(TableFormat::Stata), "payroll_first payroll_final payroll_ v2024_année vin A a");
        QCOMPARE(namesIn(TableFormat::Spss), "payroll_first payroll_final payroll_ v2024_année in A a_2");
        QCOMPARE(namesIn(TableFormat::Xpt8), "payroll_first payroll_final payroll_ v2024_annee in A a_2");
        QCOMPARE(namesIn(TableFormat::Xpt5), "payrol_2 payrol_3 payroll_ v2024_an in A a_2");
        QCOMPARE(m_changes.size(), 4);
        QCOMPARE(m_changes[1], "The column \"payroll_final\" is named \"payrol_3\" in this format.");
        QCOMPARE(readTable(written(table, TableFormat::Xpt5)).codebook.at("payrol_3").description,
                 "payroll_final");
    }

    void whatAFormatCannotHoldIsRefused() {
        VERIFY_REFUSED(written(Table({{"a", std::vector<double>(1'048'576)}}), TableFormat::Xlsx),
                       "1,048,575 records");
        const Table text({Column::fromTexts("a", {QString(40'000, 'x')})});
        for (const auto format :
             {TableFormat::Xlsx, TableFormat::Stata, TableFormat::Spss, TableFormat::Xpt5}) {
            VERIFY_REFUSED(written(text, format), "\"a\" holds text of");
        }
        VERIFY_REFUSED(written(Table({{"a", {1e100}}}), TableFormat::Xpt8), "holds 1e+100");
        VERIFY_REFUSED(written(Table({Column::fromTexts("a", {"x", ""})}), TableFormat::Xpt8),
                       "last record is blank");
    }

    void rowsDeletedInSasAreNeverReturned() {
        QByteArray bytes = bytesOf("haven.sas7bdat");
        const qsizetype rowSize = bytes.indexOf("\xF7\xF7\xF7\xF7");
        QCOMPARE(qFromLittleEndian<qint64>(bytes.constData() + rowSize + 48), 4);
        bytes[rowSize + 56] = 2;
        VERIFY_REFUSED(readTable(m_scratch.put("deleted.sas7bdat", bytes)), "deleted in SAS (2)");
    }

    void damagedFilesAreNamed() {
        for (const QString name :
             {"haven.dta", "haven.sav", "haven.xpt", "haven.sas7bdat", "book.xlsx", "book.ods"}) {
            const QByteArray bytes = bytesOf(name);
            for (const qsizetype size : {qsizetype(0), qsizetype(100), bytes.size() / 2, bytes.size() - 30}) {
                VERIFY_REFUSED(readTable(m_scratch.put(name, bytes.left(size))), name);
            }
            VERIFY_REFUSED(readTable(m_scratch.filePath("moved/" + name)), "No such file");
        }
        const QByteArray xpt = bytesOf("haven.xpt");
        VERIFY_REFUSED(readTable(m_scratch.put("two.xpt", xpt + xpt.mid(240))), "holds 2 data sets");
        VERIFY_REFUSED(readTable(m_scratch.put("old.xls", "x")), "Save it as xlsx");
    }

    void legacyTextNeedsItsEncoding() {
        const QString path = m_scratch.put(
            "old.xpt", bytesOf("haven.xpt").replace("Zürich", "Z\xFCrich ").replace("東京", "Tokyo "));
        VERIFY_REFUSED(readTable(path), "record 1: the text is not valid");
        QCOMPARE(readTable(path, {.encoding = "windows-1252"}).table.column("town").textAt(0), "Zürich");
    }

    void datesHaveOneSpelling() {
        const auto days = [](const QByteArray& cells, const ImportOptions& options = {}) {
            return tableOfCsv("a\tday\n1\t" + QByteArray(cells).replace('|', "\n2\t"), options)
                .column("day")
                .labels()
                .join('|');
        };
        for (const char* cells :
             {"31/01/2024|01/02/2024", "1/31/2024|2/1/2024", "31.1.2024|1.2.2024", "31JAN2024|01FEB2024",
              "Jan 31, 2024|1 February 2024", "2024/01/31|2024-02-01T00:00:00|2024-02-01"}) {
            QCOMPARE(days(cells), "2024-01-31|2024-02-01");
        }
        QCOMPARE(days("01/02/2024"), "01/02/2024");
        VERIFY_CONTAINS(readTable(m_scratch.put("d.csv", "a,day\n1,01/02/2024")).notes.join(' '),
                        "date_order");
        QCOMPARE(days("01/02/2024", {.dateOrder = DateOrder::MonthFirst}), "2024-01-02");
        QCOMPARE(days("31/01/2024", {.types = {{"day", ColumnType::Text}}}), "31/01/2024");
    }

    void aRecordOfGapsAmongTextComesBack() {
        const Table table({Column::fromTexts("a", {"x", "", "y"}), Column::fromTexts("b", {"u", "", "v"})});
        QVERIFY(readCsv(written(table, TableFormat::Csv), roundTripOptions(table)).table == table);
    }

    void aLabelThatComesAgainAfterAscendingOnesIsTheSame() {
        const Column column = tableOfCsv("k\na\nb\naa\naa\nb\nc\na\n").column("k");
        QCOMPARE(column.labels(), QStringList({"a", "b", "aa", "c"}));
        QVERIFY(std::ranges::equal(column.codes(), std::array{0, 1, 2, 2, 1, 3, 0}));
    }
};

SEMBLANCE_TEST(TableFileTest)

} // namespace semblance::test

#include "table_file_test.moc"
