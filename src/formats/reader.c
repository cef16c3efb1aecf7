/* The passes that run a format's scan function, and the calls through which a scan hands over
 * tiles. */
#include "src/formats/reader.h"

#include "src/grid.h"

/* Advances by `count` tiles. Returns where to store them, or NULL if this pass stores none. */
static uint8_t *advance(reader *in, const char *at, size_t count, size_t bytes_each) {
    size_t col = in->col;
    in->col += count;
    if (in->pass == LOCATING && in->row == in->wanted_row && in->wanted_col - col < count)
        in->located = at + (in->wanted_col - col) * bytes_each;
    bool stores =
        in->pass == FILLING && in->status == MB_OK && in->col <= in->cols && in->row < in->rows;
    return stores ? row_tiles(&in->maze, (uint32_t)in->row) + col : NULL;
}

void put_tile(reader *in, uint8_t symbol, const char *at) {
    uint8_t *tile = advance(in, at, 1, 1);
    if (tile)
        *tile = symbol;
}

void put_symbol(reader *in, span text) {
    uint8_t *tile = advance(in, text.begin, 1, 1);
    if (!tile)
        return;
    /* A large file repeats a few spellings, so the latest lookup for each first byte is cached. */
    size_t size = span_size(text);
    known_spelling *known = &in->spellings[size ? (uint8_t)*text.begin : 0];
    if (size == 0 || span_size(known->text) != size ||
        memcmp(known->text.begin, text.begin, size) != 0) {
        const char *problem = symbol_add(&in->symbols, text, &known->symbol);
        known->text = text;
        if (problem)
            in->status = BAD_FILE(in, text.begin, "%s", problem);
    }
    *tile = known->symbol;
}

static bool is_printable_ascii(span text) {
    uint8_t outside = 0;
    for (const char *c = text.begin; c < text.end; c++)
        outside |= !is_printable(*c);
    return !outside;
}

/* Returns whether the text holds only printable ASCII and complete full-block characters. The loops
 * have no branch, so they are vectorised. */
static bool is_block_art(span text) {
    const char *block = FULL_BLOCK, *c = text.begin;
    size_t size = span_size(text);
    if (size < 3 || c[0] == block[1] || c[0] == block[2] || c[1] == block[2] ||
        c[size - 2] == block[0] || c[size - 1] == block[0] || c[size - 1] == block[1])
        return false; /* a block is cut off at an end, where the loops below do not look */
    uint8_t has_mismatch = 0;
    for (size_t i = 0; i < size; i++)
        has_mismatch |=
            !is_printable(c[i]) & (c[i] != block[0]) & (c[i] != block[1]) & (c[i] != block[2]);
    for (size_t i = 0; i + 2 < size; i++)
        has_mismatch |= ((c[i] == block[0]) ^ (c[i + 1] == block[1])) |
                        ((c[i] == block[0]) ^ (c[i + 2] == block[2]));
    return !has_mismatch;
}

/* Stores a tile for every byte, but advances only after the last byte of a character, so that the
 * loop needs no branch. */
static void put_block_art(reader *in, span text, uint8_t block) {
    uint8_t *restrict tiles = advance(in, text.begin, count_characters(text), 1);
    for (const char *c = text.begin; tiles && c < text.end; c++) {
        uint8_t byte = (uint8_t)*c, is_ascii = byte < 0x80;
        *tiles = is_ascii ? byte : block;
        tiles += is_ascii | (*c == FULL_BLOCK[2]);
    }
}

void put_characters(reader *in, span text) {
    if (is_printable_ascii(text)) {
        put_spaced(in, text.begin, span_size(text), 1);
        return;
    }
    int block = symbol_find(&in->symbols, span_of(FULL_BLOCK));
    if (in->pass == FILLING && block != NO_SYMBOL && is_block_art(text)) {
        put_block_art(in, text, (uint8_t)block);
        return;
    }
    while (text.begin < text.end)
        put_symbol(in, take_character(&text));
}

void put_spaced(reader *in, const char *first, size_t count, size_t pitch) {
    uint8_t *restrict tiles = advance(in, first, count, pitch);
    for (size_t i = 0; tiles && i < count; i++)
        tiles[i] = (uint8_t)first[pitch * i];
}

static void check_row_length(reader *in, const char *row_start) {
    if (in->row == 0 || (in->pads_rows && in->col > in->cols))
        in->cols = in->col;
    if (in->col != in->cols && !in->pads_rows)
        in->status = BAD_FILE(in, row_start, "this row has %zu tiles, but the first row has %zu",
                              in->col, in->cols);
}

static void pad_row(reader *in, const char *row_start) {
    if (in->col == in->cols) {
        if (in->full_rows == 0)
            in->first_full_row = row_start;
        in->full_rows++;
    }
    if (in->col < in->cols && !in->first_short_row)
        in->first_short_row = row_start;
    if (in->col < in->cols && short_rows_are_open(in))
        memset(row_tiles(&in->maze, (uint32_t)in->row) + in->col, MB_OPEN, in->cols - in->col);
}

void end_row(reader *in, const char *row_start) {
    if (in->pass == MEASURING && in->status == MB_OK)
        check_row_length(in, row_start);
    if (in->pass == FILLING)
        pad_row(in, row_start);
    in->row++;
    in->col = 0;
}

static mb_status run_pass(reader *in, scan_pass pass) {
    in->pass = pass;
    in->row = in->col = 0;
    in->status = MB_OK;
    mb_status status = in->scan(in);
    return status != MB_OK ? status : in->status;
}

mb_status measure_grid(reader *in) {
    in->cols = 0;
    mb_status status = run_pass(in, MEASURING);
    in->rows = in->row;
    if (status != MB_OK)
        return status;
    if (in->rows == 0 || in->cols == 0)
        return BAD_INPUT(&in->error, "the file is empty: it holds no tiles");
    return check_size(in->rows, in->cols, &in->error);
}

mb_status fill_grid(reader *in) {
    mb_status status =
        mb_maze_create((uint32_t)in->rows, (uint32_t)in->cols, &in->maze, &in->error);
    return status == MB_OK ? run_pass(in, FILLING) : status;
}

const char *locate_tile(reader *in, size_t row, size_t col) {
    in->wanted_row = row;
    in->wanted_col = col;
    in->located = NULL;
    if (in->scan)
        run_pass(in, LOCATING);
    return in->located;
}

void note_skipped(reader *in, const char *what, const char *at) {
    append_text(in->remarks, sizeof in->remarks, "; passed over %s on line %zu", what,
                line_number(&in->file, at));
}
