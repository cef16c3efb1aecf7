/* Tables of results: rows in memory, the columns that describe them, and their CSV files. */
#ifndef BENCH_RESULTS_TABLE_H
#define BENCH_RESULTS_TABLE_H

#include "bench/measure/status.h"
#include "bench/support/support.h"

#include <math.h>
#include <stdio.h>

/* The types of a row's fields. Text is interned. A number is NaN where nothing was measured. Whole
 * numbers are doubles too, since a double holds every count that we measure exactly. */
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
    bool optional; /* older runs lack the column, and the field is empty when they are loaded */
} column;

typedef PERMANENT_ARRAY_OF(const column) column_list;

typedef struct {
    const char *file;
    size_t row_size;
    const column_list *(*columns)(void);
    /* Empties the fields of a row that are not columns of this file. NULL if there are none. */
    void (*clear_other_fields)(void *row);
    bool holds_samples; /* the rows are samples for the user, which are never loaded */
} table_format;

/* A table's columns are listed once, each as X(type, kind, name, ...). The further arguments set
 * other fields of `column`. From that list, ROW_STRUCT defines the row's struct, and LIST_COLUMNS
 * defines the function that returns the columns. A new column goes at the end of its list, with
 * `.optional = true`. */
#define ROW_FIELD(type, kind, name, ...) kind##_field name;
#define ROW_STRUCT(type, COLUMNS)                                                                  \
    typedef struct {                                                                               \
        COLUMNS(ROW_FIELD, type)                                                                   \
    } type

#define ROW_COLUMN(type, field_kind, field, ...)                                                   \
    {.name = #field, .kind = KIND_##field_kind, .offset = offsetof(type, field), __VA_ARGS__},
#define LIST_COLUMNS(function, type, COLUMNS)                                                      \
    static const column_list *function(void) {                                                     \
        static const column all[] = {COLUMNS(ROW_COLUMN, type)};                                   \
        static const column_list list = {.items = all, .count = COUNT_OF(all)};                    \
        return &list;                                                                              \
    }

#define TABLE_OF(name, type, list)                                                                 \
    { .file = (name), .row_size = sizeof(type), .columns = (list) }

typedef struct {
    const table_format *format;
    void *rows;
    size_t count;
    size_t saved; /* how many of the rows are in the file already */
    bool present; /* the file exists */
} table;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name
#define FOR_ROWS(type, row, source)                                                                \
    for (const type *row = (source)->rows, *row##_end = row ? row + (source)->count : NULL;        \
         row != row##_end; row++)
// NOLINTEND(bugprone-macro-parentheses)

/* Tests whether two rows are of the same workload, which is one family or file at one size. */
#define SAME_WORKLOAD(a, b)                                                                        \
    (same_text((a)->maze, (b)->maze) && (a)->rows == (b)->rows && (a)->cols == (b)->cols)

/* Empties a row: no text, no numbers, and the status `skipped`. */
void row_clear(const table_format *format, void *row);
/* Appends a copy of `row`, or an empty row if `row` is NULL, and returns the new row. Pointers to
 * earlier rows may become invalid. */
void *table_add(table *rows, const void *row);

/* Appends the unsaved rows to the table's file, either all of them or none. The first call also
 * writes the header. A raw table drops its rows from memory once they are saved. */
void table_save(table *rows, const char *folder);

/* Replaces the table's file by all its rows, after some have changed. A failure leaves the old file
 * whole. */
void table_rewrite(table *rows, const char *folder);

/* Loads the table's file from the folder. Columns are found by name, and unknown columns are
 * ignored. A missing file gives an empty table, and a damaged file throws. */
void table_load(table *rows, const char *folder);

/* Reads a table from a stream. Returns NULL, or an error message in the form "LINE: PROBLEM". */
const char *table_read(table *rows, FILE *stream);

/* Writes one CSV field, in quotes if it needs them. */
void write_csv_text(FILE *stream, const char *text);

/* An empty numeric field is NaN. This is for the sums in which an empty field counts as nothing. */
static inline double zero_if_unknown(double field) {
    return isnan(field) ? 0 : field;
}

#endif
