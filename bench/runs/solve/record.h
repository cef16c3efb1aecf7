/* Recording the events of a search, for a replay or a trace. */
#ifndef BENCH_RUNS_SOLVE_RECORD_H
#define BENCH_RUNS_SOLVE_RECORD_H

#include "bench/runs/solve/search.h"

/* Whether a search that ended so has events worth showing. One that was stopped for its time or its
 * memory has none, as nothing says at which step that was. */
bool can_record(run_status status);

/* Searches once more, to fill in `events` with up to `most_steps` steps, and `cost.deepest_level`
 * after an overflow. */
bool record_search(search *done, size_t most_steps, mb_error *error);

#endif
