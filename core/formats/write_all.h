#pragma once

#include <QFileDevice>

namespace semblance {

/// Returns `size`, or -1. A file that takes only a part says why only when it is given the rest.
inline qint64 writeAll(QIODevice& device, const void* bytes, std::size_t size) {
    const auto all = qint64(size);
    for (qint64 done = 0; done < all;) {
        const qint64 count = device.write(static_cast<const char*>(bytes) + done, all - done);
        if (count <= 0) {
            if (auto* file = qobject_cast<QFileDevice*>(&device);
                file && file->error() == QFileDevice::NoError) {
                file->flush();
            }
            return -1;
        }
        done += count;
    }
    return all;
}

} // namespace semblance
