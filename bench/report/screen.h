/* A digest on the terminal. */
#ifndef BENCH_REPORT_SCREEN_H
#define BENCH_REPORT_SCREEN_H

#include "bench/report/digest.h"

enum {
    SCREEN_COLUMNS = 100,
    SCREEN_LINES = 30
};

/* Prints the answer, after the full tables and every section unless `brief`. Warnings go to
 * standard error. A brief screen leaves out those that do not fit, and says so. */
void print_digest(const digest *contents, bool brief);

/* How many lines the answer takes, with the report's path but without warnings. */
size_t answer_lines(const section *answer);

/* How many it may take beside these warnings. */
size_t room_for_answer(const strings *warnings);

#endif
