#include "core/engine/samples/sample_secret.h"

#include "core/engine/samples.h"
#include "core/model/secret.h"

namespace semblance {

bool hasSampleSecret(const Study& study) {
    return std::ranges::any_of(samples(), [&](const SampleInfo& sample) {
        // The names alone are cheap, and tell nearly all real data from a sample.
        const auto made = [&](std::size_t records) { return generateSample(sample.name, {records}).study; };
        return study.dataName == sample.name + ".csv" && made(100).data.names() == study.data.names() &&
               secretOf(made(study.data.rowCount())) == secretOf(study);
    });
}

} // namespace semblance
