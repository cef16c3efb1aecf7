/* Keeping control characters away from the terminal.
 *
 * A file's name, or a result folder from someone else, may hold characters that move the cursor or
 * retitle the window. Names reach the screen by many routes, so the standard streams themselves are
 * filtered. */
#ifndef BENCH_SUPPORT_TERMINAL_H
#define BENCH_SUPPORT_TERMINAL_H

#include <stdio.h>

/* Replaces &stdout or &stderr by a stream that writes a tab as spaces, and any other control
 * character but the newline as an escape such as \u001b, which JSON reads as the same character. */
void escape_control_characters(FILE **standard_stream);

/* Writes our own control characters, such as colours, to stdout or stderr as they are. */
void write_control_code(FILE *standard_stream, const char *code);

/* The streams cannot tell a newline in a name from one of ours, so text that may hold a name goes
 * through this function, which escapes its newlines. The result is interned. */
const char *on_one_line(const char *text);

#endif
