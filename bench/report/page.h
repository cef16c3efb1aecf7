/* report.html: one file that needs nothing beside it. */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include "bench/report/digest.h"

/* Writes it into `folder`, with those charts that were drawn there.  */
bool write_page(const char *folder, const digest *contents, const run_environment *environment,
                mb_error *error);

#endif
