/* Which parts of a record are redacted, and how; see support/redact.h.
 *
 * A record is redacted as it is saved, and again as it is loaded, since an older run was not. Every
 * report and chart is made from a loaded record, and so needs no care of its own. */
#ifndef BENCH_RESULTS_REDACTION_H
#define BENCH_RESULTS_REDACTION_H

#include "bench/results/record.h"
#include "bench/support/redact.h"

/* With a fingerprint of its command or --cflags, if redaction changes those. */
solver_info redacted_solver(const solver_info *solver);

run_environment redacted_environment(const run_environment *environment);

const char *redacted_field(const column *which, const char *text);

/* The settings keep their secret values, which no report shows and --from needs. */
void redact_record(run_record *record);

/* Of two redacted solvers: whether the plug-ins had the same --cflags, or the programs the same
 * command, hidden values included. */
bool has_same_words(const solver_info *one, const solver_info *other);

#endif
