/* Whether two runs were made alike enough for a figure to be compared, by their environment.json.
 *
 * Each function returns the first difference that matters, in words, or NULL if there is none. */
#ifndef BENCH_GATE_LIKENESS_H
#define BENCH_GATE_LIKENESS_H

#include "bench/results/record.h"

/* For times: the processor, and the solver's compiler and flags. */
const char *difference_for_times(const run_record *before, const run_record *after,
                                 const char *solver);

/* For counts: the solver's compiler and flags, the C library and the simulated caches. */
const char *difference_for_counts(const run_record *before, const run_record *after,
                                  const char *solver);

/* For figures to be equal: the solver's source too. What a run does not record may differ. */
const char *difference_in_code(const run_record *before, const run_record *after,
                               const char *solver);

/* Adds a warning for each lesser difference of the machines, which stops no comparison. */
void warn_of_other_machine(const run_record *before, const run_record *after, strings *warnings);

#endif
