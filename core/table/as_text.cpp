#include "core/table/as_text.h"

#include <unordered_map>

namespace semblance {

Column asText(const Column& column) {
    if (!column.isNumber()) {
        return column;
    }
    std::unordered_map<double, std::int32_t> codeOf;
    std::vector<std::int32_t> codes(column.size(), Column::noLabel);
    QStringList labels;
    for (Row row = 0; row < codes.size(); ++row) {
        if (const double value = column.numbers()[row]; !isGap(value)) {
            const auto [entry, isNew] = codeOf.try_emplace(value, labels.size());
            codes[row] = entry->second;
            if (isNew) {
                labels.append(numberText(value));
            }
        }
    }
    return {column.name(), std::move(codes), std::move(labels)};
}

} // namespace semblance
