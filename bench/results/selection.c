/* Narrows a loaded run to some solvers or mazes. The run's files are not changed. */
#include "bench/results/record.h"

#include <string.h>

/* Returns the column of that name, or NULL if the table has none. */
static const column *find_column(const table *rows, const char *name) {
    FOR_EACH (c, rows->format->columns())
        if (same_text(c->name, name))
            return c;
    return NULL;
}

static const char *text_in(const table *rows, size_t index, size_t offset) {
    return *(const text_field *)((const char *)rows->rows + index * rows->format->row_size +
                                 offset);
}

strings values_in_column(const run_record *record, const char *column_name) {
    strings values = {0};
    name_index places = {0};
    FOR_EACH (rows, &record->tables) {
        const column *names = find_column(rows, column_name);
        for (size_t i = 0; names && i < rows->count; i++) {
            const char *value = text_in(rows, i, names->offset);
            if (index_name(&places, value, values.count) == values.count)
                strings_add(&values, value);
        }
    }
    return values;
}

static void keep_rows(table *rows, size_t offset, const strings *wanted, const char *also) {
    size_t row_size = rows->format->row_size;
    char *bytes = rows->rows;
    size_t kept = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const char *name = text_in(rows, i, offset);
        if (strings_has(wanted, name) || same_text(name, also))
            memmove(bytes + kept++ * row_size, bytes + i * row_size, row_size);
    }
    rows->count = kept;
}

/* Keeps the rows whose value in the column is in `wanted` or equals `also`, which may be NULL. A
 * wanted name that no row has is an error in the option that is named after the column. */
static void select_by(run_record *record, const char *column_name, const strings *wanted,
                      const char *also) {
    if (wanted->count == 0)
        return;
    strings seen = values_in_column(record, column_name);
    FOR_EACH (name, wanted)
        if (!strings_has(&seen, *name))
            THROW("--%s '%s': this run has %s", column_name, *name,
                  seen.count > 0 ? strings_join(&seen, ", ") : "none");
    FOR_EACH (rows, &record->tables) {
        const column *names = find_column(rows, column_name);
        /* A race's verdict comes from all its rows, so they are all kept. */
        if (names && rows->format != &race_format)
            keep_rows(rows, names->offset, wanted, also);
    }
}

void select_rows(run_record *record, const selection *wanted) {
    const solver_info_list *solvers = &record->environment.solvers;
    bool has_baseline = record->kind == RUN_SWEEP && solvers->count > 0;
    select_by(record, "solver", &wanted->solvers, has_baseline ? solvers->items->label : NULL);
    select_by(record, "maze", &wanted->mazes, NULL);
}
