/* Helpers that fill in an mb_error. */
#ifndef SRC_FAIL_H
#define SRC_FAIL_H

#include <mazebench/error.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Sets the message, with control characters shown as '?' so that it stays one line. */
void describe_error(mb_error *error, const char *format, ...) PRINTF_LIKE(2);

/* Adds to a terminated string, cutting what does not fit. */
void append_text(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* These are macros so that static analysis sees which status they return. */
#define FAIL(error, status, ...) (describe_error(error, __VA_ARGS__), status)
#define BAD_INPUT(error, ...) FAIL(error, MB_ERROR_INPUT, __VA_ARGS__)
#define NO_MEMORY(error) FAIL(error, MB_ERROR_MEMORY, "out of memory")

#endif
