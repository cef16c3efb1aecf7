/* A launch is one run of a program, from its start until every process that it started has ended.
 *
 * A worker starts the program and reads its output. The harness does not, because a process's peak
 * memory includes the memory of the process that it was forked from, and a worker holds very
 * little. */
#ifndef BENCH_MEASURE_PROGRAM_LAUNCH_H
#define BENCH_MEASURE_PROGRAM_LAUNCH_H

#include "bench/measure/program/excerpt.h"
#include "bench/measure/trial.h"

#include <limits.h>

/* segfault.c tells a stack overflow from a wild pointer by the address of the fault, as a debugger
 * would. */
typedef enum {
    SEGFAULT_UNSEEN,   /* no process died of SIGSEGV */
    SEGFAULT_UNTRACED, /* the system allows no tracing */
    SEGFAULT_ELSEWHERE,
    SEGFAULT_MAIN_STACK,
    SEGFAULT_THREAD_STACK
} segfault_place;

/* Forks, and returns in the child, which is to become the program. The parent traces the child and
 * all its descendants, and exits when the child ends. If SIGSEGV kills any of them, the parent
 * stores in `place` where the fault was. Returns false, with errno set, if the fork fails. */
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
    solve_limits limits; /* the limit on memory applies to resident memory */
    size_t most_output_bytes, most_error_bytes;
    bool is_sanitized_build;
    bool is_traced; /* if so, only `segfault` is valid in the outcome */
} launch_request;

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
    double queued_ns;      /* time that its first thread waited for a processor */
    size_t output_size, error_size;
    bool had_children; /* it started processes and waited for them */
    segfault_place segfault;
} launch_outcome;

/* The harness and the worker share this block. */
typedef struct {
    launch_request orders;
    launch_outcome outcome;
    char errors[FIRST_ERROR_BYTES + 2 * KEPT_ERROR_BYTES];
    char output[]; /* one byte more than the most allowed */
} launch;

/* Makes the shared block, which the caller frees. The path `input` replaces each {} in the words.
 * If the words have no {}, that file is the standard input. `input` may be NULL. */
shared_block create_launch(const strings *words, const char *input, size_t most_output_bytes);

/* Runs the program, which may be done more than once with one block. Returns how the worker that
 * watched the program ended. Throws if the system has no file, process or memory with which to
 * start the program. */
child_end run_launch(const shared_block *block, solve_limits limits);

/* A worker calls this for TASK_LAUNCH. */
void work_on_launch(void *block);

/* ending.c works out what the end of a program's run means. */
typedef struct {
    run_status status;   /* STATUS_OK if the program ended well; its answer is not yet read */
    const char *why;     /* may be NULL */
    bool bare_segfault;  /* no runtime explained the SIGSEGV, so it may be an overflow */
    bool only_exit_code; /* only the exit code is amiss, which a pattern may excuse */
    bool outgrew_stack, may_hide_death; /* as in a reading */
} ending;

/* Works out the status of a solve, and its cause, from the way that the program ended. */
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
