#pragma once

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"
#include "core/table/column.h"

#include <toml++/toml.h>

#include <algorithm>
#include <functional>
#include <map>

namespace semblance {

/// A value in a TOML file, which knows its key and its line.
class TomlValue {
public:
    /// Throws an Error that gives `source` and the line.
    static toml::table parse(const QString& text, const QString& source) {
        try {
            return toml::parse(text.toStdString());
        } catch (const toml::parse_error& error) {
            throw Error(
                Tr::tr(
                    "%1, line %2, column %3: this is not valid TOML (%4). Text needs straight quotes, as in "
                    "data = \"folder/reported.csv\".")
                    .arg(source, QString::number(error.source().begin.line),
                         QString::number(error.source().begin.column), fromUtf8(error.description())));
        }
    }

    TomlValue(const toml::node& node, QString key, const QString& source)
        : m_node(node), m_key(std::move(key)), m_source(source) {}

    Error error(const QString& message) const {
        return Error(
            Tr::tr("%1, line %2: %3").arg(m_source, QString::number(m_node.source().begin.line), message));
    }

    Error mustBe(const QString& what) const { return error(Tr::tr("%1 must be %2.").arg(m_key, what)); }

    QString text() const {
        if (!m_node.is_string()) {
            throw mustBe(Tr::tr("text in quotes"));
        }
        return fromUtf8(m_node.as_string()->get());
    }

    /// Text, or a number that stands for its digits.
    QString label() const {
        if (m_node.is_integer()) {
            return QString::number(m_node.as_integer()->get());
        }
        return m_node.is_floating_point() ? numberText(m_node.as_floating_point()->get()) : text();
    }

    /// The elements of a list. Anything else is a list of one.
    std::vector<TomlValue> elements() const {
        if (!m_node.is_array()) {
            return {*this};
        }
        std::vector<TomlValue> values;
        for (const toml::node& element : *m_node.as_array()) {
            values.emplace_back(element, m_key, m_source);
        }
        return values;
    }

    QStringList labels() const {
        QStringList labels;
        for (const TomlValue& element : elements()) {
            labels.append(element.label());
        }
        return labels;
    }

    QString oneName() const {
        const QStringList names = labels();
        if (names.size() > 1) {
            throw mustBe(Tr::tr("a single column"));
        }
        return names.value(0);
    }

    /// A finite number that `allowed` accepts; `what` says which those are.
    double number(const std::function<bool(double)>& allowed, const QString& what) const {
        const std::optional<double> value = m_node.value<double>();
        if (!value || !std::isfinite(*value) || !allowed(*value)) {
            throw mustBe(what);
        }
        return *value;
    }

    double between(double least, double most, bool whole) const {
        return number(
            [&](double value) {
                return value >= least && value <= most && (!whole || value == std::rint(value));
            },
            (whole ? Tr::tr("a whole number from %1 to %2") : Tr::tr("a number from %1 to %2"))
                .arg(numberText(least), numberText(most)));
    }

    bool flag() const {
        if (!m_node.is_boolean()) {
            throw mustBe(Tr::tr("true or false"));
        }
        return m_node.as_boolean()->get();
    }

    qsizetype choice(const QStringList& choices) const {
        const qsizetype index = m_node.is_string() ? indexOfName(choices, text()) : -1;
        if (index < 0) {
            throw mustBe(Tr::tr("one of \"%1\"").arg(choices.join("\", \"").replace('\t', "\\t")));
        }
        return index;
    }

    std::vector<std::pair<QString, TomlValue>> entries() const {
        if (!m_node.is_table()) {
            throw mustBe(Tr::tr("a table, as under a heading [%1]").arg(m_key));
        }
        std::vector<std::pair<QString, TomlValue>> entries;
        for (const auto& [key, node] : *m_node.as_table()) {
            const QString name = fromUtf8(key.str());
            entries.emplace_back(name,
                                 TomlValue(node, m_key.isEmpty() ? name : m_key + '.' + name, m_source));
        }
        return entries;
    }

    /// The entries of a table by column name. A name with dots and no quotes is nested tables to TOML.
    std::vector<std::pair<QString, TomlValue>> columnEntries() const {
        std::vector<std::pair<QString, TomlValue>> flat;
        for (const auto& [name, value] : entries()) {
            if (!value.m_node.is_table()) {
                flat.emplace_back(name, value);
                continue;
            }
            for (const auto& [rest, inner] : value.columnEntries()) {
                flat.emplace_back(name + '.' + rest, inner);
            }
        }
        return flat;
    }

    using Readers = std::map<QString, std::function<void(const TomlValue&)>>;

    /// Hands each entry of a table to the reader of its key.
    void read(const Readers& readers) const {
        QStringList known;
        std::ranges::transform(readers, std::back_inserter(known),
                               [](const auto& entry) { return entry.first; });
        for (const auto& [name, value] : entries()) {
            const auto reader = readers.find(name);
            if (reader == readers.end()) {
                const QString near = suggestion(name, known);
                throw value.error(
                    Tr::tr("the key \"%1\" is unknown.").arg(value.m_key) +
                    (near.isEmpty() ? ' ' + Tr::tr("The keys here are: %1.").arg(known.join(", ")) : near));
            }
            reader->second(value);
        }
    }

private:
    static QString fromUtf8(std::string_view text) {
        return QString::fromUtf8(text.data(), std::ssize(text));
    }

    const toml::node& m_node;
    QString m_key;
    const QString& m_source;
};

} // namespace semblance
