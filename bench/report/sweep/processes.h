/* What a sweep's report says of whole processes, whose times are not those of a search alone. */
#ifndef BENCH_REPORT_SWEEP_PROCESSES_H
#define BENCH_REPORT_SWEEP_PROCESSES_H

#include "bench/report/digest.h"
#include "bench/report/sweep/survey.h"

static inline bool is_process_row(const sweep_row *row) {
    return row->metrics.whole_process > 0;
}

/* Whether a difference between two times can be put down to the searches. */
static inline bool are_timed_alike(const sweep_row *one, const sweep_row *other) {
    return is_process_row(one) == is_process_row(other);
}

bool has_only_processes(const survey *sweep);

/* A solver's name, with a mark if it is a whole process among solvers of the other kind. */
const char *name_with_kind(const survey *sweep, const char *solver);

/* A sentence, after a space, for the title of any table of times; "" if the run has no process. */
const char *process_note(const survey *sweep);

/* Warns of a mixture, and of answers that were checked only in part. */
void warn_of_processes(const survey *sweep, digest *out);

/* Says it in every chart, as a chart may be shown alone. Call it when they are all there. */
void mark_processes_in_charts(const survey *sweep, digest *out);

#endif
