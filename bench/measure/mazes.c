/* Making and labelling the mazes that solvers are measured on, and scaling limits to their size. */
#include "bench/measure/mazes.h"

#include "bench/support/clock.h"
#include "bench/support/interrupt.h"
#include "bench/support/redact.h"

#include <math.h>
#include <mazebench/generate.h>
#include <string.h>

#define QUICKLY_MADE_TILES 5e6

mb_family family_named(const char *text) {
    mb_family family;
    check_status(mb_family_parse(text, &family, &last_error));
    return family;
}

mb_maze new_maze(uint32_t rows, uint32_t cols) {
    mb_maze maze;
    check_status(mb_maze_create(rows, cols, &maze, &last_error));
    return maze;
}

mb_maze duplicate_maze(const mb_maze *original) {
    mb_maze copy;
    check_status(mb_maze_copy(original, &copy, &last_error));
    return copy;
}

void set_goals(mb_maze *maze, mb_goal_rule rule) {
    check_status(mb_maze_set_goals(maze, rule, &last_error));
}

void add_goal(mb_maze *maze, mb_tile goal) {
    if (maze->tiles[goal] == MB_WALL)
        maze->tiles[goal] = MB_OPEN;
    check_status(mb_maze_add_goal(maze, mb_row_of(maze, goal), mb_col_of(maze, goal), &last_error));
}

void set_only_goal(mb_maze *maze, mb_tile goal) {
    set_goals(maze, MB_GOALS_NONE);
    add_goal(maze, goal);
}

known_maze with_shortest(mb_maze maze) {
    known_maze known = {.maze = maze};
    check_status(mb_shortest_length(&maze, &known.shortest, &last_error));
    return known;
}

mb_solution shortest_path(const mb_maze *maze) {
    mb_solution route;
    check_status(mb_solve(mb_solver_find("bfs"), maze, NULL, NULL, &route, &last_error));
    return route;
}

known_maze generate_known(const char *family, maze_size size, uint64_t seed) {
    bool is_slow = tiles_in(size) > QUICKLY_MADE_TILES;
    if (is_slow)
        set_interrupts_fatal(true);
    known_maze known;
    mb_status status =
        mb_generate(family, size.rows, size.cols, seed, NULL, &known.maze, &last_error);
    if (status == MB_OK)
        status = mb_shortest_length(&known.maze, &known.shortest, &last_error);
    if (is_slow)
        set_interrupts_fatal(false);
    check_status(status);
    return known;
}

const char *file_label(const char *path) {
    if (strcmp(path, "-") == 0)
        return intern("standard input");
    path = public_path(path);
    mb_family family;
    bool is_formula = strchr("=+-@\t\r\n ", *path);
    bool is_number = strspn(path, "0123456789.eE") == strlen(path);
    bool is_family = mb_family_parse(path, &family, NULL) == MB_OK;
    return intern_format("%s%s", is_formula || is_number || is_family ? "./" : "", path);
}

double limit_scale(maze_size size) {
    return fmax(1, tiles_in(size) / (2048.0 * 2048.0));
}

int64_t default_timeout_ns(maze_size size) {
    return (int64_t)(SECOND * limit_scale(size));
}

/* The estimate covers two copies of the maze and its path, a queue or an array of distances, and a
 * large stack frame for every tile. */
double bytes_for_a_solve(maze_size size) {
    const double process_bytes = 8e6;
    const double bytes_per_tile = 128;
    return process_bytes + bytes_per_tile * tiles_in(size);
}
