/* Decides which parts of a record are redacted. support/redact.h does the redacting.
 *
 * A record is redacted as it is saved, and again as it is loaded, since older runs were saved
 * unredacted. Every report and chart is made from a loaded record, and so needs no redaction of its
 * own. */
#ifndef BENCH_RESULTS_REDACTION_H
#define BENCH_RESULTS_REDACTION_H

#include "bench/results/record.h"
#include "bench/support/redact.h"

/* Returns a redacted copy of the solver. If redaction changes the command or --cflags, the copy has
 * a fingerprint of the original text. */
solver_info redacted_solver(const solver_info *solver);

run_environment redacted_environment(const run_environment *environment);

/* Returns the text of a table's field as it may be saved or shown. */
const char *redacted_field(const column *which, const char *text);

/* Redacts a loaded record in place. The settings keep their secret values, because --from needs
 * them and no report shows them. */
void redact_record(run_record *record);

/* Returns whether two redacted plug-ins had the same --cflags, or two redacted programs the same
 * command. Hidden values are compared by their fingerprints. */
bool has_same_command_or_cflags(const solver_info *one, const solver_info *other);

#endif
