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
    bool optional; /* older runs lack it, and it is empty when one is loaded */
} column;

typedef PERMANENT_ARRAY_OF(const column) column_list;

typedef struct {
    const char *file;
    size_t row_size;
    const column_list *(*columns)(void);
    /* Empties the fields of a row that are not columns of this file. It is NULL if all are. */
    void (*clear_other_fields)(void *row);
    bool is_raw; /* samples for the user: no report needs them, so they are never loaded */
} table_format;

/* A table's columns are listed once, as X(type, kind, name, ...), where the rest sets further
 * fields of the column. ROW_STRUCT makes the row from that list, and LIST_COLUMNS the function.
 * A new column goes at the end, with `.optional = true`. */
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
    size_t saved; /* rows that are in the file */
    bool present; /* the file exists */
} table;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name
#define FOR_ROWS(type, row, source)                                                                \
    for (const type *row = (source)->rows, *row##_end = row ? row + (source)->count : NULL;        \
         row != row##_end; row++)
// NOLINTEND(bugprone-macro-parentheses)

/* Whether two rows are of one family and size. */
#define SAME_POINT(a, b)                                                                           \
    (same_text((a)->maze, (b)->maze) && (a)->rows == (b)->rows && (a)->cols == (b)->cols)

/* Empties a row: no text, no numbers, and the status `skipped`. */
void row_clear(const table_format *format, void *row);
/* Appends a copy of `row`, or an empty one for NULL. Rows may move. */
void *table_add(table *rows, const void *row);

/* Adds the unsaved rows to the file, all or none, creating it with its header at first. A raw
 * table then forgets them. */
void table_save(table *rows, const char *folder);

/* Finds columns by name and passes over unknown ones. A missing file is an empty table. */
void table_load(table *rows, const char *folder);
const char *table_read(table *rows, FILE *stream); /* returns "LINE: FLAW", or NULL */

/* One CSV field, quoted if it needs to be. */
void write_csv_text(FILE *stream, const char *text);

#endif
