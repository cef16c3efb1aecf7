#include "bench/results/table.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void row_clear(const table_format *format, void *row) {
    for (const column *c = format->columns; c < format->columns + format->column_count; c++) {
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
    if ((rows->count & (rows->count - 1)) == 0)
        rows->rows = must(realloc(rows->rows, (2 * rows->count + 1) * size));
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
    else if (isfinite(number_at(row, c->offset)))
        fprintf(stream, c->kind == KIND_whole ? "%.0f" : "%.6g", number_at(row, c->offset));
}

static void write_unsaved(FILE *stream, const table *rows) {
    const table_format *format = rows->format;
    for (size_t c = 0; c < format->column_count && !rows->present; c++)
        fprintf(stream, "%s%c", format->columns[c].name, c + 1 < format->column_count ? ',' : '\n');
    for (size_t r = rows->saved; r < rows->count; r++)
        for (size_t c = 0; c < format->column_count; c++) {
            write_field(stream, &format->columns[c],
                        (const char *)rows->rows + r * format->row_size);
            fputc(c + 1 < format->column_count ? ',' : '\n', stream);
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
    rows->saved = rows->count;
    rows->present = true;
    return true;
}
