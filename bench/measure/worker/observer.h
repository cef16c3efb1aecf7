/* Watching a search step by step. The watching happens in the worker, during the counting pass, so
 * an observer is named by its kind and writes into a shared block. */
#ifndef BENCH_MEASURE_WORKER_OBSERVER_H
#define BENCH_MEASURE_WORKER_OBSERVER_H

#include <mazebench/solver.h>
#include <stdbool.h>

enum {
    MAX_ENTRIES = 127,         /* a tile's count of entries stops here */
    ON_PATH = MAX_ENTRIES + 1, /* added by the harness to a tile's count of entries */
    MAX_FRAMES = 100
};

typedef enum {
    OBSERVE_NOTHING,
    OBSERVE_TILES, /* the block is a tile record */
    OBSERVE_FILM,  /* the block is a film */
    OBSERVE_STEPS  /* the block is a step log */
} observer_kind;

typedef struct {
    observer_kind kind;
    int block_id;
} observer;

/* Returns the size of the block for OBSERVE_TILES. The block starts with a uint32_t for each tile,
 * which holds the tile's latest distance plus 1, or 0 if the tile was never entered. Then comes one
 * byte for each tile, which counts how often the tile was entered. */
static inline size_t tile_record_size(const mb_maze *maze) {
    return mb_grid_size(maze) * (sizeof(uint32_t) + 1);
}

static inline uint8_t *entries_in(void *tile_record, size_t grid_size) {
    return (uint8_t *)tile_record + grid_size * sizeof(uint32_t);
}

/* One call of mb_trace_enter. Leaving a tile is not logged, but shows as a fall in depth between
 * two steps. */
typedef struct {
    mb_tile from, tile;
    int32_t depth;       /* with this tile; below 1 if a plug-in left more often than it entered */
    int32_t value;       /* what a watched search wrote on the tile, or NO_VALUE */
    int32_t later_value; /* what it wrote there to take the mark back, or NO_VALUE */
} logged_step;

#define NO_VALUE INT32_MIN

/* How a wrapped solver searched a small maze when it was loaded. Not every maze shows this: in a
 * corridor, a queue makes the same writes as a stack. */
typedef enum {
    SEARCH_UNSEEN,
    SEARCH_BY_RECURSION,
    SEARCH_BY_STACK,
    SEARCH_WITHOUT_DEPTH
} search_style;

/* What watching a wrapped solver has shown so far. It is all false for any other solver. */
typedef struct {
    bool is_watched;
    bool recurses;         /* a function called itself on the way to a step */
    bool depth_is_unknown; /* as for a queue; the depths of the steps then mean nothing */
    int32_t value;         /* of the latest step */
} watch_findings;

/* The block for OBSERVE_STEPS. The harness fills in the capacity. The log survives a crash of the
 * worker. */
typedef struct {
    size_t capacity;
    size_t count;
    int32_t final_depth; /* if the solver returned */
    watch_findings findings;
    logged_step steps[];
} step_log;

/* The steps at which a film takes its frames. */
typedef struct {
    size_t frame_count;
    uint64_t steps[MAX_FRAMES];
} film_plan;

/* The block for OBSERVE_FILM. The harness fills in the plan. */
typedef struct {
    film_plan plan;
    logged_step latest[MAX_FRAMES]; /* the step that each frame ends with */
    uint8_t frames[]; /* the counts of entries at each of those steps, one grid after another */
} film;

struct observation;
typedef void step_handler(struct observation *self, mb_tile from, mb_tile tile);

/* The worker's side of an observer. */
typedef struct observation {
    step_handler *on_step; /* NULL if nothing is observed */
    observer_kind kind;
    void *block;
    const mb_trace *trace;
    const watch_findings *findings; /* NULL unless the solver is watched */
    size_t grid_size;
    size_t frame; /* the index of the film's current frame */
} observation;

observation begin_observation(const observer *watcher, const mb_problem *problem);

/* Records that a watched search took back the mark of a step. Steps count from 0. */
void observe_take_back(observation *self, uint64_t step, int32_t value);

/* Records the final depth. Call this when the solver has returned. */
void end_observation(observation *self);

#endif
