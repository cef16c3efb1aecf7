/* Mazes to measure on: their sizes, and the answer that a solver is held to. */
#ifndef BENCH_MEASURE_MAZES_H
#define BENCH_MEASURE_MAZES_H

#include "bench/support/support.h"

#include <mazebench/generate.h>
#include <mazebench/solve.h>

#define SHORTEST_UNCHECKED (-2) /* found only if a user's solver makes a claim that needs it */

/* So many tiles, or so many steps, are too many for a branch predictor to learn. */
#define UNLEARNABLE_TILES 262144.0
#define UNLEARNABLE_STEPS 65536.0

enum {
    MAX_SIZES = 64
};

typedef struct {
    uint32_t rows, cols;
} maze_size;

/* In order of growing tiles. */
typedef struct {
    maze_size items[MAX_SIZES];
    size_t count;
} size_list;

typedef struct {
    mb_maze maze;
    int64_t shortest;
} known_maze;

/* The maze of a --file. */
typedef struct {
    const char *label;
    known_maze known;
} users_maze;

typedef PERMANENT_ARRAY_OF(users_maze) users_mazes;

static inline double tiles_in(maze_size size) {
    return (double)size.rows * size.cols;
}

static inline bool same_size(maze_size one, maze_size other) {
    return one.rows == other.rows && one.cols == other.cols;
}

static inline maze_size size_of(const mb_maze *maze) {
    return (maze_size){.rows = maze->rows, .cols = maze->cols};
}

static inline maze_size cut_to(maze_size size, maze_size most) {
    return (maze_size){.rows = size.rows < most.rows ? size.rows : most.rows,
                       .cols = size.cols < most.cols ? size.cols : most.cols};
}

/* A maze file's name in results. "./" keeps a spreadsheet from taking it for a formula or a number,
 * and us from taking it for a family, and it is still the file's path. */
const char *file_label(const char *path);

/* What limits on time and steps are multiplied by: 1 up to side 2048, and in proportion to the
 * tiles beyond. */
double limit_scale(maze_size size);

/* One second, times that. */
int64_t default_timeout_ns(maze_size size);

/* The most memory that making a maze and solving it is likely to take, for run_in_parallel. */
double bytes_for_a_solve(maze_size size);

/* The library's calls, for a caller that would give up if they failed. The caller frees a maze or a
 * path that it gets. A tile that becomes a goal is opened first. */
mb_family family_named(const char *text);
mb_maze new_maze(uint32_t rows, uint32_t cols);
mb_maze duplicate_maze(const mb_maze *original);
void set_goals(mb_maze *maze, mb_goal_rule rule);
void add_goal(mb_maze *maze, mb_tile goal);
void set_only_goal(mb_maze *maze, mb_tile goal);
known_maze with_shortest(mb_maze maze);
known_maze generate_known(const char *family, maze_size size, uint64_t seed);
mb_solution shortest_path(const mb_maze *maze);

#endif
