/* The first stage: each maze's answer, counters and memory readings, and the cold samples. */
#include "bench/measure/measure.h"
#include "bench/runs/sweep/point.h"

#include <inttypes.h>
#include <math.h>

/* A slow solver takes no further set of mazes past this many steps. Steps, not time, so that every
 * machine takes the same mazes. */
#define STEP_ALLOWANCE 1e7
#define STEPS_PER_TILE_ALLOWED 2 /* so that no linear search is called slow */

enum {
    COLD_SAMPLES = 2 * LAYOUT_COUNT /* for a pool that is too small to give them */
};

static bool has_allowance(const sweep_point *point, const solver_samples *solver) {
    if (!solver->about->warms_up) /* each maze costs a start-up, however small it is */
        return false;
    double linear =
        STEPS_PER_TILE_ALLOWED * tiles_in(point->subject->size) * (double)solver->row_count;
    return solver->steps_taken < fmax(STEP_ALLOWANCE, linear);
}

/* Mazes are taken in sets of one for each layout. */
static bool takes_maze(const sweep_point *point, const solver_samples *solver, size_t index) {
    if (index < LAYOUT_COUNT)
        return true;
    if (solver->row_count < index || solver->too_slow)
        return false;
    return index % LAYOUT_COUNT != 0 || point->plan->mazes || has_allowance(point, solver);
}

static sweep_row *begin_row(const sweep_point *point, solver_samples *solver) {
    sweep_row *row = &solver->rows[solver->row_count];
    row_clear(&runs_format, row);
    row->maze = point->subject->maze;
    row->rows = point->subject->size.rows;
    row->cols = point->subject->size.cols;
    row->solver = solver->about->label;
    if (!point->subject->file.tiles)
        row->seed = intern_format("%" PRIu64, seed_at(point, solver->row_count));
    solver->row_count++;
    return row;
}

static void add_cold_sample(solver_samples *solver, const trial *plan, size_t round, size_t index,
                            const reading *cold) {
    add_sample(&solver->cold, (sample){.round = round,
                                       .maze = index,
                                       .layout = plan->place.build,
                                       .time_ns = cold->metrics.cold_ns,
                                       .cpu_ns = cold->metrics.cpu_ns,
                                       .disturbed = cold->disturbed});
}

static bool probe(sweep_point *point, solver_samples *solver, size_t index, placement place,
                  mb_error *error) {
    sweep_row *row = begin_row(point, solver);
    if (solver->too_slow)
        return true;
    if (!load_maze(point, index, error))
        return false;
    trial plan = trial_for(point, solver, PASS_COLD, place, index);
    plan.mazes = &point->pool[index];
    plan.maze_count = 1;
    reading cold;
    if (!measure_maze(&plan, COUNT_AFTER_OVERFLOW_TOO, &cold, error) ||
        !retake_alone(&plan, &cold, error))
        return false;
    row->metrics = cold.metrics;
    if (is_finished(cold.status)) {
        add_cold_sample(solver, &plan, 0, index, &cold);
        row->status = cold.status;
    } else {
        record_failure(point, solver, row, cold.status, cold.why);
    }
    double steps = steps_in(row);
    solver->steps_taken += isnan(steps) ? STEP_ALLOWANCE : steps;
    return true;
}

static bool probe_maze(sweep_point *point, size_t index, mb_error *error) {
    solver_samples *order[MAX_SOLVERS];
    shuffle_solvers(point, order);
    /* No offsets: this solve decides whether the stack overflows, and how much memory is touched.
     */
    placement place = {.pinned = true, .cpu = next_placement(point).cpu};
    for (size_t i = 0; i < point->solver_count; i++) {
        if (takes_maze(point, order[i], index) && !probe(point, order[i], index, place, error))
            return false;
        progress_advance(point->bar, 0);
    }
    return true;
}

static bool solve_cold(sweep_point *point, solver_samples *solver, size_t round, size_t index,
                       placement place, mb_error *error) {
    trial plan = trial_for(point, solver, PASS_COLD, place, index + round);
    plan.mazes = &point->pool[index];
    plan.maze_count = 1;
    reading cold;
    if (!run_once(&plan, &cold, error) || !retake_alone(&plan, &cold, error))
        return false;
    if (is_finished(cold.status))
        add_cold_sample(solver, &plan, round, index, &cold);
    else
        record_failure(point, solver, &solver->rows[index], cold.status, cold.why);
    return true;
}

static size_t cold_rounds(const sweep_point *point, const solver_samples *solver) {
    if (point->pool_size >= LAYOUT_COUNT || !solver->about->warms_up)
        return 1;
    if (point->plan->rounds)
        return point->plan->rounds;
    return point->pool_size == 1 && solver->steps_taken * (double)COLD_SAMPLES < STEP_ALLOWANCE
               ? COLD_SAMPLES
               : LAYOUT_COUNT;
}

/* Sets `any` if some solver took part. */
static bool run_cold_round(sweep_point *point, size_t round, bool *any, mb_error *error) {
    *any = false;
    for (size_t index = 0; index < point->pool_size; index++) {
        solver_samples *order[MAX_SOLVERS];
        shuffle_solvers(point, order);
        placement place = next_placement(point);
        for (size_t i = 0; i < point->solver_count; i++) {
            solver_samples *solver = order[i];
            if (round >= cold_rounds(point, solver) || !is_finished(solver->rows[index].status))
                continue;
            *any = true;
            if (!solve_cold(point, solver, round, index, place, error))
                return false;
        }
    }
    return true;
}

bool probe_point(sweep_point *point, mb_error *error) {
    for (size_t index = 0; index < point->pool_size; index++)
        if (!probe_maze(point, index, error))
            return false;
    bool any = true;
    for (size_t round = 1; any; round++)
        if (!run_cold_round(point, round, &any, error))
            return false;
    return true;
}
