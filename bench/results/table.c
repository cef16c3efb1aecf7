#include "bench/results/table.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

size_t file_columns(const table_format *format, column columns[MAX_COLUMNS]) {
    size_t listed = format->list_columns(columns);
    size_t count = 0;
    for (size_t i = 0; i < listed; i++)
        if (!columns[i].omitted)
            columns[count++] = columns[i];
    return count;
}

void row_clear(const table_format *format, void *row) {
    column columns[MAX_COLUMNS];
    size_t count = format->list_columns(columns);
    for (const column *c = columns; c < columns + count; c++) {
        void *field = (char *)row + c->offset;
        if (c->kind == KIND_text)
            *(text_field *)field = intern("");
        else if (c->kind == KIND_status)
            *(status_field *)field = STATUS_SKIPPED;
        else
            *(double *)field = NAN;
    }
}

void *table_add(table *rows, const void *row) {
    size_t size = rows->format->row_size;
    rows->rows = with_room_for_one(rows->rows, rows->count, size);
    void *added = (char *)rows->rows + rows->count++ * size;
    if (row)
        memcpy(added, row, size);
    else
        row_clear(rows->format, added);
    return added;
}

void table_free(table *rows) {
    free(rows->rows);
    *rows = (table){.format = rows->format};
}

void write_csv_text(FILE *stream, const char *text) {
    if (strpbrk(text, ",;\"' \t\r\n"))
        csv_fwrite(stream, text, strlen(text));
    else
        fputs(text, stream);
}

static void write_field(FILE *stream, const column *c, const void *row) {
    const void *field = (const char *)row + c->offset;
    if (c->kind == KIND_text)
        write_csv_text(stream, *(const text_field *)field);
    else if (c->kind == KIND_status)
        fputs(status_name(*(const status_field *)field), stream);
    else if (isfinite(*(const double *)field))
        fprintf(stream, c->kind == KIND_whole ? "%.0f" : "%.6g", *(const double *)field);
}

static void write_unsaved(FILE *stream, const table *rows) {
    column columns[MAX_COLUMNS];
    size_t count = file_columns(rows->format, columns);
    for (size_t c = 0; c < count && !rows->present; c++)
        fprintf(stream, "%s%c", columns[c].name, c + 1 < count ? ',' : '\n');
    for (size_t r = rows->saved; r < rows->count; r++) {
        const char *row = (const char *)rows->rows + r * rows->format->row_size;
        for (size_t c = 0; c < count; c++) {
            write_field(stream, &columns[c], row);
            fputc(c + 1 < count ? ',' : '\n', stream);
        }
    }
}

bool table_save(table *rows, const char *folder, mb_error *error) {
    const char *path = intern_format("%s/%s", folder, rows->format->file);
    FILE *stream = fopen(path, "ae");
    if (!stream)
        return REFUSE(error, "cannot write %s: %m", path);
    long whole_size = ftell(stream);
    write_unsaved(stream, rows);
    bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed) {
        describe_error(error, "cannot write %s: %m", path);
        if (truncate(path, whole_size) != 0) /* take back the half row */
            append_text(error->message, sizeof error->message, "; its last row is cut short");
        return false;
    }
    if (rows->format->is_raw)
        table_free(rows);
    rows->saved = rows->count;
    rows->present = true;
    return true;
}
