#include "core/stats/random.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

namespace semblance::test {

class CsvTest : public QObject {
    Q_OBJECT

    static QByteArray manyRows(const QByteArray& rest) {
        QByteArray text = "name,value,remark\n";
        for (int row = 0; row < 150'000; ++row) {
            text += 'r' + QByteArray::number(row) + ',' + QByteArray::number(row) + rest;
        }
        return text;
    }

private Q_SLOTS:
    void savedFormsGiveTheCleanTable_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean = "town,sales,profit\nZürich,1234567.5,-120\nBern,,3\n";
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        add("clean", clean);
        add("no last line end", clean.chopped(1));
        add("byte-order mark", "\xEF\xBB\xBF" + clean);
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean)));
        add("CRLF", QByteArray(clean).replace("\n", "\r\n"));
        add("CR", QByteArray(clean).replace("\n", "\r"));
        add("tabs", QByteArray(clean).replace(",", "\t"));
        add("trailing separator", QByteArray(clean).replace("\n", ",\n"));
        add("spaces", QByteArray(clean).replace(",", " , "));
        add("title", "Annual survey\nMade on,2024-01-31\n\n" + clean);
        add("padded title", "Annual survey,,\n,,\n" + clean);
        add("footer", clean + "Total,1234567.5,-117\n,,\nSource: our survey,,\n");
        add("empty rows and columns",
            "\n,town,,sales,profit\n,,,,\n,Zürich,,1234567.5,-120\n\n,Bern,,NA,3\n");
        add("decimal commas", "town;sales;profit\nZürich;1.234.567,50 €;120-\nBern;.;3,0\n");
        add("accounting", "\"town\",sales,profit\n\"Zürich\",\"$1,234,567.50\",($120)\nBern,#N/A,+3\n");
        add("grouped by spaces", "town;sales;profit\nZürich;1\u202F234\u202F567,5;\u2212120\nBern;n/a;3e0\n");
    }

    void savedFormsGiveTheCleanTable() {
        QFETCH(QByteArray, text);
        const Table expected({Column::fromTexts("town", {"Zürich", "Bern"}),
                              {"sales", {1234567.5, gap}},
                              {"profit", {-120, 3}}});
        const Table table = tableOfCsv(text);
        QVERIFY2(table == expected, csvOf(table));
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        add("a,b\n1,2\n3,refused\n5,6\n", "line 3: \"refused\" in column \"b\" is not a number");
        add("a,b\r\n\"x\r\ny\",2\r\n\r\nz,inf\r\n", "line 5: \"inf\"");
        add("a,b\n1,2\n3\n", "line 3: the number of cells is 1");
        add("a,b\n1,2\n3,4,5\n", "line 3: the number of cells is 3");
        add("a,b\n1,2\n3,\"4\n5,6\n", "line 3: a quote opens");
        add("a,b,a\n1,2,3\n", "columns 1 and 3 are both named \"a\"");
        add("a,b\n\"1,234\",2\n", "\"1,234\" in column \"a\" may have decimals or a thousands separator");
        add("a;b\n1.234;2\n", "decimal_mark");
        add("a;b\n1.5;2.5\n1,5;2\n", "line 3: \"1,5\" in column \"a\" does not fit the decimal mark");
        add("1,2\n3,4\n", "header_line");
        add("", "is empty");
    }

    void faultsAreNamed() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_REFUSED(tableOfCsv(text.toUtf8()), message);
    }

    void optionsSettleWhatTheFileDoesNot() {
        QCOMPARE(csvOf(tableOfCsv("a;b\n1,234;2\n", {.decimalMark = '.'})), "a,b\n1234,2\n");
        QCOMPARE(csvOf(tableOfCsv("a;b\n1,234;2\n", {.decimalMark = ','})), "a,b\n1.234,2\n");
        QCOMPARE(csvOf(tableOfCsv("a;b\n1,234;2.5\n")), "a,b\n1234,2.5\n");
        QCOMPARE(csvOf(tableOfCsv("a,b\n-999,1\n-,2\n", {.missing = {"-999", "-"}})), "a,b\n,1\n,2\n");
        QCOMPARE(csvOf(tableOfCsv("A,b\n007,1\n", {.types = {{"a", ColumnType::Number}}})), "A,b\n7,1\n");
        const QByteArray legacy = "a,b\nx,1\nZ\xFCrich \x80,2\n";
        VERIFY_REFUSED(tableOfCsv(legacy), "line 3: the text is not valid UTF-8");
        QCOMPARE(tableOfCsv(legacy, {.encoding = "windows-1252"}).column("a").textAt(1), "Zürich €");
    }

    void codesAreWrittenBackAsRead() {
        const QByteArray text = "county,account,nace,sector,country,size,none\n"
                                "01001,12345678901234567,47.10,1.10,NA,1,\n"
                                "20045,12345678901234568,47.1,1.1,DE,2,\n";
        const Table table = tableOfCsv(text, {.codes = {"Sector", "size"}});
        QCOMPARE(csvOf(table), text);
        QVERIFY(table.column("size").isNumber());
        QVERIFY(table.column("none").isNumber());
    }

    void formulasStayTextAndReadBack() {
        const Table table({Column::fromTexts("=name", {"=1+1", "@x", "-y", "'=z", "-8", "a;=b", "'q"})});
        QCOMPARE(csvOf(table), "'=name\n'=1+1\n'@x\n'-y\n''=z\n-8\n\"a;=b\"\n'q\n");
        QVERIFY(tableOfCsv(csvOf(table), roundTripOptions(table)) == table);
    }

    void anyTableReadsBack() {
        Random random(1);
        const QStringList words{"", "NA", "01", "1,5", "a\"b", "two\nlines", "=x", "Total", "2.50", "東京"};
        QStringList texts;
        std::vector<double> numbers;
        for (int row = 0; row < 5000; ++row) {
            texts.append(words[static_cast<qsizetype>(random.below(words.size()))]);
            const double value = random.normal() * std::pow(10, 12 * random.normal());
            numbers.push_back(row % 7 == 0 ? gap : row % 2 == 0 ? std::rint(value) : value);
        }
        const Table table({Column::fromTexts("text", texts), {"number", numbers}});
        QVERIFY(tableOfCsv(csvOf(table), roundTripOptions(table)) == table);
    }

    void largeFilesAreReadInPieces() {
        for (const char* rest : {",x\n", ",\"a\nb\nc\nd\ne\nf\"\n"}) {
            const QByteArray text = manyRows(rest);
            QVERIFY(csvOf(tableOfCsv(text)) == text);
        }
        const QByteArray text = manyRows(",x\n");
        VERIFY_REFUSED(tableOfCsv(text + "last,oops,x\n"), "line 150002: \"oops\"");
        // The last row overturns what the start of the file suggests.
        QCOMPARE(tableOfCsv(text + "last,007,x\n").column("value").textAt(150'000), "007");
        QCOMPARE(tableOfCsv(text + "last,\"0,5\",x\n").column("value").numbers().back(), 0.5);

        const Scratch scratch;
        const QString path = scratch.put("data.csv", text + "ragged\n");
        QCOMPARE(readCsv(path, {}, {}, 10).table.rowCount(), 10U);
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, readCsv(path, {}, {stop.get_token()}));
    }

    void limitsAreNamed() {
        QByteArray header = "c";
        for (std::size_t column = 1; column < columnLimit; ++column) {
            header += ",c" + QByteArray::number(column);
        }
        QCOMPARE(tableOfCsv(header).columnCount(), columnLimit);
        VERIFY_REFUSED(tableOfCsv(header + ",extra"), "limit of 2,000");
        VERIFY_REFUSED(tableOfCsv("a\n" + QByteArray("1\n").repeated(recordLimit + 2000)),
                       "limit of 20 million");
    }
};

SEMBLANCE_TEST(CsvTest)

} // namespace semblance::test

#include "csv_test.moc"
