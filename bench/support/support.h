/* Allocation, growing arrays, interned text and lists of strings, which the whole harness uses. */
#ifndef BENCH_SUPPORT_SUPPORT_H
#define BENCH_SUPPORT_SUPPORT_H

#include "bench/support/errors.h"

#include <stdbool.h>
#include <stdint.h>

/* These are for small blocks, where a lack of memory ends the program with a message. Mazes, stacks
 * and other large blocks are allocated separately, and a failure there is an ordinary error. */
void *check_alloc(void *allocated);
void *alloc_zeroed(size_t count, size_t size);

/* Allocates a zeroed block that is never freed, and tells LeakSanitizer so. */
void *alloc_permanent(size_t count, size_t size);

/* A growing array starts zeroed, and grows only by APPEND. Its type says who frees it:
 *
 * - The owner of an ARRAY_OF frees its `items`, and LeakSanitizer reports one that is forgotten.
 * - A PERMANENT_ARRAY_OF is never freed, and LeakSanitizer ignores it and all that it points to.
 *   It is for book-keeping that does not grow with the number of solves.
 *
 * APPEND learns which it has from the size of `lifetime`, a member that holds nothing. */
enum {
    OWNED_LIFETIME = 1,
    PERMANENT_LIFETIME = 2
};
// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression): types and names are passed
#define ARRAY_WITH_LIFETIME(type, which)                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        char lifetime[which];                                                                      \
    }
#define ARRAY_OF(type) ARRAY_WITH_LIFETIME(type, OWNED_LIFETIME)
#define PERMANENT_ARRAY_OF(type) ARRAY_WITH_LIFETIME(type, PERMANENT_LIFETIME)
#define APPEND(array, ...)                                                                         \
    ((array)->items =                                                                              \
         with_room_for_one((array)->items, (array)->count, sizeof(__typeof__(*(array)->items)),    \
                           sizeof(array)->lifetime == PERMANENT_LIFETIME),                         \
     (array)->items[(array)->count++] = (__VA_ARGS__))
#define LAST_OF(array) ((array)->items[(array)->count - 1])
#define FOR_EACH(item, array)                                                                      \
    for (__typeof__(&*(array)->items) item = (array)->items;                                       \
         item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression)
void *with_room_for_one(void *items, size_t count, size_t item_size, bool is_permanent);

/* These return the single permanent copy of a string, which is never freed. */
const char *intern(const char *text);
const char *intern_format(const char *format, ...) PRINTF_LIKE(1);

/* Returns the text before the first character that is in `stops`, or all the text if there is none.
 */
const char *text_before(const char *text, const char *stops);

/* Returns whether two strings are equal. NULL equals only NULL. */
bool same_text(const char *one, const char *other);
bool starts_with(const char *text, const char *start);

/* Text that is built in pieces. A buffer starts zeroed. text_finish interns the text, and frees the
 * buffer. */
typedef struct {
    char *bytes;
    size_t length;
} text_buffer;

void text_add(text_buffer *text, const char *format, ...) PRINTF_LIKE(2);
const char *text_finish(text_buffer *text);

/* A list of interned strings. */
typedef PERMANENT_ARRAY_OF(const char *) strings;

/* Wraps a plain array as a read-only list of strings. */
#define STRINGS_IN(array) ((strings){.items = (array), .count = COUNT_OF(array)})

void strings_add(strings *list, const char *text);
/* Returns the index of a string, or the list's `count` if the string is not there. */
size_t strings_find(const strings *list, const char *text);
bool strings_has(const strings *list, const char *text);
/* Returns the index of a string, after adding the string if it is new. */
size_t strings_find_or_add(strings *list, const char *text);
const char *strings_join(const strings *list, const char *separator);

#endif
