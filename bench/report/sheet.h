/* A table of text, for a terminal or a page. */
#ifndef BENCH_REPORT_SHEET_H
#define BENCH_REPORT_SHEET_H

#include "bench/support/support.h"

#include <stdio.h>

typedef struct {
    const char *title;     /* or NULL */
    const char *alignment; /* 'l' or 'r' for each column */
    strings cells;         /* row after row, the headings first */
} sheet;

#define SHEET_ROW(to, ...) sheet_add_row(to, (const char *[]){__VA_ARGS__})

/* Takes one cell for each column. */
void sheet_add_row(sheet *listing, const char *const *cells);

/* With the row of headings. */
size_t sheet_row_count(const sheet *listing);

/* Prints the rows, but not the title. */
void sheet_print(const sheet *listing, FILE *stream);

/* Likewise, but cuts the longest names short until the rows fit so many characters. */
void sheet_print_within(const sheet *listing, size_t width, FILE *stream);

/* If it may, a long table is folded into one for each name in its first column. */
void sheet_write_html(const sheet *listing, bool may_fold, FILE *stream);

/* Keeps the end, where a path has its file name. */
const char *shortened(const char *text, size_t characters);

void write_html_text(FILE *stream, const char *text);

#endif
