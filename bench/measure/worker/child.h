/* Running work in a disposable child process, under a deadline. */
#ifndef BENCH_MEASURE_WORKER_CHILD_H
#define BENCH_MEASURE_WORKER_CHILD_H

#include "bench/support/support.h"
#include <sys/types.h>

typedef enum {
    CHILD_RETURNED,
    CHILD_TIMED_OUT,
    CHILD_OUT_OF_CPU_TIME, /* it reached ulimit -t */
    CHILD_SIGNALLED,       /* `code` is the signal */
    CHILD_EXITED           /* of its own accord; `code` is its exit code */
} child_fate;

typedef struct {
    child_fate fate;
    int code;
    bool paused; /* the command was stopped meanwhile, so the clock ran on without it */
} child_end;

/* Calls `work` in a child process. Returns 0, or an errno if the child cannot be started, or EINTR
 * if the user interrupts. Before returning, it kills every descendant of the calling process. The
 * child's output goes to standard error if `show_output` is set, and is otherwise discarded. */
int run_in_child(void (*work)(void *context), void *context, bool show_output, child_end *end);

/* Sets the calling child's deadline, or removes it if given 0. The child is killed unless it
 * returns or sets a new deadline in time. */
void set_deadline(int64_t nanoseconds_from_now);

/* descendants.c: this process's children, their children, and so on. */

/* From now on an orphan becomes this process's child, so that even a daemon stays a descendant. */
void adopt_orphans(void);

/* Kills all descendants, and waits for them. */
void end_descendants(void);

/* Returns whether a process, which may be a zombie, has waited for a child of its own. */
bool has_had_children(pid_t process);

/* Returns whether the descendants together hold more than this much memory. A page that several
 * processes share is divided among them. */
bool descendants_hold_more_than(size_t bytes);

/* supervisor.c: forks, and returns 0 in the child, or an errno if the fork fails. The parent never
 * returns: it supervises the child, and kills all descendants once the child has ended. The
 * supervisor ends the child on SIGTERM, or when the harness, which holds the other end of `socket`,
 * dies. */
int fork_under_supervisor(int socket);

#endif
