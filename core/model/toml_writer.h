#pragma once

#include "core/table/column.h"

#include <map>
#include <utility>

// toml++ quotes the text. The lines are put together here, because it would sort them by key, and write 0.05
// as 0.050000000000000003.

namespace semblance {

QString quoted(const QString& text);
QString quoted(QStringList texts);
/// The name as a key, in quotes if it needs them.
QString columnKey(const QString& name);

class TomlWriter {
public:
    /// The heading is written with the first key under it.
    void heading(const QString& heading) { m_heading = '\n' + heading + '\n'; }

    void put(const QString& key, const QString& value) {
        m_text += std::exchange(m_heading, {}) + key + " = " + value + '\n';
    }

    template <typename Text>
    void putText(const QString& key, const Text& text) {
        if (!text.isEmpty()) {
            put(key, quoted(text));
        }
    }

    void putByItem(const QString& name, const std::map<QString, double>& values) {
        heading(name);
        for (const auto& [item, value] : values) {
            put(columnKey(item), numberText(value));
        }
    }

    const QString& text() const { return m_text; }

private:
    QString m_heading;
    QString m_text;
};

} // namespace semblance
