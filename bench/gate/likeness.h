/* Whether two runs were made alike enough for a figure to be compared, by their environment.json.
 *
 * Each function returns the first difference that matters, in words, or NULL if there is none. */
#ifndef BENCH_GATE_LIKENESS_H
#define BENCH_GATE_LIKENESS_H

#include "bench/results/record.h"

/* For times: the processor and its caches, and the solver's compiler and flags. */
const char *difference_for_times(const run_record *before, const run_record *after,
                                 const char *solver);

/* For counts: the architecture, the solver's compiler and flags, the C library and the simulated
 * caches. */
const char *difference_for_counts(const run_record *before, const run_record *after,
                                  const char *solver);

/* For figures to be equal: the solver's source too. What a run does not record may differ. */
const char *difference_in_code(const run_record *before, const run_record *after,
                               const char *solver);

/* The differences that stop no comparison, but may explain one. `figure` is what is compared beside
 * the answers, or NULL in a repeat. The caller frees the list. */
strings lesser_differences(const run_record *before, const run_record *after, const metric *figure);

#endif
