/* The worker's side of <mazebench/wrap.h>: measuring the MB_RUN of a wrapper, and nothing else.
 *
 * A wrapper runs on a stack with room to spare. At MB_RUN its stack pointer skips down to the top
 * of the search's stack, which is a part of the same mapping and has exactly the size of the limit:
 *
 *     guard | unused, and a guard too | the search's stack | gap | the wrapper's frame */
#ifndef BENCH_MEASURE_WORKER_WRAPPER_H
#define BENCH_MEASURE_WORKER_WRAPPER_H

#include "bench/measure/worker/guarded_stack.h"

#include <mazebench/wrap.h>

#define WRAPPER_STACK_BYTES ((size_t)64 << 20) /* for the wrapper's own frame and its set-up */

/* Something that is read around a search. `before` and `after` may take time and stack, and are
 * given the search's stack. `start` and `stop` are right beside the search, on that stack. */
typedef struct {
    void (*before)(void *context, const guarded_stack *stack);
    void (*start)(void *context);
    void (*stop)(void *context);
    void (*after)(void *context, const guarded_stack *stack);
    void *context;
} instrument;

typedef struct {
    mb_solve_fn *solve;
    mb_wrapper_link *link; /* NULL if the plug-in is no wrapper */
} wrapper_code;

typedef struct {
    wrapper_code code;
    const guarded_stack *stack;
    size_t search_stack_bytes;
    bool has_guard; /* whether the search is stopped at the end of its own stack */
    bool is_watched;
    volatile overflow_kind *overflow;
    instrument reader;
    const mb_problem *problem;

    /* call_wrapper fills in the rest. */
    mb_path path;
    mb_outcome outcome;
    size_t run_count; /* how often it came to MB_RUN; only the first is measured */
} wrapper_call;

void call_wrapper(wrapper_call *call);

#endif
