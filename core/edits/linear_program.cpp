#include "core/edits/linear_program.h"

#include <glpk.h>

#include <algorithm>
#include <csetjmp>

namespace semblance {
namespace {

using Status = LinearProgram::Status;

constexpr int mostPivots = 20'000;
constexpr int nodesToImprove = 100;
constexpr int nodesToFind = 1'000;

/// GLPK keeps one environment for each thread, and leaves it to the caller to free it.
struct Environment {
    ~Environment() { glp_free_env(); }
};

int boundType(double lower, double upper) {
    if (std::isinf(lower)) {
        return std::isinf(upper) ? GLP_FR : GLP_UP;
    }
    return std::isinf(upper) ? GLP_LO : lower == upper ? GLP_FX : GLP_DB;
}

/// In GLPK's layout, which counts from 1.
struct Matrix {
    std::vector<int> rows{0};
    std::vector<int> columns{0};
    std::vector<double> values{0};
};

void load(glp_prob* problem, const LinearProgram& program, const Matrix& matrix) {
    glp_add_cols(problem, static_cast<int>(program.variables.size()) + 1);
    glp_add_rows(problem, static_cast<int>(program.ranges.size()) + 1); // GLPK refuses an empty problem
    int index = 0;
    for (const auto& variable : program.variables) {
        glp_set_col_bnds(problem, ++index, boundType(variable.lower, variable.upper), variable.lower,
                         variable.upper);
        glp_set_obj_coef(problem, index, variable.cost);
        glp_set_col_kind(problem, index, variable.integer ? GLP_IV : GLP_CV);
    }
    index = 0;
    for (const auto& range : program.ranges) {
        glp_set_row_bnds(problem, ++index, boundType(range.lower, range.upper), range.lower, range.upper);
    }
    glp_load_matrix(problem, static_cast<int>(matrix.values.size()) - 1, matrix.rows.data(),
                    matrix.columns.data(), matrix.values.data());
}

Status relax(glp_prob* problem) {
    glp_smcp options;
    glp_init_smcp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.it_lim = mostPivots;
    options.tol_dj = 1e-10;
    // The dual method may stop at "no dual solution", which the primal one then explains.
    for (const int method : {GLP_DUALP, GLP_PRIMAL}) {
        options.meth = method;
        const int status = glp_simplex(problem, &options) == 0 ? glp_get_status(problem) : GLP_UNDEF;
        if (status == GLP_OPT || status == GLP_NOFEAS || status == GLP_UNBND) {
            return status == GLP_OPT      ? Status::Solved
                   : status == GLP_NOFEAS ? Status::Infeasible
                                          : Status::Unbounded;
        }
        glp_std_basis(problem);
    }
    return Status::GaveUp;
}

void limitNodes(glp_tree* tree, void* visited) {
    if (glp_ios_reason(tree) == GLP_IBRANCH) {
        const bool found = glp_mip_status(glp_ios_get_prob(tree)) == GLP_FEAS;
        if (++*static_cast<int*>(visited) > (found ? nodesToImprove : nodesToFind)) {
            glp_ios_terminate(tree);
        }
    }
}

Status branch(glp_prob* problem) {
    int visited = 0;
    glp_iocp options;
    glp_init_iocp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.cb_func = limitNodes;
    options.cb_info = &visited;
    options.tol_int = 1e-7;
    glp_intopt(problem, &options);
    const int status = glp_mip_status(problem);
    return status == GLP_OPT || status == GLP_FEAS ? Status::Solved
           : status == GLP_NOFEAS                  ? Status::Infeasible
                                                   : Status::GaveUp;
}

[[gnu::noinline]] void run(const LinearProgram& program, const Matrix& matrix,
                           LinearProgram::Solution& solution) {
    glp_prob* problem = glp_create_prob();
    load(problem, program, matrix);
    const bool integer = glp_get_num_int(problem) > 0;
    glp_scale_prob(problem, GLP_SF_GM | GLP_SF_EQ | GLP_SF_2N | GLP_SF_SKIP);
    solution.status = relax(problem);
    if (integer && solution.status == Status::Solved) {
        solution.status = branch(problem);
    }
    int index = 0;
    for (double& value : solution.values) {
        value = integer ? glp_mip_col_val(problem, ++index) : glp_get_col_prim(problem, ++index);
    }
    solution.cost = integer ? glp_mip_obj_val(problem) : glp_get_obj_val(problem);
    glp_delete_prob(problem);
}

/// When its arithmetic breaks down GLPK aborts the process, unless its hook jumps out. Nothing between here
/// and the jump has a destructor.
bool runGuarded(const LinearProgram& program, const Matrix& matrix, LinearProgram::Solution& solution) {
    thread_local const Environment environment;
    std::jmp_buf escape;
    if (setjmp(escape) != 0) {
        glp_free_env();
        return false;
    }
    glp_term_hook([](void*, const char*) { return 1; }, nullptr);
    glp_error_hook([](void* target) { std::longjmp(*static_cast<std::jmp_buf*>(target), 1); }, &escape);
    run(program, matrix, solution);
    glp_error_hook(nullptr, nullptr);
    return true;
}

} // namespace

LinearProgram::Solution LinearProgram::solve() const {
    const auto isEmpty = [](const auto& limits) { return limits.lower > limits.upper; };
    if (std::ranges::any_of(variables, isEmpty) || std::ranges::any_of(ranges, isEmpty)) {
        return {Status::Infeasible};
    }
    Matrix matrix;
    for (int row = 0; row < std::ssize(ranges); ++row) {
        for (const Term& term : ranges[row].terms) {
            matrix.rows.push_back(row + 1);
            matrix.columns.push_back(term.item + 1);
            matrix.values.push_back(term.coefficient);
        }
    }
    Solution solution{Status::GaveUp, std::vector<double>(variables.size())};
    return runGuarded(*this, matrix, solution) ? solution : Solution{};
}

} // namespace semblance
