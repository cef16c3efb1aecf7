/* The events of one search, as the solver itself reported them.
 *
 * A solver names the tile that it enters and the one that it comes from. When it leaves a tile it
 * names none, so which one left is known only where the other events show it (holding_order.c). */
#ifndef BENCH_RESULTS_RECORDING_H
#define BENCH_RESULTS_RECORDING_H

#include "bench/measure/trial.h"

enum {
    MAX_REPLAY_STEPS = 2000000, /* for each solver */
    MAX_TRACE_STEPS = 20000000
};

/* What depth costs a solver, measured on corridors. NaN where it was not measured. */
typedef struct {
    double frame_bytes;   /* of call stack per level, if that grows at all */
    double entry_bytes;   /* of other memory per level */
    double deepest_level; /* that fits in the stack, if the search overflowed it */
} depth_cost;

typedef enum {
    ORDER_UNKNOWN,
    ORDER_ROUTE, /* a stack that is the route: a tile stays on it while its neighbours are tried */
    ORDER_STACK, /* a stack of waiting tiles: a tile is popped, then its neighbours are pushed */
    ORDER_QUEUE,
    ORDER_COUNT
} holding_order;

/* Why there are no more events. */
typedef enum {
    ENDS_RETURNED,
    ENDS_AT_OVERFLOW, /* the last step is the one that the stack had no room for */
    ENDS_AT_LIMIT,    /* the search went on, but no more steps are kept */
    ENDS_AT_NONSENSE, /* the next event cannot be, such as a pop with nothing held */
    ENDS_WITH_FAILURE /* the solver died */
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
} recording;

/* One solver's search of one maze, with all that `solve` shows of it. */
typedef struct {
    trial plan;
    reading result;

    /* The counting pass writes these in its own process; NULL if not wished for. */
    uint8_t *entries;    /* for each tile: its count of entries, and ON_PATH */
    uint32_t *distances; /* each tile's latest distance plus 1; 0 if never entered */
    film *reel;

    recording events; /* empty unless it was recorded */
    depth_cost cost;
    double needed_stack_bytes; /* after an overflow. INFINITY: no stack will do. NaN: unknown */
} search;

/* All of one maze. */
typedef PERMANENT_ARRAY_OF(search) search_list;

/* Takes the events of a log as far as they make sense. `end` says how the logging ended. The
 * recording points into the log, and has no order yet. */
recording read_log(const mb_maze *maze, const step_log *log, size_t capacity, recording_end end);

/* The pops between the step with this index and the next. */
uint32_t pops_after(const recording *events, size_t index);

/* Ends the recording with its first step deeper than `depth`, if it has one. */
void cut_at_overflow(recording *events, double depth);

/* Whether every step comes from a tile that was reached from the start, so that a tile's distance
 * is that of the tile before it plus 1. A search from both ends is not so. */
bool grows_from_start(const recording *events);

/* A sentence for a recording that stops short of its search; otherwise NULL. */
const char *why_incomplete(const recording *events);

/* holding_order.c: finding out whether a solver holds its tiles in a stack or a queue.
 *
 * Each order predicts which tile a pop takes, and so which tile the next step comes from. An order
 * is proved if no step contradicts it, and some step contradicts each of the others. */

/* Sets `order`, or `why_no_order` and `steps_follow_pops`. A small or simple maze can make a heap
 * look like a queue, so the order must also fit `control`, the same solver's search of a maze with
 * many choices. */
void prove_order(recording *events, const recording *control);

/* The tile that each pop takes, or MB_NO_TILE where the events do not show it. The caller frees the
 * list. */
mb_tile *popped_tiles(const recording *events);

#endif
