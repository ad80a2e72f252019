#include "core/project/entry.h"

#include "core/project/database.h"

#include <QCborArray>
#include <QCryptographicHash>

#include <algorithm>
#include <bit>
#include <cstring>

namespace semblance {
namespace {

static_assert(std::endian::native == std::endian::little, "columns are stored as they lie in memory");

constexpr qsizetype chunkBytes = 1 << 20;

QByteArray hashOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256);
}

/// The column's own memory, not a copy.
QByteArray valueBytes(const Column& column) {
    const auto bytes = column.isNumber() ? std::as_bytes(column.numbers()) : std::as_bytes(column.codes());
    return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size()));
}

template <class Value>
std::vector<Value> valuesOf(const QByteArray& bytes) {
    std::vector<Value> values(std::size_t(bytes.size()) / sizeof(Value));
    if (!values.empty()) {
        std::memcpy(values.data(), bytes.constData(), values.size() * sizeof(Value));
    }
    return values;
}

bool shareValues(const Column& a, const Column& b) {
    return a.size() > 0 && valueBytes(a).constData() == valueBytes(b).constData();
}

QString valuesPart(const QString& table, qsizetype column) {
    return table + '/' + QString::number(column);
}

QString labelsPart(const QString& table, qsizetype column) {
    return valuesPart(table, column) + "/labels";
}

} // namespace

Entry::Entry(const Database& database, qint64 id, std::vector<StoredColumn> known, Task task)
    : m_database(database), m_id(id), m_known(std::move(known)), m_task(std::move(task)) {}

void Entry::clear() {
    m_database.run("DELETE FROM part WHERE entry = ?", {m_id});
}

void Entry::collectGarbage(const Database& database) {
    database.run("DELETE FROM content WHERE id NOT IN (SELECT content FROM part)");
}

qint64 Entry::store(const QByteArray& bytes) const {
    const QByteArray hash = hashOf(bytes);
    if (const QVariant known = m_database.value("SELECT id FROM content WHERE hash = ?", {hash});
        known.isValid()) {
        return known.toLongLong();
    }
    const qint64 content =
        m_database.run("INSERT INTO content (hash) VALUES (?)", {hash}).lastInsertId().toLongLong();
    for (qsizetype start = 0; start < bytes.size(); start += chunkBytes) {
        m_database.run("INSERT INTO chunk (content, position, bytes) VALUES (?, ?, ?)",
                       {content, start / chunkBytes, bytes.mid(start, chunkBytes)});
    }
    return content;
}

QByteArray Entry::fetch(qint64 content) const {
    QByteArray bytes;
    if (content == 0) {
        return bytes;
    }
    QSqlQuery chunks =
        m_database.run("SELECT bytes FROM chunk WHERE content = ? ORDER BY position", {content});
    while (m_database.next(chunks)) {
        m_task.throwIfCancelled();
        bytes += chunks.value(0).toByteArray();
    }
    // SQLite does not notice a changed byte inside a value.
    if (hashOf(bytes) != m_database.value("SELECT hash FROM content WHERE id = ?", {content}).toByteArray()) {
        m_database.refuseAsDamaged();
    }
    return bytes;
}

void Entry::link(const QString& name, qint64 content) const {
    m_database.run("INSERT OR REPLACE INTO part (entry, name, content) VALUES (?, ?, ?)",
                   {m_id, name, content});
}

qint64 Entry::contentOf(const QString& name) const {
    return m_database.value("SELECT content FROM part WHERE entry = ? AND name = ?", {m_id, name})
        .toLongLong();
}

void Entry::putText(const QString& name, const QString& text) {
    link(name, store(text.toUtf8()));
}

QString Entry::text(const QString& name) const {
    return QString::fromUtf8(fetch(contentOf(name)));
}

void Entry::putValue(const QString& name, const QCborValue& value) {
    link(name, store(value.toCbor()));
}

QCborValue Entry::value(const QString& name) const {
    const qint64 content = contentOf(name);
    return content == 0 ? QCborValue() : QCborValue::fromCbor(fetch(content));
}

StoredColumn Entry::storeColumn(const Column& column) const {
    const auto known = std::ranges::find_if(
        m_known, [&](const StoredColumn& stored) { return shareValues(column, stored.column); });
    if (known != m_known.end()) {
        return *known;
    }
    return {column, store(valueBytes(column)),
            column.isNumber() ? 0
                              : store(QCborArray::fromStringList(column.labels()).toCborValue().toCbor())};
}

StoredColumn Entry::fetchColumn(qint64 values, qint64 labels) const {
    const auto known = std::ranges::find_if(m_known, [&](const StoredColumn& stored) {
        return stored.values == values && stored.labels == labels;
    });
    if (known != m_known.end()) {
        return *known;
    }
    if (labels == 0) {
        return {Column({}, valuesOf<double>(fetch(values))), values, labels};
    }
    QStringList texts;
    const QCborArray stored = QCborValue::fromCbor(fetch(labels)).toArray();
    for (const QCborValue& label : stored) {
        texts.append(label.toString());
    }
    std::vector<std::int32_t> codes = valuesOf<std::int32_t>(fetch(values));
    if (std::ranges::any_of(codes,
                            [&](auto code) { return code < Column::noLabel || code >= texts.size(); })) {
        m_database.refuseAsDamaged();
    }
    return {Column({}, std::move(codes), std::move(texts)), values, labels};
}

void Entry::remember(const StoredColumn& stored) {
    m_known.push_back(stored);
    m_used.push_back(stored);
}

void Entry::putTable(const QString& name, const Table& table) {
    putValue(name, QCborArray::fromStringList(table.names()));
    qsizetype index = 0;
    for (const Column& column : table.columns()) {
        const StoredColumn stored = storeColumn(column);
        link(valuesPart(name, index), stored.values);
        if (!column.isNumber()) {
            link(labelsPart(name, index), stored.labels);
        }
        remember(stored);
        ++index;
    }
}

Table Entry::table(const QString& name) {
    const QCborArray names = value(name).toArray();
    std::vector<Column> columns;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const qint64 values = contentOf(valuesPart(name, index));
        const StoredColumn stored = fetchColumn(values, contentOf(labelsPart(name, index)));
        if (values == 0 || (index > 0 && stored.column.size() != columns.front().size())) {
            m_database.refuseAsDamaged();
        }
        columns.push_back(stored.column.renamed(names[index].toString()));
        remember(stored);
    }
    return Table(std::move(columns));
}

} // namespace semblance
