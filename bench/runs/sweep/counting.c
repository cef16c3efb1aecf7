/* The counting stage: each first maze's answer, counters and memory readings, and the cold samples.
 *
 * Mazes are taken in sets of one for each layout. A set is made and counted side by side, and
 * solved cold with nothing else running. */
#include "bench/measure/measure.h"
#include "bench/runs/sweep/samples.h"
#include "bench/support/jobs.h"

#include <math.h>
#include <stdlib.h>

/* A slow solver takes no further set of mazes past this many steps. Steps, not time, so that every
 * machine takes the same mazes. */
#define STEP_BUDGET 1e7
#define STEPS_PER_TILE_ALLOWED 2 /* so that no linear search is called slow */

enum {
    COLD_SAMPLES = 2 * LAYOUT_COUNT /* for mazes that are too few to give them */
};

/* One solver on one maze. */
typedef struct {
    solver_samples *solver;
    size_t index; /* of the maze */
    trial plan;
    reading counted, cold;
    bool was_counted, was_solved;
} first_solve;

typedef struct {
    workload_samples *samples;
    size_t first; /* the index of its first maze */
    size_t round; /* after the first, it is only solved cold again */
    ARRAY_OF(first_solve) solves;
    /* A maze on which each solver's count was stopped. Those after it will probably be skipped. */
    _Atomic size_t stopped_at[MAX_SOLVERS];
} maze_set;

static bool is_within_step_budget(const workload_samples *samples, const solver_samples *solver) {
    if (is_program(&solver->runnable->info)) /* each maze costs a start-up, however small it is */
        return false;
    double linear =
        STEPS_PER_TILE_ALLOWED * tiles_in(samples->workload->size) * (double)solver->row_count;
    return solver->steps_taken < fmax(STEP_BUDGET, linear);
}

static size_t cold_rounds(const workload_samples *samples, const solver_samples *solver) {
    if (samples->first_count >= LAYOUT_COUNT || is_program(&solver->runnable->info))
        return 1;
    if (samples->plan->rounds)
        return samples->plan->rounds;
    return samples->first_count == 1 && solver->steps_taken < UNLEARNABLE_STEPS ? COLD_SAMPLES
                                                                                : LAYOUT_COUNT;
}

static bool takes_maze(const maze_set *set, const solver_samples *solver, size_t index) {
    const workload_samples *samples = set->samples;
    if (set->round > 0)
        return set->round < cold_rounds(samples, solver) && is_finished(solver->rows[index].status);
    if (set->first == 0)
        return true;
    bool is_still_in = solver->row_count == set->first && !solver->too_slow;
    return is_still_in && (samples->plan->mazes || is_within_step_budget(samples, solver));
}

static void record_cold(const maze_set *set, const first_solve *done) {
    sweep_row *row = &done->solver->rows[done->index];
    if (!is_finished(done->cold.status)) {
        record_failure(done->solver, row, done->cold.status, done->cold.why);
        return;
    }
    row->status = done->cold.status;
    add_sample(set->samples, done->solver, &done->plan, set->round, done->index, &done->cold);
}

static void plan_solves(maze_set *set, size_t index) {
    workload_samples *samples = set->samples;
    solver_samples *order[MAX_SOLVERS];
    shuffle_solvers(samples, order);
    placement place = set->round == 0 ? plain_placement() : next_placement(samples);
    for (size_t i = 0; i < samples->solver_count; i++) {
        trial plan = trial_for(samples, order[i], PASS_COLD, place, index + set->round);
        plan.mazes = &samples->first_mazes[index];
        plan.maze_count = 1;
        if (takes_maze(set, order[i], index))
            APPEND(&set->solves, (first_solve){.solver = order[i], .index = index, .plan = plan});
    }
}

static void load_one_maze(void *context, size_t offset) {
    maze_set *set = context;
    FOR_EACH (each, &set->solves)
        if (!each->solver->too_slow)
            load_maze(set->samples, set->first + offset);
}

static void count_before_solving(void *context, size_t number) {
    maze_set *set = context;
    first_solve *next = &set->solves.items[number];
    _Atomic size_t *stopped_at = &set->stopped_at[next->solver - set->samples->solvers];
    if (next->solver->too_slow || next->index > *stopped_at)
        return;
    next->counted = count_first(&next->plan);
    next->was_counted = true;
    if (is_too_slow(next->counted.status))
        *stopped_at = next->index;
}

static void solve_each_cold(maze_set *set) {
    FOR_EACH (next, &set->solves) {
        if (next->solver->too_slow)
            continue;
        if (!next->was_counted)
            next->counted = count_first(&next->plan);
        next->cold = solve_cold(&next->plan, &next->counted);
        retake_alone(&next->plan, &next->cold);
        next->was_solved = true;
        next->solver->too_slow = is_too_slow(next->cold.status);
        progress_advance(0);
    }
}

static void count_after_solving(void *context, size_t number) {
    first_solve *next = &((maze_set *)context)->solves.items[number];
    if (next->was_solved)
        count_last(&next->plan, COUNT_AFTER_OVERFLOW_TOO, &next->counted, &next->cold);
}

/* Every solver has a row for each maze of the first set, if only to say that it was skipped. */
static void record_solve(const maze_set *set, const first_solve *done) {
    solver_samples *solver = done->solver;
    if (!done->was_solved && done->index >= LAYOUT_COUNT)
        return;
    sweep_row *row = add_row(set->samples, solver, done->index);
    if (!done->was_solved)
        return;
    row->metrics = done->cold.metrics;
    record_cold(set, done);
    double steps = steps_in(row);
    solver->steps_taken += isnan(steps) ? STEP_BUDGET : steps;
}

static void count_set(workload_samples *samples, size_t first) {
    maze_set set = {.samples = samples, .first = first};
    size_t mazes = (size_t)fmin(LAYOUT_COUNT, (double)(samples->first_count - first));
    for (size_t i = 0; i < mazes; i++)
        plan_solves(&set, first + i);
    for (size_t i = 0; i < samples->solver_count; i++)
        set.stopped_at[i] = SIZE_MAX;
    double bytes = bytes_for_a_solve(samples->workload->size);
    run_in_parallel(load_one_maze, &set, mazes, bytes);
    run_in_parallel(count_before_solving, &set, set.solves.count, bytes);
    solve_each_cold(&set);
    run_in_parallel(count_after_solving, &set, set.solves.count, bytes);
    FOR_EACH (done, &set.solves)
        record_solve(&set, done);
    free(set.solves.items);
}

/* Returns whether any solver took part. */
static bool run_cold_round(workload_samples *samples, size_t round) {
    maze_set set = {.samples = samples, .round = round};
    for (size_t index = 0; index < samples->first_count; index++)
        plan_solves(&set, index);
    FOR_EACH (next, &set.solves) {
        next->cold = run_once(&next->plan);
        retake_alone(&next->plan, &next->cold);
        record_cold(&set, next);
    }
    free(set.solves.items);
    return set.solves.count > 0;
}

void run_counting_stage(workload_samples *samples) {
    for (size_t first = 0; first < samples->first_count; first += LAYOUT_COUNT)
        count_set(samples, first);
    size_t round = 1;
    while (run_cold_round(samples, round))
        round++;
}
