#include "bench/measure/mazes.h"

#include "bench/support/clock.h"
#include "bench/support/interrupt.h"

#include <math.h>
#include <mazebench/generate.h>
#include <string.h>

#define QUICKLY_MADE_TILES 5e6

bool is_seeded(const char *family) {
    mb_family parsed;
    return mb_family_parse(family, &parsed, NULL) == MB_OK && parsed.seeded;
}

bool set_only_goal(mb_maze *maze, mb_tile goal, mb_error *error) {
    if (mb_maze_set_goals(maze, MB_GOALS_NONE, error) != MB_OK)
        return false;
    maze->tiles[goal] = MB_OPEN;
    return mb_maze_add_goal(maze, mb_row_of(maze, goal), mb_col_of(maze, goal), error) == MB_OK;
}

bool generate_known(const char *family, maze_size size, uint64_t seed, known_maze *out,
                    mb_error *error) {
    bool is_slow = tiles_in(size) > QUICKLY_MADE_TILES;
    if (is_slow)
        set_interrupts_fatal(true);
    bool ok = mb_generate(family, size.rows, size.cols, seed, NULL, &out->maze, error) == MB_OK &&
              find_shortest(out, error);
    if (is_slow)
        set_interrupts_fatal(false);
    if (!ok)
        mb_maze_free(&out->maze);
    return ok;
}

const char *file_label(const char *path) {
    if (strcmp(path, "-") == 0)
        return intern("standard input");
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

/* Two copies of the maze and its path, a queue or the distances, and a large frame on every tile.
 */
double bytes_for_a_solve(maze_size size) {
    return 8e6 + 128 * tiles_in(size);
}
