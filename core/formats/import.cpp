#include "core/formats/import.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"

#include <ranges>

namespace semblance {

Codebook mergedCodebook(const Codebook& first, Codebook second) {
    QStringList names;
    std::ranges::copy(second | std::views::keys, std::back_inserter(names));
    for (auto [name, given] : first) {
        ColumnLabels& labels = second[names.value(indexOfName(names, name), name)];
        given.values.merge(labels.values);
        labels = {given.description.isEmpty() ? labels.description : given.description, given.values,
                  given.missingCodes.empty() ? labels.missingCodes : given.missingCodes};
    }
    return second;
}

void requireWithinLimits(const QString& source, std::size_t records, std::size_t columns) {
    if (records > recordLimit) {
        throw Error(Tr::tr("%1 has more records than the limit of 20 million.").arg(source));
    }
    if (columns > columnLimit) {
        throw Error(Tr::tr("%1 has more columns than the limit of 2,000.").arg(source));
    }
}

std::vector<std::optional<ColumnType>> declaredTypes(const ImportOptions& options, const QStringList& names,
                                                     const QString& source) {
    std::vector<std::optional<ColumnType>> types(names.size());
    for (const auto& [name, type] : options.types) {
        const qsizetype index = indexOfName(names, name);
        if (index < 0) {
            throw Error(
                Tr::tr("%1 has no column \"%2\", which the import option types names.").arg(source, name) +
                suggestion(name, names));
        }
        types[index] = type;
    }
    return types;
}

} // namespace semblance
