#pragma once

#include "core/methods/edit_synthesis/model.h"
#include "core/methods/edit_synthesis/pool_builder.h"
#include "tests/core/methods/fixtures.h"

namespace semblance::test {

/// Of a study with one cell, with one component.
inline edit_synthesis::Model modelOf(const Study& study, Random& random) {
    using namespace edit_synthesis;
    const Problem problem = prepare(study);
    const std::vector<std::size_t> cells{0};
    return startModel(buildPool(Frame(problem), cells, random, {}), 1, random, [](Row) { return QString(); },
                      {});
}

} // namespace semblance::test
