#include "core/methods/method.h"

#include "core/methods/edit_synthesis/edit_synthesis.h"

#include <array>

namespace semblance {

std::span<const Method* const> methods() {
    static const edit_synthesis::EditSynthesis editSynthesis;
    static const std::array<const Method*, 1> all{&editSynthesis};
    return all;
}

} // namespace semblance
