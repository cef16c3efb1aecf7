/* The state of reading one maze file.
 *
 * A format is a `scan` function that walks the text and hands over its tiles, row by row. It is run
 * once to measure the grid and once to fill it with symbols; meaning.c then turns symbols into
 * walls, a start and goals. For an error about some tile it is run again, to find where that tile
 * stands. */
#ifndef SRC_FORMATS_READER_H
#define SRC_FORMATS_READER_H

#include "src/formats/symbols.h"

#include <mazebench/io.h>

typedef enum {
    MEASURING,
    FILLING,
    LOCATING
} scan_pass;

typedef struct {
    const char *at; /* NULL if the file has no such line */
    uint64_t row, col;
} header_position;

typedef struct {
    span text;
    uint8_t symbol;
} known_spelling;

typedef struct reader reader;
struct reader {
    text_file file;
    mb_read_options options;
    mb_maze *maze;
    mb_read_notes *notes;
    mb_error *error;

    /* What the format's set-up found out. */
    mb_status (*scan)(reader *in);
    const char *format; /* its name, for the notes */
    span body;          /* the text that holds the tiles */
    char separator;     /* between tiles; 0 where they are packed */
    bool draws_walls;   /* its walls are lines or pixels, not symbols */
    bool is_map;        /* Moving AI's symbols apply, and none is a marker */
    bool pads_rows;     /* a short row ends in wall, where otherwise it is an error */
    header_position start_line, goal_line;

    /* The pass under way. */
    scan_pass pass;
    size_t row, col, rows, cols;
    size_t wanted_row, wanted_col;
    const char *located;
    symbol_table symbols;
    known_spelling spellings[UINT8_MAX + 1]; /* the latest with each first byte */
    mb_status status;                        /* a failure sticks, and later tiles are ignored */
};

/* For scan functions. `at` is where the tile stands in the file. */
void put_tile(reader *in, uint8_t symbol, const char *at);
void put_symbol(reader *in, span text);
void put_characters(reader *in, span text);
/* `count` printable ASCII symbols, one in every `pitch` bytes. */
void put_spaced(reader *in, const char *first, size_t count, size_t pitch);
void end_row(reader *in, const char *row_start);

mb_status measure_grid(reader *in);
mb_status fill_grid(reader *in);
/* Where a tile stands in the file; NULL if nowhere. */
const char *locate_tile(reader *in, size_t row, size_t col);

void add_warning(reader *in, const char *text);

#define BAD_FILE(in, at, ...) BAD_TEXT(&(in)->file, at, (in)->error, __VA_ARGS__)

/* The formats. Each read_ function leaves the maze full of symbols. */
bool is_map(const reader *in);
bool is_drawing(const reader *in);
bool is_array(const reader *in);
mb_status read_map(reader *in);
mb_status read_drawing(reader *in);
mb_status read_array(reader *in);
mb_status read_grid(reader *in);
mb_status read_png(reader *in);

#endif
