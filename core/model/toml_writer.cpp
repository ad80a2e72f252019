#include "core/model/toml_writer.h"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace semblance {

QString quoted(const QString& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value(text.toStdString()),
                                   toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

QString quoted(QStringList texts) {
    std::ranges::transform(texts, texts.begin(), [](const QString& text) { return quoted(text); });
    return '[' + texts.join(", ") + ']';
}

QString columnKey(const QString& name) {
    const bool bare = !name.isEmpty() && std::ranges::all_of(name, [](QChar c) {
        return c == '_' || (c.unicode() < 128 && c.isLetterOrNumber());
    });
    return bare ? name : quoted(name);
}

} // namespace semblance
