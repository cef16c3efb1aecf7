/* What the end of a program's run means. */
#ifndef BENCH_MEASURE_PROGRAM_ENDING_H
#define BENCH_MEASURE_PROGRAM_ENDING_H

#include "bench/measure/program/excerpt.h"
#include "bench/measure/program/launch.h"
#include "bench/measure/status.h"
#include "bench/measure/worker/child.h"

typedef struct {
    run_status status;   /* STATUS_OK: it ended well, and its answer is still to be read */
    const char *why;     /* may be NULL */
    bool bare_segfault;  /* no runtime said why, so it may be an overflow */
    bool only_exit_code; /* nothing else speaks against it, so a pattern may excuse it */
    bool outgrew_stack;  /* as in a reading */
} ending;

/* `worker` is how the worker that watched it ended. */
ending explain_ending(const launch *job, child_end worker);

static inline written_text output_of(const launch *job) {
    return (written_text){.bytes = job->output, .size = job->outcome.output_size};
}

static inline written_text errors_of(const launch *job) {
    return (written_text){.bytes = job->errors, .size = job->outcome.error_size};
}

#endif
