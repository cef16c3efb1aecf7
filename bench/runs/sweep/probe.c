/* The first stage: each maze's answer, counters and memory readings. */
#include "bench/measure/process.h"
#include "bench/runs/sweep/point.h"
#include "bench/support/statistics.h"

#include <inttypes.h>
#include <math.h>

/* A slow solver stops taking mazes past this many steps. Steps, not time, so that a second run
 * takes the same mazes; where a solver counts none, its time stands in. */
#define STEP_ALLOWANCE 4e6
#define NS_A_STEP 30

static bool takes_maze(const point *at, const lane *runner, size_t index) {
    if (index < LEAST_FOR_INTERVAL)
        return true;
    return runner->taken == index && !runner->timed_out &&
           (at->plan->mazes || runner->probe_cost < STEP_ALLOWANCE);
}

static run_row *begin_row(const point *at, lane *runner) {
    run_row *row = &runner->rows[runner->taken];
    row_clear(&run_format, row);
    row->maze = at->what->maze;
    row->rows = at->what->size.rows;
    row->cols = at->what->size.cols;
    row->solver = runner->who.label;
    if (!at->what->file.tiles)
        row->seed = intern_format("%" PRIu64, at->plan->seed + runner->taken);
    runner->taken++;
    return row;
}

static bool count(point *at, lane *runner, run_row *row, const trial *plan, mb_error *error) {
    reading counted;
    const char *why;
    if (!run_once(plan, &counted, &why, error))
        return false;
    if (is_fault(counted.status))
        record_failure(at, runner, row, counted.status, why);
    if (is_finished(counted.status)) {
        row->steps = counted.steps;
        row->max_depth = counted.max_depth;
        row->heap_bytes = counted.heap_bytes;
        row->allocations = counted.allocations;
    }
    return true;
}

static bool probe(point *at, lane *runner, run_row *row, const known_maze *known, mb_error *error) {
    trial plan = trial_for(at, runner, TRIAL_COLD, known, 1);
    reading cold;
    const char *why;
    if (!run_once(&plan, &cold, &why, error))
        return false;
    if (known->shortest != MB_UNREACHABLE)
        row->shortest_length = (double)known->shortest;
    if (is_finished(cold.status)) {
        row->status = cold.status;
        row->length = cold.solution.found ? (double)cold.solution.path.length : NAN;
        row->cold_ns = cold.wall_ns;
        row->stack_bytes = cold.stack_bytes;
        row->peak_rss_bytes = cold.peak_rss_bytes;
        row->page_faults = cold.page_faults;
    } else {
        record_failure(at, runner, row, cold.status, why);
    }
    /* After an overflow too, to show how deep the search would have gone. */
    plan = counting_pass(&plan, &cold);
    bool counts = is_finished(cold.status) || cold.status == STATUS_STACK_OVERFLOW;
    if (counts && !count(at, runner, row, &plan, error))
        return false;
    double cost = isnan(row->steps) ? cold.wall_ns / NS_A_STEP : row->steps;
    runner->probe_cost += isnan(cost) ? STEP_ALLOWANCE : cost;
    return true;
}

static bool probe_maze(point *at, size_t index, mb_error *error) {
    known_maze *known = &at->pool[index];
    for (lane *runner = at->lanes; runner < at->lanes + at->plan->solvers.count; runner++) {
        if (!takes_maze(at, runner, index))
            continue;
        run_row *row = begin_row(at, runner);
        if (runner->timed_out)
            continue;
        if (!known->maze.tiles &&
            (!load_maze(at, index, error) ||
             mb_shortest_length(&known->maze, &known->shortest, error) != MB_OK))
            return false;
        keep_heap_lean();
        if (!probe(at, runner, row, known, error))
            return false;
        progress_advance(at->bar, 0);
    }
    mb_maze_free(&known->maze);
    return true;
}

bool probe_point(point *at, mb_error *error) {
    for (size_t index = 0; index < at->pool_size; index++)
        if (!probe_maze(at, index, error))
            return false;
    return true;
}
