/* One run of a program, from its start to the end of all that it started.
 *
 * A worker starts it and reads its output. A process's peak memory counts the memory of whatever it
 * was forked from, and a worker holds next to none. */
#ifndef BENCH_MEASURE_PROGRAM_LAUNCH_H
#define BENCH_MEASURE_PROGRAM_LAUNCH_H

#include "bench/measure/program/excerpt.h"
#include "bench/measure/trial.h"

#include <limits.h>

/* segfault.c: telling an overflow from a wild pointer by where the fault was, as a debugger would.
 */
typedef enum {
    SEGFAULT_UNSEEN,   /* none died of one */
    SEGFAULT_UNTRACED, /* the system allows no tracing */
    SEGFAULT_ELSEWHERE,
    SEGFAULT_MAIN_STACK,
    SEGFAULT_THREAD_STACK
} segfault_place;

/* Forks, and returns in the child, which is to become the program. The parent traces it and all
 * that it starts, puts in `place` that of a SIGSEGV that kills any of them, and exits when the
 * child ends. Returns false, with errno set, if it cannot fork. */
bool fork_under_tracer(volatile segfault_place *place);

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
    solve_limits limits; /* on memory: of what is resident */
    size_t most_output_bytes, most_error_bytes;
    bool is_sanitized_build;
    bool is_traced; /* only the outcome's `segfault` then means anything */
} launch_orders;

typedef enum {
    LAUNCH_UNFINISHED, /* the worker was killed, as it is at a time-out */
    LAUNCH_UNPREPARED, /* we lacked a file or a process; `code` is the errno */
    LAUNCH_FAILED,     /* the command cannot be run; `code` is the errno */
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

/* Makes the block, which the caller frees. The file `input` replaces each {} in the
 * words, or else is the standard input. It may be NULL. */
shared_block create_launch(const strings *words, const char *input, size_t most_output_bytes);

/* Runs it, or runs it again. Returns how the worker that watched it ended. Gives up if the system
 * has no file, process or memory with which to start it. */
child_end run_launch(const shared_block *block, solve_limits limits);

/* The task TASK_LAUNCH. */
void work_on_launch(void *block);

/* ending.c: what the end of a program's run means. */
typedef struct {
    run_status status;   /* STATUS_OK: it ended well, and its answer is still to be read */
    const char *why;     /* may be NULL */
    bool bare_segfault;  /* no runtime said why, so it may be an overflow */
    bool only_exit_code; /* nothing else speaks against it, so a pattern may excuse it */
    bool outgrew_stack, may_hide_death; /* as in a reading */
} ending;

ending explain_ending(const launch *task, child_end worker);

/* Returns the cause for an ending that has `only_exit_code`. explain_ending leaves that cause out,
 * because it is interned and a pattern may excuse the exit code of every solve. */
const char *describe_exit_code(const launch *task);

static inline span output_of(const launch *task) {
    return (span){task->output, task->output + task->outcome.output_size};
}

static inline span errors_of(const launch *task) {
    return (span){task->errors, task->errors + task->outcome.error_size};
}

#endif
