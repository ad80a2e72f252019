#pragma once

#include <QByteArray>

#include <cstdint>
#include <functional>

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

struct SyntheticFile;

/// What a run in batch has that one in memory has not. Either may be missing.
struct Batch {
    const PartStore* store = nullptr;
    /// Is given each synthetic file, on any thread. The output then lists the file without its table, so that
    /// a census need not fit in memory many times over.
    std::function<void(const SyntheticFile&)> takeFile;
};

} // namespace semblance
