/* The events of one search, as the solver itself reported them.
 *
 * At each step a solver names the tile that it enters and the tile that it comes from. At a pop it
 * names no tile, so the popped tile is known only where other events imply it (holding_order.c). */
#ifndef BENCH_RESULTS_RECORDING_H
#define BENCH_RESULTS_RECORDING_H

#include "bench/measure/rules.h"
#include "bench/measure/trial.h"

enum {
    MAX_REPLAY_STEPS = 2000000, /* for each solver */
    MAX_TRACE_STEPS = 20000000
};

/* The memory that each level of depth costs a solver, measured on corridors. A figure that was not
 * measured is NaN. */
typedef struct {
    double frame_bytes;   /* call stack per level, if the call stack grows at all */
    double entry_bytes;   /* other memory per level */
    double deepest_level; /* after an overflow, the deepest that fitted; 0 if it took no step */
} depth_cost;

/* The container in which a solver holds its tiles. */
typedef enum {
    ORDER_UNKNOWN,
    ORDER_ROUTE, /* a stack that is the route: a tile stays on it while its neighbours are tried */
    ORDER_STACK, /* a stack of waiting tiles: a tile is popped, then its neighbours are pushed */
    ORDER_QUEUE,
    ORDER_COUNT
} holding_order;

/* The reason why a recording ends. */
typedef enum {
    ENDS_RETURNED,
    ENDS_AT_OVERFLOW,      /* the last step is the one that the stack had no room for */
    ENDS_AT_LIMIT,         /* the search went on, but no more steps are kept */
    ENDS_AT_INVALID_EVENT, /* the next event is impossible, such as a pop with nothing held */
    ENDS_WITH_FAILURE      /* the solver died */
} recording_end;

typedef struct {
    const mb_maze *maze;
    const logged_step *steps;
    size_t count;
    uint32_t final_pops; /* after the last step */
    recording_end end;
    holding_order order;
    const char *why_no_order; /* a sentence, for ORDER_UNKNOWN */
    bool steps_follow_pops;   /* for ORDER_UNKNOWN: each step comes from the tile last popped */
    watch_findings watched;   /* for a wrapped solver */
} recording;

/* One solver's search of one maze, with all that `solve` shows of it. */
typedef struct {
    trial plan;
    maze_rules rules;       /* any other maze that the solver is given must obey these */
    const char *rule_words; /* the options that gave them, each after a space */
    reading result;

    /* The counting pass writes these in a worker. Each is NULL unless it was asked for. */
    uint8_t *entries;    /* for each tile: its count of entries, and ON_PATH */
    uint32_t *distances; /* each tile's latest distance plus 1; 0 if never entered */
    film *reel;          /* the frames of an animation */

    recording events; /* empty unless the search was recorded */
    depth_cost cost;
    double needed_stack_bytes; /* set after an overflow: INFINITY if no stack is enough, NaN if
                                  unknown */
} search;

/* The searches of several solvers on the same maze. */
typedef PERMANENT_ARRAY_OF(search) search_list;

/* Returns the events of a log, up to the first impossible event. `end` says how the logging ended.
 * The recording points into the log, and its order is not yet known. */
recording read_log(const mb_maze *maze, const step_log *log, size_t capacity, recording_end end);

/* Returns the number of pops between the step at `index` and the next step. It is 0 where depth is
 * unknown. */
uint32_t pops_after(const recording *events, size_t index);

/* Ends the recording at its first step that is deeper than `depth`, if there is such a step. */
void cut_at_overflow(recording *events, double depth);

/* Returns whether every step comes from a tile that was reached from the start. If so, a tile's
 * distance is 1 more than the previous tile's. A search from both ends gives false. */
bool grows_from_start(const recording *events);

/* Returns a sentence that says why the recording stops before the search did, or else NULL. */
const char *why_incomplete(const recording *events);

/* The functions below, in holding_order.c, find out whether a solver holds its tiles in a stack or
 * a queue.
 *
 * Each order predicts which tile a pop takes, and so which tile the next step comes from. An order
 * is proved if no step contradicts it, and some step contradicts each of the other orders. */

/* Sets `order`, or `why_no_order` and `steps_follow_pops`. A small or simple maze can make a heap
 * look like a queue, so the order must also fit `control`, the same solver's search of a maze with
 * many choices. */
void prove_order(recording *events, const recording *control);

/* Sets the order of a wrapped solver's events. Its depths come from its calls or from the marks
 * that it takes back, so they follow the route or mean nothing, and no control maze is needed. */
void set_watched_order(recording *events);

/* Returns the tile that each pop takes, or MB_NO_TILE where the events do not show the tile. The
 * caller frees the array. */
mb_tile *popped_tiles(const recording *events);

#endif
