/* Reads a grid of symbols or drawn walls, perhaps under a size line and lines for the start and the
 * goal.
 *
 * A size line is made of digits, as a row may be. The first of these readings that fits is taken:
 * ROWS COLS; a row of the grid; COLS ROWS, or either order in the cells of a drawing. */
#include "src/formats/reader.h"

#include <inttypes.h>

enum {
    MAX_POSITIONS = 2
};

typedef struct {
    span line;
    size_t numbers; /* 1 or 2; 0 if the line is no size line */
    uint64_t rows, cols;
    size_t position_count; /* lines of two numbers that follow, though they may be rows */
    place positions[MAX_POSITIONS];
    span below[MAX_POSITIONS + 1]; /* below[n] is the text after n of those lines */
} header;

static header find_header(const reader *in) {
    header top = {0};
    span rest = in->text, line;
    uint64_t numbers[2] = {0};
    if (take_nonblank_line(&in->file, &rest, &top.line))
        top.numbers = read_numbers(top.line, numbers, 2);
    if (top.numbers == 0 || numbers[0] == 0 || *trim_start(top.line, " \t").begin == '0' ||
        is_all(rest, PADDING "\r\n"))
        return (header){0};
    top.rows = numbers[0];
    top.cols = numbers[top.numbers - 1];
    top.below[0] = rest;
    while (top.position_count < MAX_POSITIONS && take_nonblank_line(&in->file, &rest, &line) &&
           read_numbers(line, numbers, 2) == 2 && !is_all(rest, PADDING "\r\n")) {
        top.positions[top.position_count++] =
            (place){.kind = PLACE_POSITION, .at = line.begin, .row = numbers[0], .col = numbers[1]};
        top.below[top.position_count] = rest;
    }
    return top;
}

static mb_status measure_body(reader *in, span body) {
    return is_drawing(in, body) ? measure_drawing(in, body) : measure_rows(in, body);
}

/* Returns whether the size line gives the grid's rows and columns, in tiles. */
static bool fits_as_written(reader *in, const header *top, span body) {
    if (is_drawing(in, body) && !in->options.wall) /* with --wall, it may count characters */
        return false;
    bool is_one_tile = top->numbers == 1 && top->rows == 1; /* more likely the top of a column */
    return measure_rows(in, body) == MB_OK && in->rows == top->rows && in->cols == top->cols &&
           !is_one_tile;
}

/* Returns whether the size line fits in either order, counting tiles or a drawing's cells. */
static bool fits_in_some_way(reader *in, const header *top, span body) {
    if (measure_body(in, body) != MB_OK)
        return false;
    for (size_t unit = 1; unit <= (in->kind == DRAWN_WALLS ? 2 : 1); unit++) {
        size_t rows = in->rows / unit, cols = in->cols / unit;
        bool is_rows_first = rows == top->rows && cols == top->cols;
        if (!is_rows_first && (rows != top->cols || cols != top->rows))
            continue;
        in->header.is_transposed = !is_rows_first;
        in->header.counts_cells = unit == 2;
        append_text(in->remarks, sizeof in->remarks, "; its size line is %s%s",
                    is_rows_first ? "ROWS COLS" : "COLS ROWS", unit == 2 ? " in cells" : "");
        return true;
    }
    return false;
}

/* Tries the grid below each number of position lines, and keeps the one that fits. */
static bool fit_header(reader *in, const header *top,
                       bool (*fits)(reader *, const header *, span body)) {
    for (size_t count = top->position_count + 1; count-- > 0;) {
        if (!fits(in, top, top->below[count]))
            continue;
        in->has_size_line = true;
        if (count >= 1)
            in->start = top->positions[0];
        if (count >= 2)
            in->goal = top->positions[1];
        return true;
    }
    return false;
}

/* A size line that counts a margin of blanks says that the margin is floor. */
static bool fit_header_and_margin(reader *in, const header *top,
                                  bool (*fits)(reader *, const header *, span body)) {
    if (fit_header(in, top, fits))
        return true;
    if (in->settings.crop || in->settings.keeps_margin)
        return false;
    in->settings.keeps_margin = true;
    in->settings.keeps_margin = fit_header(in, top, fits);
    return in->settings.keeps_margin;
}

/* Returns whether the supposed size line could be the first row of the grid. */
static bool fits_as_row(reader *in, const header *top) {
    measure_rows(in, top->below[0]);
    size_t cols_below = in->cols;
    if (measure_rows(in, in->text) != MB_OK)
        return false;
    if (in->separator) { /* in a sheet, "1,,1,," is walls among empty cells */
        bool is_full = in->cols == top->numbers || is_all(top->line, "1" PADDING);
        /* Without --wall, only a single digit can be a tile. */
        return is_full && (in->options.wall || (top->rows < 10 && top->cols < 10));
    }
    span digits = trim(top->line, PADDING);
    if (top->numbers == 2 || span_size(digits) > cols_below)
        return false;
    /* A short line of 0 and 1 is a row if, as a size, it would be far too large for the grid. */
    return span_size(digits) == cols_below ||
           (is_all(digits, "01") && top->rows > 10 * (in->rows + in->cols));
}

static mb_status refuse_size(reader *in, const header *top) {
    bool has_two_columns =
        measure_rows(in, top->below[0]) == MB_OK && in->separator && in->cols == 2;
    mb_status status = measure_body(in, top->below[has_two_columns ? 0 : top->position_count]);
    if (status != MB_OK)
        return status;
    return BAD_FILE(in, top->line.begin,
                    "the size line says %" PRIu64 "x%" PRIu64
                    ", but the grid below is %zux%zu (rows by columns)",
                    top->rows, top->cols, in->rows, in->cols);
}

mb_status measure_symbols(reader *in) {
    header top = find_header(in);
    if (top.numbers == 0)
        return measure_body(in, in->text);
    if (fit_header_and_margin(in, &top, fits_as_written) || fits_as_row(in, &top) ||
        fit_header_and_margin(in, &top, fits_in_some_way))
        return MB_OK;
    return refuse_size(in, &top);
}
