/* The worker's half of a trial: it sets itself up, and goes through the mazes. */
#ifndef BENCH_MEASURE_WORKER_WORKER_H
#define BENCH_MEASURE_WORKER_WORKER_H

/* The job JOB_TRIAL; `block` is a mailbox. */
void work_on_trial(void *block);

#endif
