/* Small things that the whole harness uses. */
#ifndef BENCH_SUPPORT_SUPPORT_H
#define BENCH_SUPPORT_SUPPORT_H

#include "src/fail.h"

#include <stdbool.h>
#include <stdint.h>

/* Harness functions that can fail return false, with the reason in an mb_error. */
#define REFUSE(error, ...) (describe_error(error, __VA_ARGS__), false)

/* For book-keeping, where lack of memory ends the program with a message. Mazes, stacks and other
 * large blocks are allocated apart, and fail with an error. */
void *must(void *allocated);
void *zeroed(size_t count, size_t size);

/* The one lasting copy of a string. Equal interned strings are equal pointers. */
const char *intern(const char *text);
const char *intern_format(const char *format, ...) PRINTF_LIKE(1);

/* For two interned strings. */
static inline bool same_text(const char *one, const char *other) {
    return one == other;
}

/* A list of interned strings. */
typedef struct {
    const char **items;
    size_t count;
} strings;

void strings_add(strings *list, const char *text);
/* The index of an interned string, or `count`. */
size_t strings_find(const strings *list, const char *text);
/* The index of a string, which is added if it is new. */
size_t strings_place(strings *list, const char *text);
const char *strings_join(const strings *list, const char *separator);
void strings_free(strings *list);

#endif
