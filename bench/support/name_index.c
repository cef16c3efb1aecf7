/* An index of names, kept in the C library's balanced tree. */
#include "bench/support/name_index.h"

#include "bench/support/support.h"

#include <search.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t place;
} entry;

static int by_name(const void *one, const void *other) {
    return strcmp(((const entry *)one)->name, ((const entry *)other)->name);
}

size_t index_name(name_index *index, const char *name, size_t place) {
    size_t earlier_place = place_of_name(index, name);
    if (earlier_place != NO_PLACE)
        return earlier_place;
    if (!index->tree) /* The nodes hang from a permanent block, which makes them permanent too. */
        index->tree = alloc_permanent(1, sizeof *index->tree);
    entry *added = alloc_permanent(1, sizeof *added);
    *added = (entry){.name = intern(name), .place = place};
    check_alloc(tsearch(added, index->tree, by_name));
    return place;
}

size_t place_of_name(const name_index *index, const char *name) {
    if (!index->tree)
        return NO_PLACE;
    const entry *const *found = tfind(&(entry){.name = name}, index->tree, by_name);
    return found ? (*found)->place : NO_PLACE;
}
