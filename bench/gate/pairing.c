#include "bench/gate/pairing.h"

#include "bench/support/units.h"

#include <stdlib.h>
#include <string.h>

static int by_key(const void *one, const void *other) {
    const sweep_row *a = either_row(*(const row_pair *)one);
    const sweep_row *b = either_row(*(const row_pair *)other);
    const int orders[] = {strcmp(a->maze, b->maze), strcmp(a->solver, b->solver),
                          compare_numbers(a->rows, b->rows), compare_numbers(a->cols, b->cols),
                          strverscmp(a->seed, b->seed)};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return 0;
}

pair_list pair_rows(const run_record *before, const run_record *after) {
    const table *old_rows = table_in(before, &runs_format);
    const table *new_rows = table_in(after, &runs_format);
    pair_list pairs = {.items = zeroed(old_rows->count + new_rows->count, sizeof(row_pair))};
    FOR_ROWS (sweep_row, row, old_rows)
        pairs.items[pairs.count++].before = row;
    qsort(pairs.items, pairs.count, sizeof(row_pair), by_key);
    FOR_ROWS (sweep_row, row, new_rows) {
        const row_pair wanted = {.after = row};
        row_pair *twin = bsearch(&wanted, pairs.items, old_rows->count, sizeof wanted, by_key);
        if (twin)
            twin->after = row;
        else
            pairs.items[pairs.count++] = wanted;
    }
    qsort(pairs.items, pairs.count, sizeof(row_pair), by_key);
    return pairs;
}

static bool same_series(const sweep_row *one, const sweep_row *other) {
    return same_text(one->maze, other->maze) && same_text(one->solver, other->solver);
}

static bool same_size(const sweep_row *one, const sweep_row *other) {
    return same_series(one, other) && SAME_POINT(one, other);
}

static pair_list take_group(pair_list *rest, bool (*same)(const sweep_row *, const sweep_row *)) {
    pair_list group = {.items = rest->items};
    while (group.count < rest->count &&
           same(either_row(group.items[0]), either_row(group.items[group.count])))
        group.count++;
    rest->items += group.count;
    rest->count -= group.count;
    return group;
}

pair_list take_series(pair_list *rest) {
    return take_group(rest, same_series);
}

pair_list take_size(pair_list *rest) {
    return take_group(rest, same_size);
}

const sweep_cell *same_cell(const run_record *other, const sweep_cell *cell) {
    const sweep_row *row = cell->summary;
    return cell_at(find_size(&other->sweep, row->maze, row->rows, row->cols), row->solver);
}

const sweep_row *same_maze(const sweep_cell *other, const sweep_row *run) {
    for (size_t i = 0; other && i < other->runs.count; i++)
        if (same_text(other->runs.items[i]->seed, run->seed))
            return other->runs.items[i];
    return NULL;
}

row_pairs finished_in_both(const sweep_cell *before, const sweep_cell *after) {
    row_pairs pairs = {0};
    FOR_EACH (run, &before->runs) {
        const sweep_row *twin = same_maze(after, *run);
        if (twin && is_finished(twin->status) && is_finished((*run)->status))
            APPEND(&pairs, (row_pair){.before = *run, .after = twin});
    }
    return pairs;
}

const char *name_row(const sweep_row *row) {
    return intern_format("%s on %s, size %s%s%s", row->solver, row->maze,
                         show_size(row->rows, row->cols), *row->seed ? ", seed " : "", row->seed);
}
