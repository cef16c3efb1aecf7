/* Adds rows to a table, and writes them as CSV. */
#include "bench/results/table.h"

#include "bench/results/redaction.h"
#include "bench/support/safe_file.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

void row_clear(const table_format *format, void *row) {
    if (format->clear_other_fields)
        format->clear_other_fields(row);
    FOR_EACH (c, format->columns()) {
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
    rows->rows = with_room_for_one(rows->rows, rows->count, size, true);
    void *added = (char *)rows->rows + rows->count++ * size;
    if (row)
        memcpy(added, row, size);
    else
        row_clear(rows->format, added);
    return added;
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
        write_csv_text(stream, redacted_field(c, *(const text_field *)field));
    else if (c->kind == KIND_status)
        fputs(status_name(*(const status_field *)field), stream);
    else if (isfinite(*(const double *)field))
        fprintf(stream, c->kind == KIND_whole ? "%.0f" : "%.6g", *(const double *)field);
}

/* Writes one row, or the header if `row` is NULL. */
static void write_line(FILE *stream, const table_format *format, const void *row) {
    const char *comma = "";
    FOR_EACH (c, format->columns()) {
        fputs(comma, stream);
        if (row)
            write_field(stream, c, row);
        else
            fputs(c->name, stream);
        comma = ",";
    }
    fputc('\n', stream);
}

static const void *row_at(const table *rows, size_t index) {
    return (const char *)rows->rows + index * rows->format->row_size;
}

void table_rewrite(table *rows, const char *folder) {
    safe_file file = safe_file_replace(intern_format("%s/%s", folder, rows->format->file));
    write_line(file.stream, rows->format, NULL);
    for (size_t i = 0; i < rows->count; i++)
        write_line(file.stream, rows->format, row_at(rows, i));
    safe_file_close(&file, MB_OK);
    rows->saved = rows->count;
    rows->present = true;
}

void table_save(table *rows, const char *folder) {
    const char *path = intern_format("%s/%s", folder, rows->format->file);
    FILE *stream = fopen(path, "ae");
    if (!stream)
        THROW("cannot write %s: %m", path);
    long size_before = ftell(stream);
    if (!rows->present)
        write_line(stream, rows->format, NULL);
    for (size_t i = rows->saved; i < rows->count; i++)
        write_line(stream, rows->format, row_at(rows, i));
    if (!close_written(stream)) {
        const char *cause = strerror(errno);
        bool is_restored = truncate(path, size_before) == 0; /* removes any half-written row */
        THROW("cannot write %s: %s%s", path, cause,
              is_restored ? "" : "; its last row is cut short");
    }
    if (rows->format->holds_samples)
        rows->count = 0;
    rows->saved = rows->count;
    rows->present = true;
}
