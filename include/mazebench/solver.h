/* The solver interface, shared by built-in solvers and plug-ins.
 *
 * A plug-in includes this header alone, defines `mb_plugin` and links against nothing:
 *
 *     mazebench check --plugin mine.c */
#ifndef MAZEBENCH_SOLVER_H
#define MAZEBENCH_SOLVER_H

#include <mazebench/maze.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MB_SOLVER_INTERFACE 1

/* The counters of one search, and an optional observer of each step. */
typedef struct mb_trace {
    uint64_t steps;     /* tiles entered, the start included */
    uint64_t depth;     /* tiles held now in the stack, call chain or queue */
    uint64_t max_depth; /* the most held at once */
    void (*on_enter)(void *context, mb_tile from, mb_tile tile);
    void *context;
} mb_trace;

/* A solver's input. The solver owns none of it. The program gives every solve a clean maze, so a
 * plug-in may mark the tiles; mb_solve passes on its caller's maze, which must stay as it is. */
typedef struct mb_problem {
    mb_maze maze;
    char order[4];     /* the letters U, R, D and L, in the order to try them */
    int32_t offset[4]; /* tile + offset[i] is the neighbour in the direction order[i] */
    void *prepared;    /* what `prepare` returned, or NULL */
    mb_trace *trace;   /* NULL except in `solve_traced` */
} mb_problem;

typedef enum mb_outcome {
    MB_FOUND = 1,
    MB_NO_PATH = 2,
    MB_OUT_OF_MEMORY = 3
} mb_outcome;

/* A solver's output. The struct arrives zeroed, and the caller frees whatever is left in `moves`.
 */
typedef struct mb_path {
    char *moves; /* from malloc: `length` letters of URDL from the start; no terminator needed */
    size_t length;
} mb_path;

typedef mb_outcome mb_solve_fn(const mb_problem *problem, mb_path *path);

enum {
    MB_SHORTEST = 1, /* claims shortest paths, which is verified */
    MB_RECURSIVE = 2 /* its stack use grows with its depth */
};

typedef struct mb_solver {
    uint32_t interface_version; /* MB_SOLVER_INTERFACE */
    const char *name;           /* a letter, then up to 31 letters, digits, '-' or '_' */
    uint32_t flags;             /* MB_SHORTEST, MB_RECURSIVE */
    mb_solve_fn *solve;         /* the timed region */

    /* The rest may be NULL. */
    mb_solve_fn *solve_traced; /* the same search, calling mb_trace_enter and mb_trace_leave */
    void *(*prepare)(const mb_problem *problem); /* untimed, once per maze; NULL: no memory */
    void (*release)(void *prepared);
    const char *order; /* used unless the user gives one; "URDL" if NULL */
    const char *summary;
} mb_solver;

/* The one symbol that a plug-in defines. */
extern MB_API const mb_solver mb_plugin;

/* Reports a push or a call. For the start, `from` is the start too. */
static inline void mb_trace_enter(const mb_problem *problem, mb_tile from, mb_tile tile) {
    mb_trace *trace = problem->trace;
    if (!trace)
        return;
    trace->steps++;
    if (++trace->depth > trace->max_depth)
        trace->max_depth = trace->depth;
    if (trace->on_enter)
        trace->on_enter(trace->context, from, tile);
}

/* Reports a pop or a return. */
static inline void mb_trace_leave(const mb_problem *problem) {
    if (problem->trace)
        problem->trace->depth--;
}

/* The rest is for wrapping a textbook solver, which takes an array of int and gives a list of
 * coordinates; see examples/textbook.c. Rows and columns count from 0, without the padding. */

typedef struct mb_point {
    int row, col;
} mb_point;

static inline mb_point mb_point_of(const mb_problem *problem, mb_tile tile) {
    mb_point point = {(int)mb_row_of(&problem->maze, tile), (int)mb_col_of(&problem->maze, tile)};
    return point;
}

static inline mb_point mb_start_point(const mb_problem *problem) {
    return mb_point_of(problem, problem->maze.start);
}

/* Returns the first goal, or -1,-1 if there is none. */
static inline mb_point mb_goal_point(const mb_problem *problem) {
    mb_point nowhere = {-1, -1};
    return problem->maze.goal_count > 0 ? mb_point_of(problem, problem->maze.goals[0]) : nowhere;
}

/* Fills the top left of `int grid[height][width]` with the maze, as the values `floor_value` and
 * `wall_value`. Returns 0, and writes nothing, if the maze does not fit. */
static inline int mb_fill_grid(const mb_problem *problem, void *grid, size_t height, size_t width,
                               int floor_value, int wall_value) {
    const mb_maze *maze = &problem->maze;
    if (maze->rows > height || maze->cols > width)
        return 0;
    for (uint32_t row = 0; row < maze->rows; row++)
        for (uint32_t col = 0; col < maze->cols; col++) {
            int is_wall = maze->tiles[mb_tile_at(maze, row, col)] == MB_WALL;
            ((int *)grid)[row * width + col] = is_wall ? wall_value : floor_value;
        }
    return 1;
}

/* Returns the move between two tiles. If they are not neighbours, it returns '?', which makes the
 * path fail verification. */
static inline char mb_move_between(mb_point from, mb_point to) {
    if (to.col == from.col && to.row == from.row - 1)
        return 'U';
    if (to.col == from.col && to.row == from.row + 1)
        return 'D';
    if (to.row == from.row && to.col == from.col - 1)
        return 'L';
    if (to.row == from.row && to.col == from.col + 1)
        return 'R';
    return '?';
}

/* Makes the path from `count` pairs of int, each a row and then a column: an `int [][2]`, or an
 * array of a struct of two int. The pairs run from the start to a goal, or back, and include both.
 * Returns the outcome for `solve` to return. An empty list means that there is no path. */
static inline mb_outcome mb_path_from_points(const mb_problem *problem, const void *pairs,
                                             size_t count, mb_path *path) {
    if (count == 0)
        return MB_NO_PATH;
    path->moves = (char *)__builtin_malloc(count); /* <stdlib.h> might clash with your names */
    if (!path->moves)
        return MB_OUT_OF_MEMORY;
    const int *coordinates = (const int *)pairs;
    mb_point from = mb_start_point(problem);
    int backwards = coordinates[0] != from.row || coordinates[1] != from.col;
    path->length = 0;
    for (size_t i = 0; i < count; i++) {
        const int *pair = &coordinates[2 * (backwards ? count - 1 - i : i)];
        mb_point to = {pair[0], pair[1]};
        if (i > 0)
            path->moves[path->length++] = mb_move_between(from, to);
        else if (to.row != from.row || to.col != from.col)
            path->moves[path->length++] = '?'; /* neither end is the start */
        from = to;
    }
    return MB_FOUND;
}

#ifdef __cplusplus
}
#endif
#endif
