#pragma once

#include "core/base/task.h"
#include "core/methods/part_store.h"
#include "core/model/run.h"

#include <QDir>
#include <QLockFile>

#include <mutex>

namespace semblance {

/// The finished parts of a batch run, kept in the partial folder until the run is whole. They are filed under
/// the study, the version and the seed, so a run never takes up those of another. It touches the disk only
/// once a method has parts.
class SavedWork final : public PartStore {
public:
    enum class Role : std::uint8_t {
        Owner,  ///< keeps other owners out, and clears what other runs have left
        Helper, ///< one of several processes that add parts to the work that an owner began
    };

    /// `folder` is where the run will appear.
    SavedWork(const QString& folder, Study study, Role role);
    /// An owner that has saved nothing leaves nothing.
    ~SavedWork() override;

    /// The seed of earlier work on the same study, if there is any.
    std::optional<std::uint64_t> seedToResume() const;
    /// Makes the place for a run's parts, unless it is there. Throws an Error.
    QDir open(std::uint64_t seed) const;
    bool isFinished(std::uint64_t seed, int part) const;

    QByteArray load(std::uint64_t seed, int part) const override;
    void save(std::uint64_t seed, int part, const QByteArray& bytes) const override;

private:
    QString prefix() const;
    QString pathOf(std::uint64_t seed, int part) const;

    QString m_folder;
    QDir m_work;
    Study m_study;
    Role m_role;
    mutable std::mutex m_mutex;
    mutable QString m_fingerprint;
    mutable std::optional<QLockFile> m_lock;
};

/// `execute`, for a run that will be written to `folder`. It takes up the work of an earlier attempt at the
/// same study, with that attempt's seed if the plan has none, and leaves its own if it does not finish.
Run executeResumably(Study study, const QString& folder, const Task& task = {},
                     decltype(Batch::takeFile) takeFile = {});

} // namespace semblance
