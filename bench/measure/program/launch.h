/* One run of a program, from its start to the end of all that it started.
 *
 * A worker starts it and reads its output. A process's peak memory counts the memory of whatever it
 * was forked from, and a worker holds next to none. */
#ifndef BENCH_MEASURE_PROGRAM_LAUNCH_H
#define BENCH_MEASURE_PROGRAM_LAUNCH_H

#include "bench/measure/program/segfault.h"
#include "bench/measure/worker/shared.h"
#include "bench/support/support.h"

#include <limits.h>

enum {
    MOST_COMMAND_BYTES = 128 << 10,
    /* At least this much of the end of standard error is kept, and FIRST_ERROR_BYTES of its start.
     * A runtime may name an error, and then list every frame. */
    KEPT_ERROR_BYTES = 512 << 10,
    FIRST_ERROR_BYTES = 64 << 10
};

typedef struct {
    char words[MOST_COMMAND_BYTES]; /* each with its terminator */
    size_t word_count;
    char standard_input[PATH_MAX];
    size_t stack_bytes;  /* 0: as the user has it */
    size_t memory_bytes; /* resident; 0: no limit */
    int64_t timeout_ns;  /* 0: no limit */
    size_t most_output_bytes, most_error_bytes;
    bool is_sanitized_build;
    bool is_traced; /* only the outcome's `segfault` then means anything */
} launch_orders;

typedef enum {
    LAUNCH_UNFINISHED, /* the worker was killed, as it is at a time-out */
    LAUNCH_FAILED,     /* `code` is the errno */
    LAUNCH_EXITED,     /* `code` is the exit code */
    LAUNCH_SIGNALLED,  /* `code` is the signal */
    LAUNCH_TOO_MUCH_OUTPUT,
    LAUNCH_TOO_MUCH_ERROR_OUTPUT,
    LAUNCH_TOO_MUCH_MEMORY
} launch_fate;

typedef struct {
    launch_fate fate;
    int code;
    double wall_ns, cpu_ns, page_faults;
    double peak_rss_bytes; /* of the largest of its processes */
    double queued_ns;      /* its first thread was ready, and another had the processor */
    size_t output_size, error_size;
    bool had_children; /* that it waited for */
    segfault_place segfault;
} launch_outcome;

/* The shared block. */
typedef struct {
    launch_orders orders;
    launch_outcome outcome;
    char errors[FIRST_ERROR_BYTES + 2 * KEPT_ERROR_BYTES];
    char output[]; /* one byte more than the most allowed */
} launch;

/* Makes the block, which the caller frees in any case. The file `input` replaces each {} in the
 * words, or else is the standard input. It may be NULL. */
bool create_launch(const strings *words, const char *input, size_t most_output_bytes,
                   shared_block *block, mb_error *error);

/* The task TASK_LAUNCH. */
void work_on_launch(void *block);

#endif
