/* A sweep's mazes, ratios and failures in words. Each returns an interned string. */
#ifndef BENCH_REPORT_SWEEP_WORDING_H
#define BENCH_REPORT_SWEEP_WORDING_H

#include "bench/report/sweep/survey.h"

/* The question that the run answers. */
const char *sweep_title(const survey *sweep);

const char *maze_in_words(const sweep_row *row); /* "Perfect maze"; otherwise its name */
const char *maze_title(const sweep_row *row);    /* "Perfect maze (kruskal)" */
const char *size_in_words(const sweep_row *row); /* "side 64", or "size 32x64" */
const char *place_of(const sweep_row *row);      /* "kruskal at side 64", or a file's name */

/* "1.2 to 3.4", or one figure where both ends read the same. */
const char *ratio_span(double least, double greatest);

/* Touched memory is counted in pages, so 0 does not mean none. */
const char *show_memory(double bytes);

/* "overflowed its stack", for a row that did not finish. */
const char *failure_of(const sweep_row *row);



#endif
