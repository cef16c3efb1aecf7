/* From what a sanitizer or an assert prints to the one line that a user needs. */
#ifndef BENCH_MEASURE_PLUGIN_SANITIZER_REPORT_H
#define BENCH_MEASURE_PLUGIN_SANITIZER_REPORT_H

/* How AddressSanitizer must be told to print a frame: its line, and then its file. */
#include "bench/measure/program/excerpt.h"

#define FRAME_MARK "    in line "
#define FRAME_FORMAT FRAME_MARK "%l of %s"

/* Such as "mine.c:12: heap-buffer-overflow, in a read"; NULL if `log` holds no report. Files that
 * lie beside `program` are ours, and so are never named. */
const char *summarise_report(written_text errors, const char *program);

#endif
