/* Detects a solver that caches its answers, and so does no search when a maze comes again.
 *
 * Such a solver's first solve of a maze is far slower than its second. Page faults and cold caches
 * slow any solver's first solve too, so each of the two tests here rules out those causes. */
#include "bench/runs/sweep/samples.h"

#include <math.h>
#include <stdlib.h>

#define SPEEDUP_AFTER_NEAR_COPY 2.5
#define SPEEDUP_ON_MANY_MAZES 3.0
#define SPEEDUP_ON_FEW_MAZES 20.0 /* the branch predictor learns them */
#define LEAST_SAVING_NS 1000.0
#define SLOWEST_PAGE_FAULT_NS 10000.0
#define MOST_TILES 16e6

enum {
    NEAR_COPY_SOLVES = 3,
    REPEATS = 3,
    TRIES = 5
};

/* Returns a copy of the maze that differs in a corner tile, which no search reaches in a generated
 * maze. */
static known_maze make_near_copy(const mb_maze *original) {
    mb_maze maze = duplicate_maze(original);
    mb_tile corner = mb_tile_at(&maze, maze.rows - 1, 0);
    if (maze.tiles[corner] == MB_WALL)
        maze.tiles[corner] = MB_OPEN;
    else if (maze.tiles[corner] == MB_OPEN && corner != maze.start)
        maze.tiles[corner] = MB_WALL;
    return (known_maze){.maze = maze, .shortest = SHORTEST_UNCHECKED};
}

/* Returns the first solve's time divided by the median of its repeats, or NaN if the trial failed.
 */
static double speedup_in(const reading_list *result) {
    if (!is_finished(last_reading(result)->status))
        return NAN;
    numbers repeats = {0};
    for (size_t i = 1; i < result->count; i++)
        APPEND(&repeats, result->items[i].metrics.time_ns);
    return (result->items[0].metrics.time_ns - LEAST_SAVING_NS) / take_median(&repeats);
}

/* Tests for caching after a warm-up on a near copy, which warms all that the maze needs but gives
 * the solver no answer to cache for it. A caching solver's repeats are quicker in every try, so one
 * try without a speed-up ends the test. */
static bool is_quicker_than_after_near_copy(workload_samples *samples,
                                            const solver_samples *solver) {
    known_maze mazes[1 + NEAR_COPY_SOLVES] = {samples->first_mazes[0],
                                              make_near_copy(&samples->first_mazes[0].maze)};
    for (size_t i = 2; i < COUNT_OF(mazes); i++)
        mazes[i] = mazes[1];
    bool is_quicker = true;
    for (int tries = 0; is_quicker && tries < TRIES; tries++) {
        trial plan = trial_for(samples, solver, PASS_TIMED, next_placement(samples), 0);
        plan.mazes = mazes;
        plan.maze_count = COUNT_OF(mazes);
        plan.warm_up_count = NEAR_COPY_SOLVES;
        plan.repeats = REPEATS;
        reading_list result = run_trial(&plan);
        is_quicker = speedup_in(&result) > SPEEDUP_AFTER_NEAR_COPY;
        readings_free(&result);
    }
    mb_maze_free(&mazes[1].maze);
    return is_quicker;
}

/* Returns the median of a maze's first time, divided by its second time. The first time
 * is without its page faults, and without any time off the processor. */
static double speedup_of_second_solves(const trial *plan) {
    reading_list result = run_trial(plan);
    numbers speedups = {0};
    FOR_EACH (second, &result) {
        if (second->repeat == 0 || !is_finished(second->status))
            continue;
        const reading *first = &result.items[second->maze];
        double faults_ns = first->metrics.page_faults * SLOWEST_PAGE_FAULT_NS;
        double lost_ns = first->disturbed ? first->metrics.time_ns - first->metrics.cpu_ns : 0;
        APPEND(&speedups, (first->metrics.time_ns - faults_ns - lost_ns) / second->metrics.time_ns);
    }
    readings_free(&result);
    return take_median(&speedups);
}

/* Tests for caching by solving some mazes and then solving them again, if possible too many for the
 * branch predictor. This test catches a solver that would mistake the near copy for the maze. */
static bool is_quicker_the_second_time(workload_samples *samples, const solver_samples *solver) {
    ARRAY_OF(known_maze) mazes = {0};
    double tiles = 0;
    double steps = 0;
    for (size_t i = 0; i < solver->row_count && tiles < MOST_TILES; i++) {
        bool has_enough = tiles >= UNLEARNABLE_TILES && steps >= UNLEARNABLE_STEPS;
        if ((has_enough && mazes.count > 1) || !is_finished(solver->rows[i].status))
            continue;
        APPEND(&mazes, samples->first_mazes[i]);
        tiles += tiles_in(samples->workload->size);
        steps += steps_in(&solver->rows[i]);
    }
    bool are_many = tiles >= UNLEARNABLE_TILES && mazes.count > 1;
    double least_speedup = are_many ? SPEEDUP_ON_MANY_MAZES : SPEEDUP_ON_FEW_MAZES;
    bool is_quicker = mazes.count > 0;
    for (int tries = 0; is_quicker && tries < TRIES; tries++) {
        trial plan = trial_for(samples, solver, PASS_TIMED, next_placement(samples), 0);
        plan.mazes = mazes.items;
        plan.maze_count = mazes.count;
        plan.repeats = 1;
        is_quicker = speedup_of_second_solves(&plan) > least_speedup;
    }
    free(mazes.items);
    return is_quicker;
}

void find_remembering(workload_samples *samples, solver_samples *solver) {
    if (is_built_in(&solver->runnable->info) || is_program(&solver->runnable->info) ||
        solver->remembers)
        return;
    solver->remembers = is_quicker_the_second_time(samples, solver) ||
                        is_quicker_than_after_near_copy(samples, solver);
}
