#include "core/sensitivity/sum_program.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <glpk.h>

#include <map>

namespace semblance {

SumProgram::SumProgram(const CrossTable& table, std::span<const int> cells, std::span<const double> signs)
    : m_program(glp_create_prob()) {
    // GLPK counts from 1, and refuses a program without rows or columns.
    glp_add_cols(m_program, static_cast<int>(cells.size()) + 1);
    glp_add_rows(m_program, 1);
    std::multimap<int, int> variablesOf;
    for (int variable = 0; variable < std::ssize(cells); ++variable) {
        variablesOf.emplace(cells[variable], variable);
    }
    for (const CrossTable::Sum& sum : table.sums) {
        std::vector<int> columns{0};
        std::vector<double> coefficients{0};
        const auto enter = [&](int cell, double sign) {
            for (auto [at, end] = variablesOf.equal_range(cell); at != end; ++at) {
                columns.push_back(at->second + 1);
                coefficients.push_back(sign * signs[at->second]);
            }
        };
        enter(sum.total, -1);
        std::ranges::for_each(sum.parts, [&](int part) { enter(part, 1); });
        if (columns.size() > 1) {
            const int row = glp_add_rows(m_program, 1);
            glp_set_row_bnds(m_program, row, GLP_FX, 0, 0);
            glp_set_mat_row(m_program, row, static_cast<int>(columns.size()) - 1, columns.data(),
                            coefficients.data());
        }
    }
}

SumProgram::~SumProgram() {
    // Frees the program, and the environment that GLPK would otherwise keep for this thread.
    glp_free_env();
}

void SumProgram::setBounds(int variable, double lower, double upper) {
    glp_set_col_bnds(m_program, variable + 1,
                     std::isinf(upper) ? GLP_LO
                     : lower == upper  ? GLP_FX
                                       : GLP_DB,
                     lower, upper);
}

void SumProgram::setCost(int variable, double cost) {
    glp_set_obj_coef(m_program, variable + 1, cost);
}

bool SumProgram::solve(Changed changed) {
    glp_smcp options;
    glp_init_smcp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.it_lim = 1'000'000;
    for (const int method : {changed == Changed::Bounds ? GLP_DUALP : GLP_PRIMAL, GLP_PRIMAL}) {
        options.meth = method;
        const int status = glp_simplex(m_program, &options) == 0 ? glp_get_status(m_program) : GLP_UNDEF;
        if (status == GLP_OPT || status == GLP_UNBND) {
            return status == GLP_OPT;
        }
        glp_std_basis(m_program);
    }
    throw Error(
        Tr::tr("The linear program of the table could not be solved. Try a table with fewer levels."));
}

double SumProgram::value(int variable) const {
    return glp_get_col_prim(m_program, variable + 1);
}

} // namespace semblance
