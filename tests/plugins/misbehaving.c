/* Solvers with one bad habit each. HABIT picks the one that a build exports. */
#include <mazebench/solver.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef VERSION
#define VERSION MB_SOLVER_INTERFACE
#endif
#define QUOTE(name) #name
#define NAME_OF(habit) QUOTE(habit)

mb_solve_fn solve_bfs_plain;

mb_outcome crashes(const mb_problem *problem, mb_path *path) {
    void *nothing = (void *)problem->trace; /* NULL, which the compiler cannot know */
    if (problem->maze.rows > 1)
        ((void (*)(void))((char *)nothing + 64))();
    return solve_bfs_plain(problem, path);
}

mb_outcome hangs(const mb_problem *problem, mb_path *path) {
    mb_outcome outcome = solve_bfs_plain(problem, path);
    while (path->length > 1)
        pause();
    return outcome;
}

mb_outcome exits(const mb_problem *problem, mb_path *path) {
    exit(0);
}

mb_outcome prints(const mb_problem *problem, mb_path *path) {
    puts("chatter");
    return solve_bfs_plain(problem, path);
}

mb_outcome babbles(const mb_problem *problem, mb_path *path) {
    return (mb_outcome)77;
}

mb_outcome hoards(const mb_problem *problem, mb_path *path) {
    char *volatile hoard = malloc(64 << 20);
    if (!hoard)
        return MB_OUT_OF_MEMORY;
    free(hoard);
    return solve_bfs_plain(problem, path);
}

/* Opens every wall, and then finds a path through what it has made. */
mb_outcome scribbles(const mb_problem *problem, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    for (uint32_t row = 0; row < maze->rows; row++)
        for (uint32_t col = 0; col < maze->cols; col++)
            maze->tiles[mb_tile_at(maze, row, col)] &= MB_GOAL;
    return solve_bfs_plain(problem, path);
}

/* Picks about one maze in a hundred, by a hash of its tiles. */
static int is_rare(const mb_maze *maze) {
    uint32_t hash = 0;
    for (size_t i = 0; i < mb_grid_size(maze); i++)
        hash = (hash + maze->tiles[i] + 1) * 2654435761U;
    return (hash >> 16) % 100 == 0;
}

mb_outcome gives_up_rarely(const mb_problem *problem, mb_path *path) {
    return is_rare(&problem->maze) ? MB_OUT_OF_MEMORY : solve_bfs_plain(problem, path);
}

mb_outcome errs_rarely(const mb_problem *problem, mb_path *path) {
    return is_rare(&problem->maze) ? MB_NO_PATH : solve_bfs_plain(problem, path);
}

MB_API const mb_solver mb_plugin = {VERSION, NAME_OF(HABIT), MB_SHORTEST, HABIT};
