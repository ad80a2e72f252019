#include "core/model/secret.h"

#include <QCryptographicHash>

namespace semblance {

QString secretOf(const Study& study, const Task& task) {
    if (!study.plan.secret.isEmpty()) {
        return study.plan.secret;
    }
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    for (const Column& column : study.data.columns()) {
        task.throwIfCancelled();
        if (column.isNumber()) {
            const std::span<const std::byte> bytes = std::as_bytes(column.numbers());
            hash.addData(QByteArrayView(bytes.data(), std::ssize(bytes)));
        }
    }
    return hash.result().toHex();
}

} // namespace semblance
