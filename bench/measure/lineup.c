#include "bench/measure/lineup.h"

bool lineup_add(lineup *solvers, const contender *solver, mb_error *error) {
    if (solvers->count == MAX_CONTENDERS)
        return REFUSE(error, "too many solvers: give at most %d", MAX_CONTENDERS);
    size_t copy = 1;
    for (size_t i = 0; i < solvers->count; i++)
        if (same_text(solvers->items[i].name, solver->name))
            copy++;
    contender *added = &solvers->items[solvers->count++];
    *added = *solver;
    added->label = copy > 1 ? intern_format("%s#%zu", solver->name, copy) : solver->name;
    return true;
}
