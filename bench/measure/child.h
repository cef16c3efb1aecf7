/* Running work in a disposable child process, under a deadline. */
#ifndef BENCH_MEASURE_CHILD_H
#define BENCH_MEASURE_CHILD_H

#include "bench/support/support.h"

typedef enum {
    CHILD_RETURNED,
    CHILD_TIMED_OUT,
    CHILD_SIGNALLED, /* `code` is the signal */
    CHILD_EXITED     /* of its own accord; `code` is its exit code */
} child_fate;

typedef struct {
    child_fate fate;
    int code;
} child_end;

/* Fails if the child cannot be started, or the user interrupts. Nothing that the child started
 * outlives this call. What it prints goes to standard error if `show_output`, and else nowhere. */
bool run_in_child(void (*work)(void *context), void *context, bool show_output, child_end *end,
                  mb_error *error);

/* In the child: it is killed unless it calls this again, or returns, in time. 0 is no deadline. */
void set_deadline(int64_t nanoseconds_from_now);

/* Zeroed memory that children share with their parent, and that costs only what is touched. */
void *map_shared(size_t size, mb_error *error);
void unmap_shared(void *memory, size_t size);

/* Turns Ctrl-C and other requests to stop into a failure of run_in_child. */
void catch_interrupts(void);
/* The signal that was caught, or 0. */
int interrupting_signal(void);

/* Why a mapping failed: the limit that stands in the way, if there is one. Call it at once. */
const char *mapping_failure(void);

#endif
