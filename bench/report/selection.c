#include "bench/report/selection.h"

#include <string.h>

static bool find_text_column(const table_format *format, const char *name, size_t *offset) {
    column columns[MAX_COLUMNS];
    size_t count = file_columns(format, columns);
    for (size_t i = 0; i < count; i++)
        if (columns[i].kind == KIND_text && strcmp(columns[i].name, name) == 0) {
            *offset = columns[i].offset;
            return true;
        }
    return false;
}

/* Adds every name that it meets to `seen`. */
static void keep_rows(table *rows, size_t offset, const strings *wanted, strings *seen) {
    size_t row_size = rows->format->row_size;
    char *bytes = rows->rows;
    size_t kept = 0;
    for (size_t i = 0; i < rows->count; i++) {
        text_field name;
        memcpy((void *)&name, bytes + i * row_size + offset, sizeof name);
        strings_place(seen, name);
        if (strings_find(wanted, name) < wanted->count) {
            memmove(bytes + kept * row_size, bytes + i * row_size, row_size);
            kept++;
        }
    }
    rows->count = kept;
}

bool select_rows(run_folder *results, const char *column_name, const strings *wanted,
                 mb_error *error) {
    if (wanted->count == 0)
        return true;
    strings seen = {0};
    for (table *rows = results->tables; rows < results->tables + results->table_count; rows++) {
        size_t offset;
        if (find_text_column(rows->format, column_name, &offset))
            keep_rows(rows, offset, wanted, &seen);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < wanted->count; i++)
        if (strings_find(&seen, wanted->items[i]) == seen.count)
            ok = REFUSE(error, "--%s '%s': this run has %s", column_name, wanted->items[i],
                        seen.count > 0 ? strings_join(&seen, ", ") : "none");
    strings_free(&seen);
    return ok;
}
