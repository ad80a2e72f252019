#pragma once

#include "core/model/study.h"

namespace semblance {

/// A fictional data set with its rules and plan.
struct SampleInfo {
    QString name; ///< as `semblance-cli sample` takes it
    QString title;
    QString description;
    std::size_t records = 0; ///< at its usual size
};

/// The first is the one that the workbench opens on.
std::vector<SampleInfo> samples();

struct SampleOptions {
    std::size_t records = 0; ///< 0: the usual size
    std::uint64_t seed = 1;
};

struct Sample {
    Study study;
    Table truth; ///< the data before its errors and gaps; every record passes the rules
};

/// The same options give the same sample on any machine. Throws an Error for an unknown name.
Sample generateSample(const QString& name, const SampleOptions& options = {});

inline Study sampleStudy(const QString& name) {
    return generateSample(name).study;
}

} // namespace semblance
