#pragma once

#include "core/sensitivity/cross_table.h"

struct glp_prob;

namespace semblance {

/// A linear program over changes to the cells of a table that keep every sum. It is solved thousands of
/// times with small differences, so each solution starts from the last. Use it on one thread only.
class SumProgram {
public:
    /// Variable i, times `signs[i]`, changes the cell `cells[i]`. All start fixed at zero, at no cost.
    SumProgram(const CrossTable& table, std::span<const int> cells, std::span<const double> signs);
    SumProgram(const SumProgram&) = delete;
    SumProgram& operator=(const SumProgram&) = delete;
    ~SumProgram();

    /// `upper` may be infinite.
    void setBounds(int variable, double lower, double upper);
    void setCost(int variable, double cost);

    enum class Changed : std::uint8_t { Bounds, Costs };
    /// Minimizes. False if there is no least cost. Throws an Error if the solver fails.
    bool solve(Changed changed);
    double value(int variable) const;

private:
    glp_prob* m_program;
};

} // namespace semblance
