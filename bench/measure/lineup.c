#include "bench/measure/solver.h"

const bench_solver *find_label(const lineup *solvers, const char *label) {
    FOR_EACH (solver, solvers)
        if (same_text(solver->label, label))
            return solver;
    return NULL;
}

const char *unused_label(const char *name, const lineup *one, const lineup *other) {
    const char *label = name;
    for (int copy = 2; find_label(one, label) || find_label(other, label); copy++)
        label = intern_format("%s#%d", name, copy);
    return label;
}

void lineup_add(lineup *solvers, const bench_solver *solver) {
    if (solvers->count == MAX_SOLVERS)
        GIVE_UP("too many solvers: give at most %d", MAX_SOLVERS);
    if (!solvers->items)
        solvers->items = lasting(MAX_SOLVERS, sizeof *solvers->items);
    bench_solver added = *solver;
    added.label = unused_label(solver->label, solvers, solvers);
    solvers->items[solvers->count++] = added;
}
