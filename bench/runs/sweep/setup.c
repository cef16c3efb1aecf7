/* Set-up is what a solve costs when there is nothing to search: the pool's first maze, with its
 * start and its goals walled in. A goal at the start would not do, because a solver may notice that
 * before it allocates, or flood the whole maze all the same.
 *
 * A whole process has its goal beside its start, and both walled in, so that it starts, reads the
 * maze and prints a path as it always does. */
#include "bench/runs/sweep/point.h"

enum {
    SETUP_REPEATS = 5
};

static void wall_in(mb_maze *maze, mb_tile tile) {
    for (const char *move = "URDL"; *move; move++) {
        mb_tile neighbour = tile + mb_offset(maze, *move);
        if (maze->tiles[neighbour] == MB_OPEN && neighbour != maze->start)
            maze->tiles[neighbour] = MB_WALL;
    }
}

static bool make_walled_in(const mb_maze *original, known_maze *walled, mb_error *error) {
    if (mb_maze_copy(original, &walled->maze, error) != MB_OK)
        return false;
    wall_in(&walled->maze, walled->maze.start);
    for (size_t i = 0; i < walled->maze.goal_count; i++)
        wall_in(&walled->maze, walled->maze.goals[i]);
    return find_shortest(walled, error);
}

/* MB_NO_TILE if the start has no open neighbour. */
static mb_tile beside_start(const mb_maze *maze) {
    for (const char *move = "URDL"; *move; move++)
        if (maze->tiles[maze->start + mb_offset(maze, *move)] != MB_WALL)
            return maze->start + mb_offset(maze, *move);
    return MB_NO_TILE;
}

static bool make_one_move(const mb_maze *original, known_maze *easy, mb_error *error) {
    mb_maze *maze = &easy->maze;
    mb_tile goal = beside_start(original);
    if (goal == MB_NO_TILE) /* it has nothing to search as it is */
        return make_walled_in(original, easy, error);
    if (mb_maze_copy(original, maze, error) != MB_OK || !set_only_goal(maze, goal, error))
        return false;
    wall_in(maze, maze->start);
    wall_in(maze, goal);
    easy->shortest = 1;
    return true;
}

/* bfs-fast crosses open ground before it sets up a search. Its set-up is no part of that time. */
static bool skips_setup(const solver_samples *solver, const reading *walled_in) {
    numbers heaps = {0};
    for (size_t i = 0; i < solver->row_count; i++)
        APPEND(&heaps, solver->rows[i].metrics.heap_bytes);
    return walled_in->metrics.heap_bytes > 1.25 * take_median(&heaps);
}

static bool time_solves(const trial *plan, double *median_ns, mb_error *error) {
    reading_list result;
    if (!run_trial(plan, &result, error))
        return false;
    numbers times = {0};
    for (size_t i = 0; i < result.count && is_finished(last_reading(&result)->status); i++) {
        const reading *timed = &result.items[i];
        if (timed->repeat > 0 || !plan->solver->warms_up)
            APPEND(&times, timed->metrics.time_ns);
    }
    *median_ns = take_median(&times);
    readings_free(&result);
    return true;
}

static bool time_in_process(sweep_point *point, solver_samples *solver, const known_maze *walled,
                            mb_error *error) {
    trial plan = trial_for(point, solver, PASS_COUNT, next_placement(point), 0);
    plan.mazes = walled;
    plan.maze_count = 1;
    reading counted;
    if (!run_once(&plan, &counted, error))
        return false;
    if (!is_finished(counted.status) || skips_setup(solver, &counted))
        return true;
    plan.pass = PASS_TIMED;
    plan.repeats = SETUP_REPEATS;
    return time_solves(&plan, &solver->setup_ns, error);
}

static bool time_whole_process(const sweep_point *point, solver_samples *solver, mb_error *error) {
    if (!takes_endpoints(solver->about))
        return true;
    known_maze easy = {0};
    trial plan = trial_for(point, solver, PASS_TIMED, (placement){0}, 0);
    plan.mazes = &easy;
    plan.maze_count = 1;
    plan.repeats = SETUP_REPEATS - 1;
    bool ok = make_one_move(&point->pool[0].maze, &easy, error) &&
              time_solves(&plan, &solver->setup_ns, error);
    mb_maze_free(&easy.maze);
    return ok;
}

bool time_setup(sweep_point *point, mb_error *error) {
    if (!point->pool[0].maze.tiles)
        return true;
    known_maze walled;
    bool ok = make_walled_in(&point->pool[0].maze, &walled, error);
    for (solver_samples *solver = point->solvers;
         ok && solver < point->solvers + point->solver_count; solver++) {
        if (solver->warm.count == 0 ||
            solver->about->answer == ANSWER_COMPONENTS) /* it searches all */
            continue;
        ok = !solver->about->warms_up ? time_whole_process(point, solver, error)
                                      : time_in_process(point, solver, &walled, error);
    }
    mb_maze_free(&walled.maze);
    return ok;
}
