#include "core/table/column.h"

#include "core/base/stretches.h"

#include <QHash>
#include <QLocale>

#include <algorithm>

namespace semblance {

Column::Column(QString name, std::vector<double> numbers)
    : m_name(std::move(name)), m_numbers(std::make_shared<const std::vector<double>>(std::move(numbers))) {}

Column::Column(QString name, std::vector<std::int32_t> codes, QStringList labels)
    : m_name(std::move(name)), m_codes(std::make_shared<const std::vector<std::int32_t>>(std::move(codes))),
      m_labels(std::move(labels)) {}

Column Column::fromTexts(QString name, const QStringList& texts) {
    QHash<QString, std::int32_t> known{{QString(), noLabel}};
    QStringList labels;
    std::vector<std::int32_t> codes;
    codes.reserve(texts.size());
    for (const QString& text : texts) {
        auto found = known.constFind(text);
        if (found == known.cend()) {
            found = known.insert(text, static_cast<std::int32_t>(labels.size()));
            labels.append(text);
        }
        codes.push_back(*found);
    }
    return {std::move(name), std::move(codes), std::move(labels)};
}

bool Column::isGapAt(Row row) const {
    return m_numbers ? isGap((*m_numbers)[row]) : (*m_codes)[row] == noLabel;
}

QString Column::textAt(Row row) const {
    if (m_numbers) {
        return numberText((*m_numbers)[row]);
    }
    return m_labels.value((*m_codes)[row]);
}

Column Column::take(std::span<const Row> rows) const {
    if (m_numbers) {
        std::vector<double> numbers(rows.size());
        forEachStretch(rows.size(), [&](std::size_t first, std::size_t end) {
            std::ranges::transform(rows.subspan(first, end - first), &numbers[first],
                                   [values = m_numbers->data()](Row row) { return values[row]; });
        });
        return {m_name, std::move(numbers)};
    }
    std::vector<std::int32_t> newCode(m_labels.size(), noLabel);
    std::vector<std::int32_t> codes;
    codes.reserve(rows.size());
    QStringList labels;
    for (const Row row : rows) {
        const std::int32_t code = (*m_codes)[row];
        if (code != noLabel && newCode[code] == noLabel) {
            newCode[code] = static_cast<std::int32_t>(labels.size());
            labels.append(m_labels[code]);
        }
        codes.push_back(code == noLabel ? noLabel : newCode[code]);
    }
    return {m_name, std::move(codes), std::move(labels)};
}

Column Column::renamed(QString name) const {
    Column copy = *this;
    copy.m_name = std::move(name);
    return copy;
}

bool Column::operator==(const Column& other) const {
    if (m_name != other.m_name || type() != other.type()) {
        return false;
    }
    if (m_numbers == other.m_numbers && m_codes == other.m_codes) {
        return true;
    }
    if (m_numbers) {
        return std::ranges::equal(numbers(), other.numbers(),
                                  [](double a, double b) { return a == b || (isGap(a) && isGap(b)); });
    }
    return std::ranges::equal(codes(), other.codes(), [&](std::int32_t a, std::int32_t b) {
        return m_labels.value(a) == other.m_labels.value(b);
    });
}

QString numberText(double value) {
    // Adding zero turns -0 into 0.
    return isGap(value) ? QString() : QString::number(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace semblance
