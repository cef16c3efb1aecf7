/* Times a solver's set-up, which is what a solve costs when there is nothing to search. The maze is
 * the workload's first, with its start and its goals walled in. A goal at the start would not do,
 * because a solver may notice that before it allocates, or flood the whole maze all the same.
 *
 * For a program, the goal is put beside the start and the pair is walled in, so that the program
 * starts, reads the maze and prints a path as it always does. */
#include "bench/runs/sweep/samples.h"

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

static known_maze with_nothing_to_search(const mb_maze *original, bool has_one_move) {
    mb_maze maze = duplicate_maze(original);
    for (const char *move = "URDL"; has_one_move && *move; move++)
        if (maze.tiles[maze.start + mb_offset(&maze, *move)] != MB_WALL) {
            set_only_goal(&maze, maze.start + mb_offset(&maze, *move));
            break;
        }
    wall_in(&maze, maze.start);
    for (size_t i = 0; i < maze.goal_count; i++)
        wall_in(&maze, maze.goals[i]);
    return with_shortest(maze);
}

/* Returns whether the solver's usual solve skips the set-up that the walled-in maze caused, judging
 * by its heap. For example, bfs-fast crosses open ground before it sets up a search. */
static bool skips_setup(const solver_samples *solver, const reading *walled_in) {
    numbers heaps = {0};
    for (size_t i = 0; i < solver->row_count; i++)
        APPEND(&heaps, solver->rows[i].metrics.heap_bytes);
    const double clearly_more = 1.25;
    return walled_in->metrics.heap_bytes > clearly_more * take_median(&heaps);
}

/* Returns the median time of several solves. Only a program's first solve is counted, because any
 * other solver's first solve is a warm-up. */
static double time_solves(trial plan) {
    plan.pass = PASS_TIMED;
    bool has_warm_up = !is_program(&plan.solver->info);
    plan.repeats = has_warm_up ? SETUP_REPEATS : SETUP_REPEATS - 1;
    reading_list result = run_trial(&plan);
    numbers times = {0};
    FOR_EACH (timed, &result)
        if (is_finished(last_reading(&result)->status) && (timed->repeat > 0 || !has_warm_up))
            APPEND(&times, timed->metrics.time_ns);
    readings_free(&result);
    return take_median(&times);
}

static bool has_setup_to_time(const solver_samples *solver, const trial *counting) {
    if (is_program(&solver->runnable->info))
        return takes_endpoints(solver->runnable);
    reading counted = run_once(counting);
    return is_finished(counted.status) && !skips_setup(solver, &counted);
}

void time_setup(workload_samples *samples, solver_samples *solver) {
    if (solver->runnable->info.answer == ANSWER_COMPONENTS) /* it searches the whole maze */
        return;
    bool is_process = is_program(&solver->runnable->info);
    known_maze easy = with_nothing_to_search(&samples->first_mazes[0].maze, is_process);
    trial plan = trial_for(samples, solver, PASS_COUNT,
                           is_process ? (placement){0} : next_placement(samples), 0);
    plan.mazes = &easy;
    plan.maze_count = 1;
    if (has_setup_to_time(solver, &plan))
        solver->setup_ns = time_solves(plan);
    mb_maze_free(&easy.maze);
}
