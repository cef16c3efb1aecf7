/* Untimed work, run in parallel on a pool of threads. No job outlasts the call that asked for it,
 * so nothing of ours runs while a sample is timed.
 *
 * A job may run trials and tools, make mazes, intern text and move a progress bar. Each job writes
 * its result to a place of its own, and the caller reads the results in order. So the results do
 * not depend on how many jobs ran at once. */
#ifndef BENCH_SUPPORT_JOBS_H
#define BENCH_SUPPORT_JOBS_H

#include "bench/support/support.h"

enum {
    MOST_JOBS = 256
};

/* Sets the limit from --jobs. 0 means every core that the process may use, but users' programs then
 * run one at a time. */
void set_job_limit(size_t jobs);
size_t job_limit(void);
bool was_job_limit_given(void);

typedef void job_fn(void *context, size_t index);

/* Runs `count` jobs, and starts them in order of index. No more run at once than fit in free memory
 * at `bytes_each`. Once a job throws, no more are started, and this function throws the error of
 * the failed job with the lowest index. A job may call this function too. */
void run_in_parallel(job_fn *job, void *context, size_t count, double bytes_each);

/* Returns a number below MOST_JOBS that differs between any two jobs that run at once. It is 0
 * outside the pool. */
size_t job_slot(void);

/* Returns whether other jobs may be running beside this thread. */
bool is_in_parallel(void);

/* A job that runs in parallel has the machine to itself between begin_exclusive and end_exclusive.
 * Meanwhile every other job waits, either in yield_to_exclusive_job or before it starts. */
void begin_exclusive(void);
void end_exclusive(void);
void yield_to_exclusive_job(void);

#endif
