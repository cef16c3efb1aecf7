/* This file lays out a table of text for the terminal, or writes it as HTML. */
#include "bench/report/text_table.h"

#include "bench/support/name_index.h"
#include "bench/support/terminal.h"
#include "src/formats/text.h"

#include <stdlib.h>

enum {
    COLUMN_GAP = 2,
    LEAST_NAME_WIDTH = 12,
    MOST_UNFOLDED_ROWS = 30
};

static size_t column_count(const text_table *listing) {
    return strlen(listing->alignment);
}

static const char *text_at(const text_table *listing, size_t row, size_t column) {
    return on_one_line(listing->fields.items[row * column_count(listing) + column]);
}

void text_table_add_row(text_table *listing, const char *const *fields) {
    for (size_t column = 0; column < column_count(listing); column++)
        strings_add(&listing->fields, fields[column]);
}

size_t text_table_row_count(const text_table *listing) {
    size_t columns = column_count(listing);
    return columns ? listing->fields.count / columns : 0;
}

static size_t column_width(const text_table *listing, size_t column) {
    size_t widest = 0;
    for (size_t row = 0; row < text_table_row_count(listing); row++) {
        size_t width = count_characters(span_of(text_at(listing, row, column)));
        if (width > widest)
            widest = width;
    }
    return widest;
}

size_t text_table_width(const text_table *listing) {
    size_t width = COLUMN_GAP * (column_count(listing) - 1);
    for (size_t column = 0; column < column_count(listing); column++)
        width += column_width(listing, column);
    return width;
}

const char *shortened(const char *text, size_t characters) {
    span rest = span_of(text);
    if (count_characters(rest) <= characters)
        return text;
    while (count_characters(rest) + strlen("...") > characters)
        take_character(&rest);
    return intern_format("...%s", rest.begin);
}

strings wrapped(const char *text, size_t characters) {
    strings lines = {0};
    span rest = span_of(text);
    while (count_characters(rest) > characters) {
        span beyond = rest;
        for (size_t i = 0; i < characters; i++)
            take_character(&beyond);
        /* A space just beyond the line is a place to break it, too. */
        const char *space = memrchr(rest.begin, ' ', (size_t)(beyond.begin - rest.begin) + 1);
        const char *end = space ? space : beyond.begin;
        strings_add(&lines, intern_format("%.*s", (int)(end - rest.begin), rest.begin));
        rest.begin = space ? space + 1 : end;
    }
    strings_add(&lines, rest.begin);
    return lines;
}

/* Prints one row. Spaces are held back until some text follows them, so that no line ends in a
 * space. */
static void print_row(const text_table *listing, size_t row, const size_t *widths, FILE *stream) {
    size_t spaces = 0;
    for (size_t column = 0; column < column_count(listing); column++) {
        const char *whole = text_at(listing, row, column);
        const char *field = shortened(whole, widths[column]);
        if (column == 0 && listing->keeps_first_column && !same_text(field, whole)) {
            fprintf(stream, "%s\n", whole);
            field = "";
        }
        size_t padding = widths[column] - count_characters(span_of(field));
        bool is_right = listing->alignment[column] == 'r';
        spaces += is_right ? padding : 0;
        if (*field) {
            fprintf(stream, "%*s%s", (int)spaces, "", field);
            spaces = 0;
        }
        spaces += COLUMN_GAP + (is_right ? 0 : padding);
    }
    fputc('\n', stream);
}

/* Narrows the widest left-aligned column until the table fits. Those columns hold names; figures
 * are never cut. */
static void narrow(const text_table *listing, size_t *widths, size_t limit) {
    for (;;) {
        size_t total = COLUMN_GAP * (column_count(listing) - 1);
        size_t *widest = NULL;
        for (size_t column = 0; column < column_count(listing); column++) {
            total += widths[column];
            if (listing->alignment[column] == 'l' && (!widest || widths[column] > *widest))
                widest = &widths[column];
        }
        if (total <= limit || !widest || *widest <= LEAST_NAME_WIDTH)
            return;
        *widest -= 1;
    }
}

void text_table_print(const text_table *listing, FILE *stream) {
    text_table_print_within(listing, SIZE_MAX, stream);
}

void text_table_print_within(const text_table *listing, size_t width, FILE *stream) {
    size_t *widths = alloc_zeroed(column_count(listing), sizeof *widths);
    for (size_t column = 0; column < column_count(listing); column++)
        widths[column] = column_width(listing, column);
    narrow(listing, widths, width);
    for (size_t row = 0; row < text_table_row_count(listing); row++)
        print_row(listing, row, widths, stream);
    free(widths);
}

static void add_markdown_text(text_buffer *markdown, const char *text) {
    for (; *text; text++)
        text_add(markdown, strchr("\\`*_[]<>|&~$", *text) ? "\\%c" : "%c", *text);
}

const char *text_table_as_markdown(const text_table *listing) {
    text_buffer markdown = {0};
    for (size_t row = 0; row < text_table_row_count(listing); row++) {
        for (size_t column = 0; column < column_count(listing); column++) {
            text_add(&markdown, "| ");
            add_markdown_text(&markdown, text_at(listing, row, column));
            text_add(&markdown, " ");
        }
        text_add(&markdown, "|\n");
        if (row > 0)
            continue;
        for (const char *side = listing->alignment; *side; side++)
            text_add(&markdown, "|%s", *side == 'r' ? "--:" : "---");
        text_add(&markdown, "|\n");
    }
    text_add(&markdown, "\n");
    add_markdown_text(&markdown, on_one_line(listing->title));
    text_add(&markdown, "\n\n");
    return text_finish(&markdown);
}

void write_html_text(FILE *stream, const char *text) {
    for (; *text; text++)
        if (strchr("&<>\"'", *text))
            fprintf(stream, "&#%d;", *text);
        else
            fputc(*text, stream);
}

static void write_html_row(const text_table *listing, size_t row, size_t first_column,
                           FILE *stream) {
    /* A row whose first field is empty or indented continues the group above. */
    char first = *text_at(listing, row, 0);
    fputs(row > 0 && (first == '\0' || first == ' ') ? "<tr>" : "<tbody><tr>", stream);
    const char *tag = row == 0 ? "th" : "td";
    for (size_t column = first_column; column < column_count(listing); column++) {
        fprintf(stream, "<%s%s>", tag, listing->alignment[column] == 'r' ? " class=\"r\"" : "");
        write_html_text(stream, text_at(listing, row, column));
        fprintf(stream, "</%s>", tag);
    }
    fputs("</tr>\n", stream);
}

typedef ARRAY_OF(size_t) row_list;

/* Writes the listed rows, from `first_column` on. */
static void write_html_table(const text_table *listing, const row_list *rows, size_t first_column,
                             FILE *stream) {
    fputs("<div class=\"wide\"><table>\n", stream);
    FOR_EACH (row, rows)
        write_html_row(listing, *row, first_column, stream);
    fputs("</table></div>\n", stream);
}

/* Writes a folded table for each name in the first column, which that table then leaves out. */
static void write_folded_tables(const text_table *listing, FILE *stream) {
    ARRAY_OF(row_list) groups = {0};
    name_index places = {0};
    for (size_t row = 1; row < text_table_row_count(listing); row++) {
        size_t place = index_name(&places, text_at(listing, row, 0), groups.count);
        if (place >= groups.count) {
            APPEND(&groups, (row_list){0});
            APPEND(&groups.items[place], 0); /* Every group begins with the heading. */
        }
        APPEND(&groups.items[place], row);
    }
    FOR_EACH (group, &groups) {
        fputs("<details><summary>", stream);
        write_html_text(stream, text_at(listing, LAST_OF(group), 0));
        fputs("</summary>\n", stream);
        write_html_table(listing, group, 1, stream);
        fputs("</details>\n", stream);
        free(group->items);
    }
    free(groups.items);
}

void text_table_write_html(const text_table *listing, bool may_fold, FILE *stream) {
    if (may_fold && text_table_row_count(listing) > MOST_UNFOLDED_ROWS) {
        write_folded_tables(listing, stream);
        return;
    }
    row_list rows = {0};
    for (size_t row = 0; row < text_table_row_count(listing); row++)
        APPEND(&rows, row);
    write_html_table(listing, &rows, 0, stream);
    free(rows.items);
}
