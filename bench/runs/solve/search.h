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

/* record.c: recording the events of a search, for a replay or a trace. */

/* Whether a search that ended so has events worth showing. One that was stopped for its time or its
 * memory has none, as nothing says at which step that was. */
bool can_record(run_status status);

/* Searches once more, to fill in `events` with up to `most_steps` steps, and `cost.deepest_level`
 * after an overflow. */
bool record_search(search *done, size_t most_steps, mb_error *error);

/* depth_cost.c: what each level of depth costs a solver in bytes, measured on straight corridors.
 */

/* Fills in `cost.frame_bytes` if the solver's call stack grows with its depth. */
bool measure_frames(search *done, mb_error *error);

/* Fills in `cost.entry_bytes` if its other memory does. */
bool measure_entries(search *done, mb_error *error);

/* After an overflow and measure_frames: solves again on an ample stack, for needed_stack_bytes. */
void measure_need(search *done);

#endif
