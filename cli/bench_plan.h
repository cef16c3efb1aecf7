/* From the options of `bench` to the plan of a sweep. */
#ifndef CLI_BENCH_PLAN_H
#define CLI_BENCH_PLAN_H

#include "bench/runs/sweep/sweep.h"
#include "cli/command.h"

/* The options in force: those typed, then those recorded in `earlier` or else the preset's. */
bool settle_options(const arguments *typed, const run *earlier, arguments *settings,
                    mb_error *error);

/* Call plan_free afterwards, whether or not this succeeds. */
bool make_plan(const arguments *settings, sweep_plan *plan, mb_error *error);
void plan_free(sweep_plan *plan);

#endif
