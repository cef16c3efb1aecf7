/* Pieces of what a program wrote, made safe to show. Each is interned, is UTF-8, and holds no
 * control character that a terminal would obey. */
#ifndef BENCH_MEASURE_PROGRAM_EXCERPT_H
#define BENCH_MEASURE_PROGRAM_EXCERPT_H

#include "bench/support/support.h"

/* It need have no terminator, and may hold any byte. */
typedef struct {
    const char *bytes;
    size_t size;
} written_text;

/* Its beginning, on one line and in quotes, with \n for each line's end. */
const char *quote_beginning(written_text text);

/* Its last few lines, each indented and with its newline; "" if it is blank. */
const char *last_lines(written_text text);

/* Likewise its first lines, as many as a small maze takes. */
const char *first_lines(written_text text);

/* A C++ runtime's report of one, as a phrase; or NULL. */
const char *uncaught_exception(written_text text);

/* The line of a runtime's report that names the error, or else the last line; "" if it is blank. */
const char *telling_line(written_text text);

bool mentions(written_text text, const char *phrase);

#endif
