#pragma once

#include <QByteArray>

#include <cstdint>

namespace semblance {

/// Keeps the finished parts of one run, so that it can resume, or be shared among processes.
/// Different parts may be used from several threads at once. Both functions throw an Error.
class PartStore {
public:
    virtual ~PartStore() = default;

    /// Empty if the part is not finished.
    virtual QByteArray load(std::uint64_t seed, int part) const = 0;
    virtual void save(std::uint64_t seed, int part, const QByteArray& bytes) const = 0;
};

} // namespace semblance
