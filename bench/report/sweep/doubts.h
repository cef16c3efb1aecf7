/* What a sweep's figures cannot be trusted for. */
#ifndef BENCH_REPORT_SWEEP_DOUBTS_H
#define BENCH_REPORT_SWEEP_DOUBTS_H

#include "bench/report/digest.h"
#include "bench/report/sweep/survey.h"

#define RATIO_CLEAR RATIO_ABOVE

/* On the warm ratio of a row of summary.csv, and on that of its first solves. `baseline` is the
 * first solver's row there, or NULL where a report leaves it out. */
ratio_verdict judge_ratio(const sweep_row *row, const sweep_row *baseline);
ratio_verdict judge_cold_ratio(const sweep_row *row, const sweep_row *baseline);

/* The verdict as a clause; "" for a clear one. */
const char *doubt_in_words(ratio_verdict verdict, const sweep_row *row);

/* The option that would give a row the interval that it lacks. */
const char *how_to_get_an_interval(const sweep_row *row);

/* Whether one row's warm time is below another's of the same point, beyond all those doubts. */
bool is_clearly_quicker(const survey *sweep, const sweep_row *one, const sweep_row *other);

/* Then a time says how fast the solver allocates and clears memory, not how fast it searches. */
bool is_mostly_setup(const sweep_row *row);

/* That, or near enough that noise would decide. False for NULL. */
bool is_swayed_by_setup(const sweep_row *row);

/* Adds a sentence for a busy machine, for noise, for a file that the processor can learn, and for
 * each habit of each solver that affects its figures: writing to the maze, remembering answers,
 * and starting threads. Each is a warning if it touches the answer, and otherwise a caveat. */
void warn_of_doubts(const survey *sweep, digest *out);

#endif
