/* report.html: one file that needs nothing beside it. */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include "bench/report/digest.h"

bool write_page(const run *results, const digest *contents, mb_error *error);

#endif
