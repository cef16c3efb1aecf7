/* Untimed work, side by side on a pool of threads. No job outlasts the call that asked for it, so
 * nothing of ours runs while a sample is timed.
 *
 * A job may run trials and tools, make mazes, intern text and move a progress bar. It writes its
 * result to a place of its own, and the caller reads those in order. So the results do not depend
 * on how many jobs ran at once. */
#ifndef BENCH_SUPPORT_JOBS_H
#define BENCH_SUPPORT_JOBS_H

#include "bench/support/support.h"

enum {
    MOST_JOBS = 256
};

/* From --jobs. 0 is every core that the process may use, with users' programs one at a time. */
void set_job_limit(size_t jobs);
size_t job_limit(void);
bool was_job_limit_given(void);

typedef void job_fn(void *context, size_t index);

/* Does the jobs from 0 to `count`, starting them in order, and no more at once than free memory
 * holds at `bytes_each`. Once one gives up no more are started, and this gives up for the reason of
 * the lowest such job. A job may call this too. */
void run_in_parallel(job_fn *job, void *context, size_t count, double bytes_each);

/* Below MOST_JOBS, and different for any two jobs that run at once. It is 0 outside the pool. */
size_t job_slot(void);

/* Whether other jobs may be running beside this thread. */
bool is_in_parallel(void);

/* For a job that has company. Between these two, every other job waits in yield_to_exclusive_job,
 * or for its start. */
void begin_exclusive(void);
void end_exclusive(void);
void yield_to_exclusive_job(void);

#endif
