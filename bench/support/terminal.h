/* Keeping control characters away from the terminal.
 *
 * A file's name, or a result folder from someone else, may hold characters that move the cursor or
 * retitle the window. Names reach the screen by many routes, so the standard streams themselves are
 * filtered. */
#ifndef BENCH_SUPPORT_TERMINAL_H
#define BENCH_SUPPORT_TERMINAL_H

#include <stdio.h>

/* Replaces &stdout or &stderr by a stream that writes each control character, but for the newline
 * and the tab, as an escape such as \u001b. JSON reads that back as the same character. */
void escape_control_characters(FILE **standard_stream);

/* Writes our own control characters, such as colours, to stdout or stderr as they are. */
void write_control_code(FILE *standard_stream, const char *code);

#endif
