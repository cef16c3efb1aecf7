/* An index from names to their places in a list. It stands beside a list that may be as long as the
 * user's list of files, where looking through the list for each name would take quadratic time. */
#ifndef BENCH_SUPPORT_NAME_INDEX_H
#define BENCH_SUPPORT_NAME_INDEX_H

#include <stdint.h>
#include <stdlib.h>

#define NO_PLACE SIZE_MAX

/* An index starts zeroed, and is permanent. */
typedef struct {
    void **tree;
} name_index;

/* Gives a name this place, unless it has one already. Returns the place that the name then has. */
size_t index_name(name_index *index, const char *name, size_t place);

/* Returns the place of a name, or NO_PLACE. */
size_t place_of_name(const name_index *index, const char *name);

#endif
