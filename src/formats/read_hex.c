/* Reads one hex digit per cell, whose bits are the cell's walls; then the entry and the exit, and
 * perhaps a path:
 *
 *     D3
 *     D6
 *
 *     0,0
 *     0,1
 *     ESW
 *
 * N cells become 2N + 1 tiles, as with drawn walls. The path is not used. */
#include "src/formats/reader.h"

#include <inttypes.h>

#define HEX_DIGITS "0123456789ABCDEFabcdef"

enum {
    NORTH = 1,
    EAST = 2,
    SOUTH = 4,
    WEST = 8
};

typedef struct {
    span cells;
    place entry, exit; /* in cells */
} hex_parts;

/* Returns a line without the quotes and padding that a spreadsheet adds. */
static span strip_padding(span line) {
    return trim(line, PADDING "\"");
}

static bool take_last_position(const reader *in, span *rest, place *position) {
    span line;
    uint64_t xy[2];
    if (!take_last_nonblank_line(&in->file, rest, &line) || read_numbers(line, xy, 2) != 2)
        return false;
    *position = (place){.kind = PLACE_POSITION, .at = line.begin, .row = xy[1], .col = xy[0]};
    return count_words(strip_padding(line), ",;") == 2;
}

/* Splits the file into its parts. Working from the end tells this format from others without
 * reading every row. */
static bool find_parts(const reader *in, hex_parts *parts) {
    span rest = in->text, line;
    parts->cells = in->text;
    if (take_last_nonblank_line(&in->file, &rest, &line) &&
        is_all(strip_padding(line), "NESWnesw" PADDING))
        parts->cells = rest;
    return take_last_position(in, &parts->cells, &parts->exit) &&
           take_last_position(in, &parts->cells, &parts->entry);
}

/* A first row of only 0 and 1 belongs to a picture, and a lone 2 is the size line of a matrix. */
bool is_hex(const reader *in) {
    hex_parts parts;
    if (!find_parts(in, &parts))
        return false;
    span above = parts.cells, below = parts.cells, first, last;
    if (!take_nonblank_line(&in->file, &below, &first) ||
        !take_last_nonblank_line(&in->file, &above, &last))
        return false;
    bool is_size_line = first.begin == last.begin && span_is(strip_padding(first), "2");
    return is_all(strip_padding(first), HEX_DIGITS) && is_all(strip_padding(last), HEX_DIGITS) &&
           !is_all(strip_padding(first), "01") && !is_size_line;
}

static bool has_wall(const char *digit, int side) {
    int walls = is_digit(*digit) ? *digit - '0' : (*digit | ('a' - 'A')) - 'a' + 10;
    return walls & side;
}

static void put_side(reader *in, const char *digit, int side) {
    put_tile(in, has_wall(digit, side) ? MB_WALL : MB_OPEN, digit);
}

/* Hands over the row of tiles along the north or the south of a row of cells. */
static void put_edge(reader *in, span cells, int side) {
    put_tile(in, MB_WALL, cells.begin);
    for (const char *digit = cells.begin; digit < cells.end; digit++) {
        put_side(in, digit, side);
        put_tile(in, MB_WALL, digit);
    }
    end_row(in, cells.begin);
}

static void put_cells(reader *in, span cells) {
    put_side(in, cells.begin, WEST);
    for (const char *digit = cells.begin; digit < cells.end; digit++) {
        put_tile(in, MB_OPEN, digit);
        put_side(in, digit, EAST);
    }
    end_row(in, cells.begin);
}

/* Checks a row's digits, and that neighbouring cells agree on their walls. `above` is empty for the
 * first row. */
static mb_status check_cells(reader *in, span cells, span above) {
    if (span_size(above) > 0 && span_size(cells) != span_size(above))
        return BAD_FILE(in, cells.begin, "this row has %zu hex cells, but the row above has %zu",
                        span_size(cells), span_size(above));
    span from_bad_digit = trim_start(cells, HEX_DIGITS);
    if (span_size(from_bad_digit) > 0 || span_size(cells) == 0)
        return BAD_FILE(in, from_bad_digit.begin,
                        "this is not a hex digit, in a maze of one hex digit per cell");
    for (size_t x = 0; x < span_size(cells); x++) {
        const char *digit = cells.begin + x;
        bool west_disagrees = x > 0 && has_wall(digit, WEST) != has_wall(digit - 1, EAST);
        bool north_disagrees =
            span_size(above) > 0 && has_wall(digit, NORTH) != has_wall(above.begin + x, SOUTH);
        if (west_disagrees || north_disagrees)
            return BAD_FILE(in, digit,
                            "the hex cell '%c' and its neighbour to the %s, '%c', disagree on the "
                            "wall between them (north is 1, east 2, south 4 and west 8)",
                            *digit, west_disagrees ? "west" : "north",
                            west_disagrees ? digit[-1] : above.begin[x]);
    }
    return MB_OK;
}

static mb_status scan_hex(reader *in) {
    span above = span_of("");
    for (span rest = in->body, line; take_nonblank_line(&in->file, &rest, &line);) {
        span cells = strip_padding(line);
        mb_status status = in->pass == MEASURING ? check_cells(in, cells, above) : MB_OK;
        if (status != MB_OK)
            return status;
        if (in->row == 0)
            put_edge(in, cells, NORTH);
        put_cells(in, cells);
        put_edge(in, cells, SOUTH);
        above = cells;
    }
    return MB_OK;
}

static mb_status place_in_tiles(reader *in, const char *role, place cell, place *tile) {
    if (cell.row >= in->rows / 2 || cell.col >= in->cols / 2)
        return BAD_FILE(in, cell.at,
                        "the %s %" PRIu64 ",%" PRIu64 " is outside the hex maze, whose X,Y run "
                        "from 0,0 to %zu,%zu",
                        role, cell.col, cell.row, in->cols / 2 - 1, in->rows / 2 - 1);
    *tile = (place){
        .kind = PLACE_POSITION, .at = cell.at, .row = 2 * cell.row + 1, .col = 2 * cell.col + 1};
    return MB_OK;
}

mb_status measure_hex(reader *in) {
    hex_parts parts = {0};
    find_parts(in, &parts);
    in->format = "one hex digit of walls a cell";
    in->kind = DRAWN_WALLS;
    in->scan = scan_hex;
    in->body = parts.cells;
    mb_status status = measure_grid(in);
    if (status == MB_OK && !in->options.start)
        status = place_in_tiles(in, "entry", parts.entry, &in->start);
    if (status == MB_OK && !in->options.goal)
        status = place_in_tiles(in, "exit", parts.exit, &in->goal);
    return status;
}
