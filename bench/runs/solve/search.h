/* One solver's search of one maze, with what `solve` shows of it. */
#ifndef BENCH_RUNS_SOLVE_SEARCH_H
#define BENCH_RUNS_SOLVE_SEARCH_H

#include "bench/measure/measure.h"
#include "bench/results/recording.h"

typedef struct {
    bool counters;
    bool tiles; /* `entries` and `distances` */
} search_wishes;

typedef struct {
    trial plan;
    reading result;

    /* The counting pass writes these in its own process; NULL if not wished for. */
    uint8_t *entries;    /* as in search_view */
    uint32_t *distances; /* each tile's latest distance plus 1; 0 if never entered */
    shared_block tile_record, film, step_log;

    recording events; /* empty unless record_search made it */
    depth_cost cost;
    double needed_stack_bytes; /* after an overflow. INFINITY: no stack will do. NaN: unknown */
} search;

/* Call search_free afterwards, whether or not this succeeds. */
bool run_search(const trial *plan, search_wishes wishes, search *out, mb_error *error);

/* Searches once more, to fill in `film`. */
bool film_search(search *done, const film_plan *plan, mb_error *error);

void search_free(search *done);

/* The stack of a program of the user's: ulimit -s, or 1 GiB where that is unlimited. */
size_t usual_stack_bytes(void);

#endif
