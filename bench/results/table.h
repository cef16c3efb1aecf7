/* A list of rows that a list of columns describes, and its CSV file. */
#ifndef BENCH_RESULTS_TABLE_H
#define BENCH_RESULTS_TABLE_H

#include "bench/measure/status.h"
#include "bench/support/support.h"

#include <stdio.h>

/* The types of fields. Text is interned. A number is NaN where nothing was measured, and a double
 * holds every whole number that we measure exactly. */
typedef const char *text_field;
typedef double whole_field, decimal_field;
typedef run_status status_field;

typedef enum {
    KIND_text,
    KIND_whole,
    KIND_decimal,
    KIND_status
} field_kind;

typedef struct {
    const char *name;
    field_kind kind;
    size_t offset;
} column;

typedef struct {
    const char *file;
    const column *columns;
    size_t column_count, row_size;
} table_format;

typedef struct {
    const table_format *format;
    void *rows;
    size_t count;
    size_t saved; /* rows that are in the file */
    bool present; /* the file exists */
} table;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name
#define FOR_ROWS(type, row, of)                                                                    \
    for (const type *row = (of)->rows, *row##_end = row ? row + (of)->count : NULL;                \
         row != row##_end; row++)
// NOLINTEND(bugprone-macro-parentheses)

static inline double number_at(const void *row, size_t offset) {
    return *(const double *)((const char *)row + offset);
}

/* Empties a row: no text, no numbers, and the status `skipped`. */
void row_clear(const table_format *format, void *row);
/* Appends a copy of `row`, or an empty one for NULL. Rows may move. */
void *table_add(table *rows, const void *row);
void table_free(table *rows);

/* Adds the unsaved rows to the file, all or none, creating it with its header at first. */
bool table_save(table *rows, const char *folder, mb_error *error);

/* Finds columns by name and passes over unknown ones. A missing file is an empty table. */
bool table_load(table *rows, const char *folder, mb_error *error);
bool table_read(table *rows, FILE *stream, const char *path, mb_error *error);

/* One CSV field, quoted if it needs to be. */
void write_csv_text(FILE *stream, const char *text);

#endif
