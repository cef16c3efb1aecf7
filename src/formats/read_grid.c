/* A grid of symbols, perhaps under a size line and lines for the start and the goal.
 *
 * A size line is made of digits, as a row may be. It is a size line when the grid below has that
 * size, a row when it fits that grid, and otherwise an error. */
#include "src/formats/grid_rows.h"
#include "src/grid.h"

#include <inttypes.h>

typedef struct {
    span line;
    uint64_t rows, cols;
    size_t numbers; /* 1 or 2; 0 if the line is no candidate */
} size_line;

static size_line take_size_line(const reader *in, span *rest) {
    size_line size = {0};
    uint64_t numbers[2] = {0};
    if (take_filled_line(&in->file, rest, &size.line))
        size.numbers = read_numbers(size.line, numbers, 2);
    if (size.numbers == 0 || numbers[0] == 0 || *trim_start(size.line, " \t").begin == '0')
        return (size_line){0};
    size.rows = numbers[0];
    size.cols = numbers[size.numbers - 1];
    return size;
}

static size_t count_rows(const reader *in, span rest) {
    size_t rows = 0;
    for (span line; take_filled_line(&in->file, &rest, &line);)
        rows++;
    return rows;
}

/* Takes a ROW COL line, unless the grid needs every line that is left. */
static header_position take_position(const reader *in, span *rest, size_t *spare_lines) {
    span after = *rest, line;
    uint64_t numbers[2];
    if (*spare_lines == 0 || !take_filled_line(&in->file, &after, &line) ||
        read_numbers(line, numbers, 2) != 2)
        return (header_position){0};
    *rest = after;
    --*spare_lines;
    return (header_position){line.begin, numbers[0], numbers[1]};
}

/* Whether the line passes for the first row, in a file that was measured with it as one. */
static bool fits_as_row(const reader *in, size_line size, size_t cols_below) {
    span digits = trim_end(trim_start(size.line, " \t"), " \t,;");
    if (in->separator) /* measuring saw that all rows are equally long */
        return in->options.wall || (size.rows < 10 && size.cols < 10);
    if (size.numbers == 2 || span_size(digits) > cols_below)
        return false;
    bool is_binary = span_size(trim_start(digits, "01")) == 0;
    return span_size(digits) == cols_below || (is_binary && size.rows > 10 * (in->rows + in->cols));
}

static mb_status measure_with_header(reader *in, size_line size, span rest) {
    size_t lines = count_rows(in, rest), spare_lines = lines > size.rows ? lines - size.rows : 0;
    if (lines == 0)
        return measure_rows(in, in->file.all);
    header_position start = take_position(in, &rest, &spare_lines);
    header_position goal = take_position(in, &rest, &spare_lines);
    mb_status below = measure_rows(in, rest);
    size_t rows = in->rows, cols = in->cols;
    bool is_one_tile = size.numbers == 1 && size.rows == 1; /* more likely the top of a column */
    if (below == MB_OK && rows == size.rows && cols == size.cols && !is_one_tile) {
        in->start_line = start;
        in->goal_line = goal;
        return MB_OK;
    }
    if (measure_rows(in, in->file.all) == MB_OK &&
        fits_as_row(in, size, start.at ? in->cols : cols) && (in->separator || !start.at))
        return MB_OK;
    if (below != MB_OK)
        return measure_rows(in, rest);
    return BAD_FILE(
        in, size.line.begin,
        "the size line says %" PRIu64 "x%" PRIu64
        " (rows by columns), but the grid below is %zux%zu; correct the line or delete it",
        size.rows, size.cols, rows, cols);
}

mb_status read_grid(reader *in) {
    span rest = in->file.all;
    size_line size = take_size_line(in, &rest);
    mb_status status =
        size.numbers ? measure_with_header(in, size, rest) : measure_rows(in, in->file.all);
    return status == MB_OK ? fill_grid(in) : status;
}
