#pragma once

#include "core/base/error.h"
#include "core/formats/table_file.h"
#include "core/release/review.h"
#include "core/release/two_files.h"

namespace semblance {

/// The policy does not allow a release. The message gives each reason on a line of its own.
class Refused : public Error {
public:
    explicit Refused(const Judgement& judgement);
};

/// The one way to write files for publication. Judges them against the ledger as it is now, enters them in
/// it, and then writes the folder, whole or not at all. Throws Refused, another Error, or Cancelled.
/// With `original` it is a two-file release, of which both folders are for their owner only.
Judgement release(const Assessment& assessment, const Review& review, const QString& folder,
                  const Task& task = {}, const std::optional<OriginalRelease>& original = {},
                  TableFormat format = TableFormat::Csv);

} // namespace semblance
