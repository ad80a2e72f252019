#pragma once

#include "core/formats/csv_layout.h"

namespace semblance::fuzz {

inline void require(bool holds, const char* promise) {
    if (!holds) {
        qFatal("broken: %s", promise);
    }
}

/// Data with the names that the seeds use.
inline const Table& sample() {
    static const Table table =
        readCsvText("id,type,months,a,b,c,w\n"
                    "1,full,12,5,2,3,1\n2,birth,3,0,0,0,2\n3,death,,7.5,,1,1\n4,,12,-1,4,9,3\n",
                    {"sample"}, {})
            .table;
    return table;
}

} // namespace semblance::fuzz
