/* This file finds the shortest length of each query, by the verifier's own search. */
#include "bench/runs/scenario/scenario.h"

#include "bench/support/jobs.h"
#include "src/verify.h"

typedef struct {
    const mb_maze *map;
    const scenario *file;
    int64_t *lengths;
} length_search;

static void find_length(void *context, size_t index) {
    const length_search *self = context;
    const mb_maze *map = self->map;
    const query *asked = &self->file->items[index];
    self->lengths[index] = MB_UNREACHABLE;
    if (check_query(map, asked, NULL) == MB_OK)
        check_status(shortest_between(map, start_of(map, asked), goal_of(map, asked),
                                      &self->lengths[index], &last_error));
}

int64_t *find_lengths(const mb_maze *map, const scenario *file) {
    length_search search = {
        .map = map, .file = file, .lengths = alloc_zeroed(file->count, sizeof(int64_t))};
    run_in_parallel(find_length, &search, file->count, (double)mb_grid_size(map));
    return search.lengths;
}
