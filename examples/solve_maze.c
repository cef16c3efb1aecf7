/* Generates, solves and prints a maze through the public API.
 *
 *     cc solve_maze.c $(pkg-config --cflags --libs mazebench) */
#include <mazebench/generate.h>
#include <mazebench/io.h>
#include <mazebench/solve.h>

int main(void) {
    mb_maze maze;
    mb_solution solution = {0};
    mb_error error;
    mb_status status = mb_generate("kruskal:loops=0.1", 11, 31, 1, NULL, &maze, &error);
    if (status == MB_OK)
        status = mb_solve(mb_solver_find("bfs"), &maze, NULL, NULL, &solution, &error);
    if (status == MB_OK)
        status = mb_maze_write(stdout, &maze, MB_FORMAT_TEXT, &error);

    if (status != MB_OK)
        fprintf(stderr, "%s\n", error.message);
    else if (solution.found)
        printf("%zu moves: %s\n", solution.path.length, solution.path.moves);
    else
        puts("no path");
    mb_solution_free(&solution);
    mb_maze_free(&maze);
    return status != MB_OK;
}
