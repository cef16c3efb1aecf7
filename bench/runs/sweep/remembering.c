/* Noticing a solver that keeps its answers, and so does no search when a maze comes again.
 *
 * Its first solve of a maze is then far slower than its second. So is any solver's, by its page
 * faults and its cold caches, and the two tests here each rule those out in their own way. */
#include "bench/runs/sweep/point.h"

#include <math.h>

#define SPEEDUP_AFTER_LOOKALIKE 2.5
#define SPEEDUP_IN_LARGE_POOL 3.0
#define SPEEDUP_IN_SMALL_POOL 20.0 /* the branch predictor learns such a pool */
#define LEAST_SAVING_NS 1000.0

enum {
    LOOKALIKE_SOLVES = 3,
    REPEATS = 3,
    TRIES = 5
};

/* The same maze but for a corner tile, which in a generated maze no search reaches. */
static known_maze make_lookalike(const mb_maze *original) {
    mb_maze maze = duplicate_maze(original);
    mb_tile corner = mb_tile_at(&maze, maze.rows - 1, 0);
    if (maze.tiles[corner] == MB_WALL)
        maze.tiles[corner] = MB_OPEN;
    else if (maze.tiles[corner] == MB_OPEN && corner != maze.start)
        maze.tiles[corner] = MB_WALL;
    return (known_maze){.maze = maze, .shortest = SHORTEST_UNCHECKED};
}

/* The first solve's time over its repeats'. NaN if the trial failed. */
static double speedup_in(const reading_list *result) {
    if (!is_finished(last_reading(result)->status))
        return NAN;
    numbers repeats = {0};
    for (size_t i = 1; i < result->count; i++)
        APPEND(&repeats, result->items[i].metrics.time_ns);
    return (result->items[0].metrics.time_ns - LEAST_SAVING_NS) / take_median(&repeats);
}

/* A lookalike warms all that the maze will need, but is no answer to it. A solver that remembers
 * is quicker in every try, so the first in which it is not settles the matter. */
static bool is_quicker_than_after_lookalike(sweep_point *point, const solver_samples *solver) {
    known_maze mazes[1 + LOOKALIKE_SOLVES] = {point->pool[0], make_lookalike(&point->pool[0].maze)};
    for (size_t i = 2; i < COUNT_OF(mazes); i++)
        mazes[i] = mazes[1];
    bool is_quicker = true;
    for (int tries = 0; is_quicker && tries < TRIES; tries++) {
        trial plan = trial_for(point, solver, PASS_TIMED, next_placement(point), 0);
        plan.mazes = mazes;
        plan.maze_count = COUNT_OF(mazes);
        plan.warm_up_count = LOOKALIKE_SOLVES;
        plan.warm_ups_first = true;
        plan.repeats = REPEATS;
        reading_list result = run_trial(&plan);
        is_quicker = speedup_in(&result) > SPEEDUP_AFTER_LOOKALIKE;
        readings_free(&result);
    }
    mb_maze_free(&mazes[1].maze);
    return is_quicker;
}

/* For a solver that would take the lookalike for the maze itself. */
static bool is_quicker_than_warm_up(const sweep_point *point, const solver_samples *solver) {
    bool is_large =
        tiles_in(point->workload->size) * (double)solver->row_count >= UNLEARNABLE_TILES &&
        solver->row_count > 1;
    double speedup = median(solver->repeat_speedups.items, solver->repeat_speedups.count, 1);
    return speedup > (is_large ? SPEEDUP_IN_LARGE_POOL : SPEEDUP_IN_SMALL_POOL);
}

void find_remembering(sweep_point *point, solver_samples *solver) {
    if (is_built_in(&solver->about->info) || is_program(&solver->about->info) || solver->remembers)
        return;
    solver->remembers =
        is_quicker_than_warm_up(point, solver) || is_quicker_than_after_lookalike(point, solver);
}
