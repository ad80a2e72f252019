#pragma once

#include <QFileDevice>

namespace semblance {

inline bool hasFailed(const QIODevice& device) {
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    return file != nullptr && file->error() != QFileDevice::NoError;
}

/// Returns `size`, or -1. A file that takes only a part says why only when it is given the rest.
inline qint64 writeAll(QIODevice& device, const void* bytes, std::size_t size) {
    // Another write would clear the error.
    if (hasFailed(device)) {
        return -1;
    }
    const auto all = qint64(size);
    for (qint64 done = 0; done < all;) {
        const qint64 count = device.write(static_cast<const char*>(bytes) + done, all - done);
        if (count <= 0) {
            return -1;
        }
        done += count;
    }
    return all;
}

} // namespace semblance
