#pragma once

#include "core/edits/band.h"
#include "core/edits/edit_system.h"

namespace semblance {

/// A linear or mixed integer program to be minimized. Any number of threads may solve their own.
struct LinearProgram {
    struct Variable {
        double lower = -unlimited;
        double upper = unlimited;
        double cost = 0;
        bool integer = false;
    };
    struct Range {
        std::vector<Term> terms; ///< `Term::item` indexes the variables
        double lower = -unlimited;
        double upper = unlimited;
    };
    enum class Status : std::uint8_t { Solved, Infeasible, Unbounded, GaveUp };
    struct Solution {
        Status status = Status::GaveUp;
        std::vector<double> values;
        double cost = 0;
    };

    std::vector<Variable> variables;
    std::vector<Range> ranges;

    /// The effort is limited by counts of steps, never by the clock, so that results can be repeated.
    /// An integer program that reaches the limit gives the best point that it has found.
    Solution solve() const;
};

} // namespace semblance
