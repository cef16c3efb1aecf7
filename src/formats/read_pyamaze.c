/* Reads the CSV that the pyamaze library saves. A row is a cell, counted from 1, and then its
 * sides, of which 1 is open:
 *
 *       cell  ,E,W,N,S
 *     "(1, 1)",1,0,0,0
 *     "(1, 2)",0,1,0,0
 *
 * N cells become 2N + 1 tiles, as with drawn walls. The search runs from the last cell to the
 * first. The rows come in any order, so the grid is filled directly, with no scan function. */
#include "src/formats/reader.h"
#include "src/grid.h"
#include "src/number.h"

#include <inttypes.h>

#define BETWEEN_FIELDS PADDING "\"()|"

enum {
    SIDES = 4,
    MAX_TITLE_LINES = 8,
    UNSET = MB_GOAL /* a tile that no row has described yet */
};

typedef struct {
    span header, rows;
    char moves[SIDES]; /* the move through the side that each column describes */
} cell_table;

typedef struct {
    uint64_t row, col;
    bool is_open[SIDES];
} cell;

static bool parse_header(span line, char *moves) {
    span first = take_word(&line, BETWEEN_FIELDS);
    if (span_size(first) != strlen("cell") || strncasecmp(first.begin, "cell", strlen("cell")) != 0)
        return false;
    static const char letters[] = "NESWnesw";
    for (size_t side = 0; side < SIDES; side++) {
        span name = take_word(&line, BETWEEN_FIELDS);
        if (span_size(name) != 1 || !is_one_of(*name.begin, letters))
            return false;
        moves[side] = "URDL"[(strchr(letters, *name.begin) - letters) % SIDES];
        if (memchr(moves, moves[side], side))
            return false;
    }
    return is_all(line, BETWEEN_FIELDS);
}

static bool find_table(const reader *in, cell_table *table) {
    table->rows = in->text;
    for (int above = 0; above <= MAX_TITLE_LINES; above++) {
        if (!take_nonblank_line(&in->file, &table->rows, &table->header))
            return false;
        if (parse_header(table->header, table->moves))
            return true;
    }
    return false;
}

bool is_pyamaze(const reader *in) {
    cell_table table;
    return find_table(in, &table);
}

static bool take_number(span *line, uint64_t *number) {
    span word = take_word(line, BETWEEN_FIELDS);
    char digits[SYMBOL_BYTES];
    return parse_whole(word.begin, span_size(word), number) ||
           (normalise_symbol(word, digits) && parse_whole(digits, strlen(digits), number));
}

static bool parse_cell(span line, cell *parsed) {
    if (!take_number(&line, &parsed->row) || !take_number(&line, &parsed->col))
        return false;
    for (size_t side = 0; side < SIDES; side++) {
        uint64_t value;
        if (!take_number(&line, &value) || value > 1)
            return false;
        parsed->is_open[side] = value == 1;
    }
    return is_all(line, BETWEEN_FIELDS) && parsed->row > 0 && parsed->row <= MB_MAX_TILES &&
           parsed->col > 0 && parsed->col <= MB_MAX_TILES;
}

static mb_status measure_table(reader *in, const cell_table *table) {
    uint64_t rows = 0, cols = 0, count = 0;
    for (span rest = table->rows, line; take_nonblank_line(&in->file, &rest, &line); count++) {
        cell next;
        if (!parse_cell(line, &next))
            return BAD_FILE(in, line.begin,
                            "a row of a pyamaze file is \"(ROW, COL)\", counted from 1, and then "
                            "0 or 1 for each of four sides");
        rows = next.row > rows ? next.row : rows;
        cols = next.col > cols ? next.col : cols;
    }
    if (count == 0 || count < rows * cols)
        return BAD_FILE(in, table->header.begin,
                        "this pyamaze file is cut short: it lists %" PRIu64
                        " cells, of a maze of %" PRIu64 "x%" PRIu64,
                        count, rows, cols);
    in->rows = 2 * rows + 1;
    in->cols = 2 * cols + 1;
    return check_size(in->rows, in->cols, &in->error);
}

static mb_status put_cell(reader *in, const cell_table *table, span line) {
    cell next = {0};
    parse_cell(line, &next);
    mb_maze *maze = &in->maze;
    uint8_t *centre = row_tiles(maze, (uint32_t)(2 * next.row - 1)) + (2 * next.col - 1);
    if (*centre != UNSET)
        return BAD_FILE(in, line.begin, "the cell (%" PRIu64 ", %" PRIu64 ") is listed twice",
                        next.row, next.col);
    *centre = MB_OPEN;
    for (size_t side = 0; side < SIDES; side++) {
        uint8_t *tile = centre + mb_offset(maze, table->moves[side]);
        uint8_t stated = next.is_open[side] ? MB_OPEN : MB_WALL;
        bool is_outer_wall = tile[mb_offset(maze, table->moves[side])] == MB_WALL;
        if (is_outer_wall && stated == MB_OPEN)
            return BAD_FILE(in, line.begin,
                            "the cell (%" PRIu64 ", %" PRIu64
                            ") opens on a cell that is not listed; the file may be cut short",
                            next.row, next.col);
        if (*tile != UNSET && *tile != stated)
            return BAD_FILE(in, line.begin,
                            "the cell (%" PRIu64 ", %" PRIu64
                            ") and a neighbour disagree on the wall between them",
                            next.row, next.col);
        *tile = stated;
    }
    return MB_OK;
}

mb_status read_pyamaze(reader *in) {
    cell_table table;
    find_table(in, &table);
    in->format = "a pyamaze table of cells";
    in->kind = DRAWN_WALLS;
    mb_status status = measure_table(in, &table);
    if (status == MB_OK)
        status = mb_maze_create((uint32_t)in->rows, (uint32_t)in->cols, &in->maze, &in->error);
    if (status != MB_OK)
        return status;
    for (uint32_t row = 0; row < in->maze.rows; row++)
        for (uint32_t col = 0; col < in->maze.cols; col++)
            if (row % 2 == 1 || col % 2 == 1) /* the rest are posts, which stay walls */
                row_tiles(&in->maze, row)[col] = UNSET;
    for (span rest = table.rows, line;
         status == MB_OK && take_nonblank_line(&in->file, &rest, &line);)
        status = put_cell(in, &table, line);
    const char *header = table.header.begin;
    in->start =
        (place){.kind = PLACE_POSITION, .at = header, .row = in->rows - 2, .col = in->cols - 2};
    in->goal = (place){.kind = PLACE_POSITION, .at = header, .row = 1, .col = 1};
    if (status != MB_OK)
        mb_maze_free(&in->maze);
    return status;
}
