/* Detects a solver that caches its answers, and so does no search when a maze comes again.
 *
 * Such a solver's first solve of a maze is far slower than its second. Page faults and cold caches
 * slow any solver's first solve too, so each of the two tests here rules out those causes. */
#include "bench/runs/sweep/samples.h"

#include <math.h>

#define SPEEDUP_AFTER_NEAR_COPY 2.5
#define SPEEDUP_IN_LARGE_POOL 3.0
#define SPEEDUP_IN_SMALL_POOL 20.0 /* the branch predictor learns such a pool */
#define LEAST_SAVING_NS 1000.0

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
    known_maze mazes[1 + NEAR_COPY_SOLVES] = {samples->pool[0],
                                              make_near_copy(&samples->pool[0].maze)};
    for (size_t i = 2; i < COUNT_OF(mazes); i++)
        mazes[i] = mazes[1];
    bool is_quicker = true;
    for (int tries = 0; is_quicker && tries < TRIES; tries++) {
        trial plan = trial_for(samples, solver, PASS_TIMED, next_placement(samples), 0);
        plan.mazes = mazes;
        plan.maze_count = COUNT_OF(mazes);
        plan.warm_up_count = NEAR_COPY_SOLVES;
        plan.warm_ups_first = true;
        plan.repeats = REPEATS;
        reading_list result = run_trial(&plan);
        is_quicker = speedup_in(&result) > SPEEDUP_AFTER_NEAR_COPY;
        readings_free(&result);
    }
    mb_maze_free(&mazes[1].maze);
    return is_quicker;
}

/* Tests for caching from the timed rounds. This test catches a solver that would mistake the near
 * copy for the maze itself. */
static bool is_quicker_than_warm_up(const workload_samples *samples, const solver_samples *solver) {
    bool is_large =
        tiles_in(samples->workload->size) * (double)solver->row_count >= UNLEARNABLE_TILES &&
        solver->row_count > 1;
    double speedup = median_of(solver->repeat_speedups.items, solver->repeat_speedups.count);
    return speedup > (is_large ? SPEEDUP_IN_LARGE_POOL : SPEEDUP_IN_SMALL_POOL);
}

void find_remembering(workload_samples *samples, solver_samples *solver) {
    if (is_built_in(&solver->runnable->info) || is_program(&solver->runnable->info) ||
        solver->remembers)
        return;
    solver->remembers = is_quicker_than_warm_up(samples, solver) ||
                        is_quicker_than_after_near_copy(samples, solver);
}
