/* What a failure leaves for the user: its maze in a file, and a command that shows it again. */
#ifndef BENCH_RUNS_CHECK_SAVED_FAILURE_H
#define BENCH_RUNS_CHECK_SAVED_FAILURE_H

#include "bench/runs/check/check.h"

typedef struct {
    const char *path;
    const char *command;
} evidence;

/* LABEL-failure.txt, with a number if that exists. `folder` may be NULL. */
const char *unused_failure_path(const char *folder, const char *label);

/* The command is `solve` where one solve of the saved maze was seen to fail in the same way.
 * Otherwise it is this check again, for this solver alone. */
bool save_evidence(const check_result *check, const char *path, evidence *saved, mb_error *error);

#endif
