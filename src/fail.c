/* Formats error messages, and appends to text of bounded size. */
#include "src/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void describe_error(mb_error *error, const char *format, ...) {
    if (!error)
        return;
    mb_error described = {0}; /* a copy, because an argument may be the old message */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(described.message, sizeof described.message, format, arguments);
    va_end(arguments);
    /* A message may quote a file, whose control characters must not reach the terminal. */
    for (char *c = described.message; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = '?';
    *error = described;
}

void append_text(char *buffer, size_t size, const char *format, ...) {
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}
