/* Everything that is made from a run's files: the tables on the terminal, the charts and the page.
 */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "bench/report/digest.h"

/* Prints the tables and the findings, and the warnings on standard error. Then, if `draw`, makes
 * charts/ and report.html. Without gnuplot it says so, and makes the page with no charts. */
bool report_run(const run *results, digest_fn *make_digest, bool draw, mb_error *error);

#endif
