#include "bench/report/sheet.h"

#include "src/formats/text.h"

#include <stdlib.h>

enum {
    COLUMN_GAP = 2
};

static size_t column_count(const sheet *listing) {
    return strlen(listing->alignment);
}

static const char *cell_at(const sheet *listing, size_t row, size_t column) {
    return listing->cells.items[row * column_count(listing) + column];
}

void sheet_add_row(sheet *listing, const char *const *cells) {
    for (size_t column = 0; column < column_count(listing); column++)
        strings_add(&listing->cells, cells[column]);
}

size_t sheet_row_count(const sheet *listing) {
    return listing->cells.count / column_count(listing);
}

static size_t column_width(const sheet *listing, size_t column) {
    size_t widest = 0;
    for (size_t row = 0; row < sheet_row_count(listing); row++) {
        size_t width = count_characters(span_of(cell_at(listing, row, column)));
        if (width > widest)
            widest = width;
    }
    return widest;
}

/* Spaces wait until some text follows them, so that no line ends in any. */
static void print_row(const sheet *listing, size_t row, const size_t *widths, FILE *stream) {
    size_t spaces = 0;
    for (size_t column = 0; column < column_count(listing); column++) {
        const char *cell = cell_at(listing, row, column);
        size_t padding = widths[column] - count_characters(span_of(cell));
        bool is_right = listing->alignment[column] == 'r';
        spaces += is_right ? padding : 0;
        if (*cell) {
            fprintf(stream, "%*s%s", (int)spaces, "", cell);
            spaces = 0;
        }
        spaces += COLUMN_GAP + (is_right ? 0 : padding);
    }
    fputc('\n', stream);
}

void sheet_print(const sheet *listing, FILE *stream) {
    size_t *widths = zeroed(column_count(listing), sizeof *widths);
    for (size_t column = 0; column < column_count(listing); column++)
        widths[column] = column_width(listing, column);
    for (size_t row = 0; row < sheet_row_count(listing); row++)
        print_row(listing, row, widths, stream);
    free(widths);
}

void write_html_text(FILE *stream, const char *text) {
    for (; *text; text++)
        if (strchr("&<>\"'", *text))
            fprintf(stream, "&#%d;", *text);
        else
            fputc(*text, stream);
}

/* A row with an empty first cell goes on with the row above. */
static void write_html_row(const sheet *listing, size_t row, FILE *stream) {
    const char *tag = row == 0 ? "th" : "td";
    fputs(*cell_at(listing, row, 0) ? "<tr>" : "<tr class=\"continued\">", stream);
    for (size_t column = 0; column < column_count(listing); column++) {
        fprintf(stream, "<%s%s>", tag, listing->alignment[column] == 'r' ? " class=\"r\"" : "");
        write_html_text(stream, cell_at(listing, row, column));
        fprintf(stream, "</%s>", tag);
    }
    fputs("</tr>\n", stream);
}

void sheet_write_html(const sheet *listing, FILE *stream) {
    fputs("<div class=\"wide\"><table>\n", stream);
    for (size_t row = 0; row < sheet_row_count(listing); row++)
        write_html_row(listing, row, stream);
    fputs("</table></div>\n", stream);
}
