/* How deep a solver can go under a limit, found by solving probes. */
#ifndef BENCH_MEASURE_LIMIT_LIMIT_H
#define BENCH_MEASURE_LIMIT_LIMIT_H

#include "bench/measure/limit/attempt.h"
#include "bench/results/stress_tables.h"

/* Solves each probe at two short lengths, to see how the stack grows. bytes_per_level is NaN if no
 * probe showed it. */
bool size_up(const bench_solver *solver, build_id build, candidate *entrant, mb_error *error);

/* size_up for that figure alone. */
bool measure_bytes_per_level(const bench_solver *solver, build_id build, double *bytes,
                             mb_error *error);

/* size_up for a limit in calls. Refuses a solver whose calls can neither be counted nor inferred.
 */
bool size_up_for_calls(const bench_solver *solver, candidate *entrant, mb_error *error);

/* Fills in a row for a limit. A probe of max_depth tiles was seen to finish, and one a tile longer
 * to overflow. So do the other probes finish; on a large stack they are not tried if they were all
 * alike when short. max_depth stays empty if none overflows; the status is `ok` unless some probe
 * failed in another way. */
bool find_limit(const candidate *entrant, double limit, limit_row *row, mb_error *error);

/* process_limit.c: find_limit's work for a whole process, on a row that has its limit. The depth
 * may be a range, of which max_depth is the low end. */
bool find_process_limit(const candidate *entrant, limit_row *row, mb_error *error);

#endif
