/* A table of text, for a terminal or a page. */
#ifndef BENCH_REPORT_TEXT_TABLE_H
#define BENCH_REPORT_TEXT_TABLE_H

#include "bench/support/support.h"

#include <stdio.h>

typedef struct {
    const char *title;     /* or NULL */
    const char *alignment; /* 'l' or 'r' for each column */
    strings fields;        /* row after row, the headings first */
} text_table;

#define TEXT_TABLE_ROW(to, ...) text_table_add_row(to, (const char *[]){__VA_ARGS__})

/* Takes one cell for each column. */
void text_table_add_row(text_table *listing, const char *const *fields);

/* With the row of headings. */
size_t text_table_row_count(const text_table *listing);

/* Prints the rows, but not the title. */
void text_table_print(const text_table *listing, FILE *stream);

/* Likewise, but cuts the longest names short until the rows fit so many characters. */
void text_table_print_within(const text_table *listing, size_t width, FILE *stream);

/* If it may, a long table is folded into one for each name in its first column. */
void text_table_write_html(const text_table *listing, bool may_fold, FILE *stream);

/* Keeps the end, where a path has its file name. */
const char *shortened(const char *text, size_t characters);

void write_html_text(FILE *stream, const char *text);

#endif
