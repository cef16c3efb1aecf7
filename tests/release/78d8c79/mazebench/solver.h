/* The plug-in header of release 78d8c79, after the two headers that it included. Never edit it. */

/* How library calls fail.
 *
 * The library never prints, exits or keeps mutable globals, so threads may use it at once on
 * separate mazes. A call that fails leaves nothing for the caller to free. */
#ifndef MAZEBENCH_ERROR_H
#define MAZEBENCH_ERROR_H

#include <stddef.h>

#define MB_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mb_status {
    MB_OK = 0,
    MB_ERROR_INPUT = 1,  /* a bad argument or file, or one past a limit */
    MB_ERROR_MEMORY = 2, /* an allocation failed */
    MB_ERROR_IO = 3,     /* a read or a write failed */
    MB_ERROR_WRONG = 4   /* mb_verify rejects the answer */
} mb_status;

/* Filled in when a call fails. Every `mb_error *` argument may be NULL. */
typedef struct mb_error {
    char message[1024];  /* one line, for the user */
    size_t line, column; /* in the text being read, from 1; 0 where there is none */
} mb_error;

#ifdef __cplusplus
}
#endif
#endif
/* A maze: a flat grid of one byte a tile, a start and some goals.
 *
 * The grid is padded with one wall tile on every side, so a search never tests bounds. A tile is
 * named by its index in that padded grid; its neighbours are 1 and `stride` away. */
#ifndef MAZEBENCH_MAZE_H
#define MAZEBENCH_MAZE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MB_MAX_TILES (UINT32_C(1) << 30) /* rows times columns */
#define MB_NO_TILE 0                     /* a corner of the padding, so never a real tile */

typedef uint32_t mb_tile;

/* What a byte of the grid holds. A goal is open: test for `!= MB_WALL`. */
enum {
    MB_OPEN = 0,
    MB_WALL = 1,
    MB_GOAL = 2
};

/* Walls may be edited in `tiles`. Change the start and the goals through the functions below. */
typedef struct mb_maze {
    uint32_t rows, cols; /* without the padding */
    uint32_t stride;     /* cols + 2 */
    mb_tile start;
    uint8_t *tiles; /* mb_grid_size bytes */
    mb_tile *goals; /* every tile that holds MB_GOAL */
    size_t goal_count;
} mb_maze;

typedef enum mb_goal_rule {
    MB_GOALS_NONE = 0,
    MB_GOALS_LAST_ROW = 1, /* every open tile of the last row, the start too */
    MB_GOALS_BORDER = 2    /* every open border tile but the start */
} mb_goal_rule;

/* The length of an array that any tile can index. */
static inline size_t mb_grid_size(const mb_maze *maze) {
    return ((size_t)maze->rows + 2) * maze->stride;
}

static inline mb_tile mb_tile_at(const mb_maze *maze, uint32_t row, uint32_t col) {
    return (row + 1) * maze->stride + col + 1;
}

static inline uint32_t mb_row_of(const mb_maze *maze, mb_tile tile) {
    return tile / maze->stride - 1;
}

static inline uint32_t mb_col_of(const mb_maze *maze, mb_tile tile) {
    return tile % maze->stride - 1;
}

/* What the move 'U', 'R', 'D' or 'L' adds to a tile; 0 for any other character. */
static inline int32_t mb_offset(const mb_maze *maze, char move) {
    return ((move == 'D') - (move == 'U')) * (int32_t)maze->stride + (move == 'R') - (move == 'L');
}

/* Makes a maze of walls only, with no start or goal. The caller frees it with mb_maze_free.
 * Fails with MB_ERROR_INPUT on a side of 0 or past MB_MAX_TILES, or with MB_ERROR_MEMORY. */
MB_API mb_status mb_maze_create(uint32_t rows, uint32_t cols, mb_maze *maze, mb_error *error);

/* Makes a copy, which the caller frees with mb_maze_free. Fails with MB_ERROR_MEMORY. */
MB_API mb_status mb_maze_copy(const mb_maze *original, mb_maze *copy, mb_error *error);

/* Frees what the maze owns and zeroes it. A zeroed maze may be freed again. */
MB_API void mb_maze_free(mb_maze *maze);

/* Moves the start. Fails with MB_ERROR_INPUT on a wall or outside, and changes nothing then. */
MB_API mb_status mb_maze_set_start(mb_maze *maze, uint32_t row, uint32_t col, mb_error *error);

/* Adds a goal. Fails as mb_maze_set_start does, or with MB_ERROR_MEMORY. */
MB_API mb_status mb_maze_add_goal(mb_maze *maze, uint32_t row, uint32_t col, mb_error *error);

/* Replaces all goals by a rule; set the start first. Fails with MB_ERROR_MEMORY, leaving none. */
MB_API mb_status mb_maze_set_goals(mb_maze *maze, mb_goal_rule rule, mb_error *error);

#ifdef __cplusplus
}
#endif
#endif
/* The solver interface, shared by built-in solvers and plug-ins.
 *
 * A plug-in includes this header alone, defines `mb_plugin` and links against nothing:
 *
 *     cc -O2 -shared -fPIC -fstack-clash-protection -Iinclude mine.c -o mine.so */
#ifndef MAZEBENCH_SOLVER_H
#define MAZEBENCH_SOLVER_H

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

/* What goes in. The solver owns none of it and must not write to the maze. */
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

/* What comes out. It arrives zeroed; whatever is left in `moves`, the caller frees. */
typedef struct mb_path {
    char *moves; /* from malloc: `length` letters of URDL from the start; no terminator needed */
    size_t length;
} mb_path;

typedef mb_outcome mb_solve_fn(const mb_problem *problem, mb_path *path);

enum {
    MB_SHORTEST = 1, /* claims shortest paths, and is held to that */
    MB_RECURSIVE = 2 /* its stack use grows with its depth */
};

typedef struct mb_solver {
    uint32_t interface_version; /* MB_SOLVER_INTERFACE */
    const char *name;           /* a letter, then up to 31 letters, digits, '-' or '_' */
    uint32_t flags;             /* MB_SHORTEST, MB_RECURSIVE */
    mb_solve_fn *solve;         /* the timed region */

    /* The rest may be NULL. */
    mb_solve_fn *solve_traced; /* the same search, calling mb_trace_enter and mb_trace_leave */
    void *(*prepare)(const mb_problem *problem); /* untimed, once a maze; NULL: out of memory */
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

#ifdef __cplusplus
}
#endif
#endif
