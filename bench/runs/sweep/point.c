#include "bench/runs/sweep/point.h"

#include "bench/support/statistics.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/generate.h>
#include <stdlib.h>

enum {
    LARGEST_POOL = 1024,
    MOST_ROUNDS = 40
};

static size_t pool_size(const sweep_plan *plan, const subject *what) {
    if (!what->seeded)
        return 1;
    if (plan->mazes)
        return plan->mazes;
    return (size_t)fmin(fmax(ceil(POOL_TILES / tiles_in(what->size)), LEAST_FOR_INTERVAL),
                        LARGEST_POOL);
}

point point_create(const sweep_plan *plan, const subject *what, executor machine, progress *bar) {
    point at = {plan,
                what,
                machine,
                plan->limits,
                pool_size(plan, what),
                plan->rounds ? plan->rounds : MOST_ROUNDS,
                .bar = bar};
    if (!at.limits.timeout_ns)
        at.limits.timeout_ns = default_timeout_ns(what->size.rows, what->size.cols);
    at.pool = zeroed(at.pool_size, sizeof *at.pool);
    for (size_t i = 0; i < plan->solvers.count; i++)
        at.lanes[i] = (lane){.who = plan->solvers.items[i],
                             .rows = zeroed(at.pool_size, sizeof(run_row)),
                             .setup_ns = NAN};
    return at;
}

void point_free(point *at) {
    for (size_t i = 0; i < at->pool_size; i++)
        mb_maze_free(&at->pool[i].maze);
    free(at->pool);
    for (lane *runner = at->lanes; runner < at->lanes + at->plan->solvers.count; runner++) {
        free(runner->rows);
        free(runner->wall_ns);
        free(runner->cpu_ns);
        free(runner->calibration_ns);
    }
}

bool load_maze(point *at, size_t index, mb_error *error) {
    const subject *what = at->what;
    mb_maze *maze = &at->pool[index].maze;
    if (!what->file.tiles)
        return mb_generate(what->maze, what->size.rows, what->size.cols, at->plan->seed + index,
                           NULL, maze, error) == MB_OK;
    return mb_maze_copy(&what->file, maze, error) == MB_OK;
}

trial trial_for(const point *at, const lane *runner, trial_kind kind, const known_maze *mazes,
                size_t count) {
    return (trial){kind, runner->who.solver, at->plan->order, at->limits, mazes, count};
}

void record_failure(point *at, lane *runner, run_row *row, run_status status, const char *why) {
    bool told = false;
    for (size_t i = 0; i < runner->taken; i++)
        told |= runner->rows[i].status == status;
    if (is_fault(status) && !told) {
        progress_clear(at->bar);
        fprintf(stderr, "mazebench: %s: %s on %s, size %s%s%s: %s\n", status_name(status),
                row->solver, row->maze, show_size(row->rows, row->cols),
                *row->seed ? ", seed " : "", row->seed, why);
    }
    runner->timed_out |= status == STATUS_TIMEOUT;
    row->status = status;
    row->cold_ns = NAN;
}
