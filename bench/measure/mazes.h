/* The mazes that solvers are measured on: their sizes, and their known shortest lengths. */
#ifndef BENCH_MEASURE_MAZES_H
#define BENCH_MEASURE_MAZES_H

#include "bench/support/support.h"

#include <mazebench/generate.h>
#include <mazebench/solve.h>

/* Marks a shortest length that is computed only if it is needed to verify a solver's answer. */
#define SHORTEST_UNCHECKED (-2)

/* A branch predictor cannot learn a search of this many tiles, or of this many steps. */
#define UNLEARNABLE_TILES 262144.0
#define UNLEARNABLE_STEPS 65536.0

enum {
    MAX_SIZES = 64
};

typedef struct {
    uint32_t rows, cols;
} maze_size;

/* The sizes are sorted by their number of tiles, smallest first. */
typedef struct {
    maze_size items[MAX_SIZES];
    size_t count;
} size_list;

typedef struct {
    mb_maze maze;
    int64_t shortest;
} known_maze;

/* A maze that the user gave with --file. */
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

/* Returns the size with its rows and its columns each cut down to a limit. */
static inline maze_size clamp_size(maze_size size, maze_size most) {
    return (maze_size){.rows = size.rows < most.rows ? size.rows : most.rows,
                       .cols = size.cols < most.cols ? size.cols : most.cols};
}

/* Returns a maze file's name for the results. A name that a spreadsheet could take for a formula or
 * a number, or that we could take for a family, gets "./" in front, and so still opens the file. */
const char *file_label(const char *path);

/* Returns the factor by which limits on time and steps are multiplied. The factor is 1 up to side
 * 2048, and grows in proportion to the number of tiles beyond that. */
double limit_scale(maze_size size);

/* Returns one second multiplied by limit_scale. */
int64_t default_timeout_ns(maze_size size);

/* Returns the most memory that making and solving a maze is likely to take, for run_in_parallel. */
double bytes_for_a_solve(maze_size size);

/* These functions wrap calls of the library, and throw if a call fails. The caller frees any maze
 * or path that is returned. A wall that becomes a goal is opened first. */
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
