#include "core/base/nearest_name.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace semblance {
namespace {

/// The optimal string alignment distance: Levenshtein's, with a swap of neighbours as one slip.
qsizetype slips(const QString& a, const QString& b) {
    std::vector<qsizetype> older(b.size() + 1);
    std::vector<qsizetype> old(b.size() + 1);
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        std::swap(older, old);
        std::swap(old, row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

QString nearestName(const QString& typed, const QStringList& known) {
    const QString folded = typed.toCaseFolded();
    QString nearest;
    qsizetype fewest = typed.size() / 2 + 1;
    for (const QString& name : known) {
        if (const qsizetype count = slips(folded, name.toCaseFolded()); count < fewest) {
            fewest = count;
            nearest = name;
        }
    }
    return nearest;
}

} // namespace semblance
