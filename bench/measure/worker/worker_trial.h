/* The harness's half of a trial of a built-in solver or a plug-in. worker.c is the other half. */
#ifndef BENCH_MEASURE_WORKER_WORKER_TRIAL_H
#define BENCH_MEASURE_WORKER_WORKER_TRIAL_H

#include "bench/measure/trial.h"

trial_runner run_in_worker;

#endif
