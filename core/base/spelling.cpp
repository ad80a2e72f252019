#include "core/base/spelling.h"

#include "core/base/nearest_name.h"
#include "core/base/tr.h"

#include <algorithm>

namespace semblance {
namespace {

QString folded(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

qsizetype indexOfName(const QStringList& names, const QString& name) {
    if (const qsizetype exact = names.indexOf(name); exact >= 0) {
        return exact;
    }
    const auto matches = [wanted = folded(name)](const QString& other) { return folded(other) == wanted; };
    return std::ranges::count_if(names, matches) == 1 ? std::ranges::find_if(names, matches) - names.begin()
                                                      : -1;
}

QString suggestion(const QString& name, const QStringList& known) {
    const QString nearest = nearestName(name, known);
    return nearest.isEmpty() ? QString() : ' ' + Tr::tr("Did you mean \"%1\"?").arg(nearest);
}

} // namespace semblance
