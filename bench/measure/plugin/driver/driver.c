/* The main function of a plug-in's sanitized build. It solves each maze, and ignores the answers.
 *
 * AddressSanitizer needs a malloc of its own, and so cannot live in our workers. The program
 * carries this file as text and compiles it with the user's source, so the file must be both C and
 * C++. It calls few library functions, because the user's file may reuse their names. */
#include "driver.h"

#include <mazebench/solver.h>
#include <stdlib.h>
#include <string.h>
#include <sys/shm.h>
#include <sys/time.h>

/* Each array gets a block of exactly its size, so that the sanitizer sees any access outside it. */
static void *copy_of(const void *bytes, size_t size) {
    void *copy = malloc(size);
    return size ? memcpy(copy, bytes, size) : copy;
}

static mb_problem make_problem(const driver_request *request, mb_maze clean) {
    mb_problem problem;
    memset(&problem, 0, sizeof problem);
    mb_maze *maze = &problem.maze;
    *maze = clean;
    maze->tiles = (uint8_t *)copy_of(clean.tiles, mb_grid_size(maze));
    maze->goals = (mb_tile *)copy_of(clean.goals, maze->goal_count * sizeof(mb_tile));
    const char *own_order = mb_plugin.order ? mb_plugin.order : "URDL";
    memcpy(problem.order, *request->order ? request->order : own_order, sizeof problem.order);
    for (int i = 0; i < 4; i++)
        problem.offset[i] = mb_offset(maze, problem.order[i]);
    return problem;
}

static void set_alarm(uint64_t microseconds) {
    struct itimerval timer;
    memset(&timer, 0, sizeof timer);
    timer.it_value.tv_sec = (long)(microseconds / 1000000);
    timer.it_value.tv_usec = (long)(microseconds % 1000000);
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* Calls the solver and then reads the path, so that the sanitizer sees a path that is shorter than
 * its stated length or is already freed. */
static void call_solver(mb_solve_fn *solve, mb_problem problem) {
    mb_path path = {NULL, 0};
    if (solve(&problem, &path) == MB_FOUND && path.moves)
        free(copy_of(path.moves, path.length));
    free(path.moves);
}

static void solve_maze(const driver_request *request, mb_maze clean) {
    mb_problem problem = make_problem(request, clean);
    set_alarm(request->timeout_us);
    if (mb_plugin.prepare)
        problem.prepared = mb_plugin.prepare(&problem);
    memcpy(problem.maze.tiles, clean.tiles, mb_grid_size(&problem.maze));
    if (problem.prepared || !mb_plugin.prepare)
        call_solver(mb_plugin.solve, problem);
    if (problem.prepared && mb_plugin.release)
        mb_plugin.release(problem.prepared);
    free(problem.maze.tiles);
    free(problem.maze.goals);
}

/* The linker's --wrap=main starts the program here, so the user's file may keep its own main. */
#ifdef __cplusplus
extern "C"
#endif
    int
    run_driver(int argc, char **argv) __asm__("__wrap_main");

int run_driver(int argc, char **argv) {
    void *block = shmat(argc == 2 ? (int)strtol(argv[1], NULL, 10) : -1, NULL, 0);
    if ((intptr_t)block == -1)
        return EXIT_FAILURE;
    driver_request *request = (driver_request *)block;
    request->started = 1;
    packed_maze *mazes = (packed_maze *)(request + 1);
    for (uint64_t repeat = 0; repeat <= request->repeats; repeat++)
        for (uint64_t index = 0; index < request->maze_count; index++) {
            request->maze = index;
            request->repeat = repeat;
            solve_maze(request, unpack_maze(mazes, index));
        }
    request->finished = 1;
    return EXIT_SUCCESS;
}
