/* A text_table is a table of text, for a terminal or a page. */
#ifndef BENCH_REPORT_TEXT_TABLE_H
#define BENCH_REPORT_TEXT_TABLE_H

#include "bench/support/support.h"

#include <stdio.h>

typedef struct {
    const char *title;     /* or NULL */
    const char *alignment; /* 'l' or 'r' for each column */
    strings fields;        /* row after row, the headings first */
    /* A first field that does not fit then gets a line of its own, and is not shortened. */
    bool keeps_first_column;
} text_table;

#define TEXT_TABLE_ROW(to, ...) text_table_add_row(to, (const char *[]){__VA_ARGS__})

/* Adds a row. `fields` holds one text for each column. */
void text_table_add_row(text_table *listing, const char *const *fields);

/* Returns the number of rows, including the row of headings. */
size_t text_table_row_count(const text_table *listing);

/* Returns how many characters wide the rows are, if no name is shortened. */
size_t text_table_width(const text_table *listing);

/* Prints the rows, but not the title. */
void text_table_print(const text_table *listing, FILE *stream);

/* Prints the rows, with the longest names shortened until the rows fit in `width` characters. */
void text_table_print_within(const text_table *listing, size_t width, FILE *stream);

/* Writes the table as HTML. With `may_fold`, a long table becomes one collapsed table for each name
 * in its first column. */
void text_table_write_html(const text_table *listing, bool may_fold, FILE *stream);

/* Returns the title and the table as Markdown, in which every field stays plain text. */
const char *text_table_as_markdown(const text_table *listing);

/* Breaks a text at spaces into lines of at most that many characters. A longer word is cut. */
strings wrapped(const char *text, size_t characters);

/* Shortens a text by cutting off its start, because the end of a path has the file's name. */
const char *shortened(const char *text, size_t characters);

void write_html_text(FILE *stream, const char *text);

#endif
