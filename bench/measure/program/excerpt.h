/* These functions make excerpts of a program's text, which may hold any byte. Each excerpt is
 * UTF-8, and holds no control character that a terminal would obey. The caller frees an excerpt of
 * several lines, and the others are interned. */
#ifndef BENCH_MEASURE_PROGRAM_EXCERPT_H
#define BENCH_MEASURE_PROGRAM_EXCERPT_H

#include "bench/support/support.h"
#include "src/formats/text.h"

/* Returns the beginning of the text on one line and in quotes, with \n for each newline. */
const char *quote_beginning(span text);

/* Returns the last few lines, each indented and with its newline, or "" if the text is blank. */
char *last_lines(span text);

/* Returns the first lines in the same layout, and enough of them to show a small maze. */
char *first_lines(span text);

/* Returns a C++ runtime's report of an uncaught exception as a phrase, or NULL if there is none. */
const char *uncaught_exception(span text);

/* Returns the line of a runtime's report that names the error, or else the last line. Returns "" if
 * the text is blank. */
const char *error_line(span text);

/* Returns whether the text holds a runtime's report of an uncaught exception or of a thread's
 * panic, or a sanitizer's report. See crash_report.c. */
bool reports_unhandled_error(span text);

/* Returns whether the text holds any such report, or any traceback. */
bool reports_crash(span text);

static inline bool mentions(span text, const char *phrase) {
    return span_holds(text, span_of(phrase));
}

#endif
