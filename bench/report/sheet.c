#include "bench/report/sheet.h"

#include "src/formats/text.h"

#include <stdlib.h>

void sheet_add_row(sheet *listing, const char *const *cells) {
    for (size_t i = 0; listing->alignment[i]; i++)
        strings_add(&listing->cells, cells[i]);
}

void sheet_print(const sheet *listing, FILE *stream) {
    size_t columns = strlen(listing->alignment);
    size_t *widths = zeroed(columns, sizeof *widths);
    for (size_t i = 0; i < listing->cells.count; i++) {
        size_t width = count_characters(span_of(listing->cells.items[i]));
        widths[i % columns] = width > widths[i % columns] ? width : widths[i % columns];
    }
    for (size_t i = 0; i < listing->cells.count; i++) {
        const char *cell = listing->cells.items[i];
        int padding = (int)(widths[i % columns] - count_characters(span_of(cell)));
        bool right = listing->alignment[i % columns] == 'r', last = i % columns + 1 == columns;
        fprintf(stream, "%*s%s%*s%s", right ? padding : 0, "", cell, right || last ? 0 : padding,
                "", last ? "\n" : "  ");
    }
    free(widths);
}

void write_html_text(FILE *stream, const char *text) {
    for (; *text; text++)
        if (strchr("&<>\"'", *text))
            fprintf(stream, "&#%d;", *text);
        else
            fputc(*text, stream);
}

void sheet_write_html(const sheet *listing, FILE *stream) {
    size_t columns = strlen(listing->alignment);
    fputs("<div class=\"wide\"><table>\n", stream);
    for (size_t i = 0; columns > 0 && i < listing->cells.count; i++) {
        const char *tag = i < columns ? "th" : "td";
        fprintf(stream, "%s<%s%s>", i % columns == 0 ? "<tr>" : "", tag,
                listing->alignment[i % columns] == 'r' ? " class=\"r\"" : "");
        write_html_text(stream, listing->cells.items[i]);
        fprintf(stream, "</%s>%s", tag, i % columns + 1 == columns ? "</tr>\n" : "");
    }
    fputs("</table></div>\n", stream);
}
