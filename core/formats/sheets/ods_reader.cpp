#include "core/formats/sheets/sheet_text.h"
#include "core/formats/sheets/zip.h"

// The cells of an OpenDocument spreadsheet. Orcus 0.17 is no use here: it silently skips repeated rows,
// amounts of money, percentages and the text results of formulas.

namespace semblance {
namespace {

std::size_t repeats(const ZippedXml& part, QStringView name) {
    return std::max(1U, part.attribute(name).toUInt());
}

/// The text of the current paragraph, with that of its spans and links.
QString paragraphText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement()) {
            ++depth;
            if (xml.name() == u"s") {
                text += QString(std::clamp(xml.attributes().value("text:c").toInt(), 1, 1000), ' ');
            } else if (xml.name() == u"tab" || xml.name() == u"line-break") {
                text += xml.name() == u"tab" ? '\t' : '\n';
            }
        }
    }
    return text;
}

std::string readCell(ZippedXml& part) {
    const QString type = part.attribute(u"value-type").toString();
    bool isNumber = false;
    const double value = part.attribute(u"value").toDouble(&isNumber);
    const QString date = part.attribute(u"date-value").toString();
    const bool truth = part.attribute(u"boolean-value") == u"true";
    QStringList paragraphs;
    while (part.nextChild()) {
        if (part.at(u"p")) {
            paragraphs.append(paragraphText(part.xml()));
        } else {
            part.xml().skipCurrentElement();
        }
    }
    const QString shown = paragraphs.join('\n');
    if (type == u"boolean") {
        return truth ? "TRUE" : "FALSE";
    }
    if (type == u"date") {
        return SheetText::textCell(QString(date).remove("T00:00:00").replace('T', ' '));
    }
    // Some programs store a failed formula as 0.
    const bool failed =
        value == 0 && (shown.startsWith(u"Err:") || (shown.startsWith('#') && shown != u"###"));
    if (isNumber && std::isfinite(value) && type != u"string" && !failed) {
        const bool padded =
            shown.startsWith('0') && std::ranges::all_of(shown, [](QChar c) { return c.isDigit(); });
        return SheetText::numberCell(value, padded ? shown.size() : 0);
    }
    return SheetText::textCell(shown);
}

/// Returns the number of rows that the element stands for.
std::size_t readRow(ZippedXml& part, std::size_t first, SheetText& text) {
    const std::size_t rows = repeats(part, u"number-rows-repeated");
    std::vector<std::pair<std::size_t, std::string>> cells;
    for (std::size_t column = 0; part.nextChild();) {
        const std::size_t end = column + repeats(part, u"number-columns-repeated");
        const std::string cell = readCell(part);
        if (!cell.empty()) {
            requireWithinLimits(text.source(), rows, end);
            for (; column < end; ++column) {
                cells.emplace_back(column, cell);
            }
        }
        column = end;
    }
    for (std::size_t row = first; !cells.empty() && row < first + rows && !text.isFull(); ++row) {
        for (const auto& [column, cell] : cells) {
            text.put(row, column, cell);
        }
    }
    return rows;
}

void readSheet(ZippedXml& part, SheetText& text) {
    std::size_t row = 0;
    for (int depth = 1; depth > 0 && !text.isFull();) {
        if (!part.nextChild()) {
            --depth;
        } else if (part.at(u"table-row")) {
            row += readRow(part, row, text);
        } else if (part.at(u"table-row-group") || part.at(u"table-header-rows") || part.at(u"table-rows")) {
            ++depth;
        } else {
            part.xml().skipCurrentElement();
        }
    }
}

} // namespace

void scanOds(const QString& path, const SheetChooser& choose, const Task& task) {
    QString style;
    QStringList hiddenStyles;
    for (ZippedXml part(path, "content.xml", task); part.nextElement();) {
        if (part.at(u"style")) {
            style = part.attribute(u"name").toString();
        } else if (part.at(u"table-properties") && part.attribute(u"display") == u"false") {
            hiddenStyles.append(style);
        } else if (part.at(u"table")) {
            SheetText* text = choose(part.attribute(u"name").toString(),
                                     hiddenStyles.contains(part.attribute(u"style-name")));
            if (text == nullptr) {
                part.xml().skipCurrentElement();
            } else if (readSheet(part, *text); text->isFull()) {
                return;
            }
        }
    }
}

} // namespace semblance
