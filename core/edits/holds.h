#pragma once

#include "core/edits/expression.h"

namespace semblance {

template <typename Value>
bool holds(const Value& left, Comparison comparison, const Value& right) {
    switch (comparison) {
    case Comparison::Less:
        return left < right;
    case Comparison::AtMost:
        return left <= right;
    case Comparison::Equal:
        return left == right;
    case Comparison::Unequal:
        return left != right;
    case Comparison::AtLeast:
        return left >= right;
    case Comparison::Greater:
        break;
    }
    return left > right;
}

} // namespace semblance
