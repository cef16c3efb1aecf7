/* Set-up is what a solve costs when there is nothing to search: the pool's first maze, with its
 * start and its goals walled in. A goal at the start would not do, because a solver may notice that
 * before it allocates, or flood the whole maze all the same. */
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
    return mb_shortest_length(&walled->maze, &walled->shortest, error) == MB_OK;
}

/* bfs-fast crosses open ground before it sets up a search. Its set-up is no part of that time. */
static bool skips_setup(const entry *of, const reading *walled_in) {
    numbers heaps = {0};
    for (size_t i = 0; i < of->row_count; i++)
        numbers_add(&heaps, of->rows[i].metrics.heap_bytes);
    return walled_in->metrics.heap_bytes > 1.25 * take_median(&heaps);
}

static bool time_entry(sweep_point *point, entry *of, const known_maze *walled, mb_error *error) {
    trial plan = trial_for(point, of, PASS_COUNT, next_placement(point), 0);
    plan.mazes = walled;
    plan.maze_count = 1;
    reading counted;
    if (!run_once(&plan, &counted, NULL, error))
        return false;
    if (!is_finished(counted.status) || skips_setup(of, &counted))
        return true;
    plan.pass = PASS_TIMED;
    plan.repeats = SETUP_REPEATS;
    trial_result result;
    if (!run_trial(&plan, &result, error))
        return false;
    numbers times = {0};
    for (size_t i = 0; i < result.count && is_finished(last_reading(&result)->status); i++)
        if (result.readings[i].repeat > 0 && !result.readings[i].replaced)
            numbers_add(&times, result.readings[i].metrics.time_ns);
    of->setup_ns = take_median(&times);
    trial_result_free(&result);
    return true;
}

bool time_setup(sweep_point *point, mb_error *error) {
    if (!point->pool[0].maze.tiles)
        return true;
    known_maze walled;
    bool ok = make_walled_in(&point->pool[0].maze, &walled, error);
    for (size_t i = 0; ok && i < point->entry_count; i++)
        if (point->entries[i].warm.count > 0)
            ok = time_entry(point, &point->entries[i], &walled, error);
    mb_maze_free(&walled.maze);
    return ok;
}
