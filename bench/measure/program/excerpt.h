/* Pieces of what a program wrote, made safe to show. That may hold any byte. Each piece is
 * interned, is UTF-8, and holds no control character that a terminal would obey. */
#ifndef BENCH_MEASURE_PROGRAM_EXCERPT_H
#define BENCH_MEASURE_PROGRAM_EXCERPT_H

#include "bench/support/support.h"
#include "src/formats/text.h"

/* Its beginning, on one line and in quotes, with \n for each line's end. */
const char *quote_beginning(span text);

/* Its last few lines, each indented and with its newline; "" if it is blank. */
char *last_lines(span text);

/* Likewise its first lines, as many as a small maze takes. */
char *first_lines(span text);

/* A C++ runtime's report of one, as a phrase; or NULL. */
const char *uncaught_exception(span text);

/* The line of a runtime's report that names the error, or else the last line; "" if it is blank. */
const char *telling_line(span text);

/* crash_report.c: whether a text holds a runtime's report of an uncaught exception or of a thread's
 * panic, or a sanitizer's report. */
bool reports_unhandled_error(span text);

/* Whether it holds one of those, or any traceback. */
bool reports_crash(span text);

static inline bool mentions(span text, const char *phrase) {
    return span_holds(text, span_of(phrase));
}

#endif
