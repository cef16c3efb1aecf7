/* Finding a built-in solver, and deciding which mazes a solver can be given. */
#include "bench/measure/solver.h"

#include "bench/measure/program/input.h"
#include "bench/measure/trial.h"
#include "bench/support/redact.h"
#include "bench/support/units.h"

#include <string.h>

bool find_built_in(const char *name, bench_solver *solver) {
    for (size_t index = 0; mb_solver_at(index); index++) {
        const mb_solver *entry = mb_solver_at(index);
        if (strcmp(entry->name, name) != 0)
            continue;
        const solver_info info = {.kind = SOLVER_BUILT_IN,
                                  .label = intern(name),
                                  .name = intern(name),
                                  .flags = entry->flags};
        *solver = (bench_solver){.info = info,
                                 .own_name = info.name,
                                 .counts_steps = true,
                                 .run = run_in_worker,
                                 .built_in = index};
        return true;
    }
    return false;
}

maze_size within_max_size(const bench_solver *solver, maze_size size) {
    return solver->max_size.rows ? clamp_size(size, solver->max_size) : size;
}

bool takes_endpoints(const bench_solver *solver) {
    return !solver->input || (carries_start(solver->input) && carries_goal(solver->input));
}

const char *why_maze_is_refused(const bench_solver *solver, const mb_maze *maze) {
    if (!takes_size(solver, size_of(maze)))
        return intern_format("a maze of %ux%u is larger than --max-size %s", maze->rows, maze->cols,
                             show_size(solver->max_size.rows, solver->max_size.cols));
    return solver->input ? why_form_cannot_show(solver->input, maze) : NULL;
}
