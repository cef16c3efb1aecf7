/* The solvers of one command, each under a label of its own. */
#include "bench/measure/solver.h"

const bench_solver *find_solver(const solver_list *solvers, const char *label) {
    FOR_EACH (solver, solvers)
        if (same_text(solver->info.label, label))
            return solver;
    return NULL;
}

solver_info_list info_of_all(const solver_list *solvers) {
    solver_info_list all = {0};
    FOR_EACH (solver, solvers)
        APPEND(&all, solver->info);
    return all;
}

const char *label_not_in(const char *name, const solver_list *one, const solver_list *other) {
    strings taken = {0};
    FOR_EACH (solver, one)
        APPEND(&taken, solver->info.label);
    FOR_EACH (solver, other)
        APPEND(&taken, solver->info.label);
    return unused_label(name, &taken);
}

void add_solver(solver_list *solvers, const bench_solver *solver) {
    if (solvers->count == MAX_SOLVERS)
        THROW("too many solvers: give at most %d", MAX_SOLVERS);
    bench_solver added = *solver;
    added.info.label = label_not_in(solver->info.label, solvers, solvers);
    APPEND(solvers, added);
}
