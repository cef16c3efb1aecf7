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

/* Returns 0, or an errno if the child cannot be started, or EINTR if the user interrupts. Nothing
 * that the child started outlives this call, and nor does any other child of the caller's. What it
 * prints goes to standard error if `show_output`, and else nowhere. */
int run_in_child(void (*work)(void *context), void *context, bool show_output, child_end *end);

/* In the child: it is killed unless it calls this again, or returns, in time. 0 is no deadline. */
void set_deadline(int64_t nanoseconds_from_now);

/* descendants.c: the processes that this one started, at any remove. */

/* From now on an orphan becomes this process's child, so that even a daemon stays a descendant. */
void adopt_orphans(void);

/* Kills them all, and waits for them. */
void end_descendants(void);

/* Whether that one, which may be a zombie, has waited for a child of its own. */
bool has_had_children(pid_t process);

/* Whether they now hold more memory than that, together. A page that several processes share is
 * divided among them. */
bool descendants_hold_more_than(size_t bytes);

/* keeper.c: forks, and returns 0 in the child, or else an errno. The parent stays as the child's
 * keeper, and kills all its descendants once the child has ended. It ends the child if it gets
 * SIGTERM, or if the harness, which holds the other end of `socket`, dies. */
int fork_under_keeper(int socket);

#endif
