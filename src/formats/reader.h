/* The state of reading one maze file.
 *
 * A format is a `scan` function that walks the text and hands over its tiles, row by row. It is run
 * once to measure the grid and once to fill it with symbols; meaning.h then turns symbols into
 * walls, a start and goals. For an error about some tile it is run again, to find where that tile
 * stands. */
#ifndef SRC_FORMATS_READER_H
#define SRC_FORMATS_READER_H

#include "src/formats/moving_ai.h"
#include "src/formats/settings.h"
#include "src/formats/symbols.h"

#include <mazebench/io.h>

typedef enum {
    MEASURING,
    FILLING,
    LOCATING
} scan_pass;

/* How a format tells a wall. */
typedef enum {
    SYMBOLS,
    MOVING_AI_MAP, /* by symbols of its own, of which none is a marker */
    DRAWN_WALLS,   /* by lines between cells, so that any symbol is a marker */
    IMAGE
} format_kind;

typedef struct {
    const char *at; /* NULL if the file has no such line */
    uint64_t row, col;
} header_position;

typedef struct {
    header_position start, goal;
    bool is_turned;    /* the size line is COLS ROWS, so these may be COL ROW */
    bool counts_cells; /* the size line counts cells, so these may too */
} header_positions;

typedef struct {
    span text;
    uint8_t symbol;
} known_spelling;

typedef struct reader reader;
struct reader {
    text_file file;
    span text; /* the part of the file to read, which narrows as titles are passed over */
    mb_read_options options;
    read_settings settings;
    mb_maze *maze;
    mb_read_notes *notes;
    mb_error *error;

    /* What stands round the grid. */
    char remarks[200];         /* on what was passed over, for the notes */
    char declared_separator;   /* by Excel's sep= line */
    const char *title_numbers; /* a title with two numbers in a row, which may be a position */
    header_positions header;

    /* What the format's set-up found out. */
    mb_status (*scan)(reader *in);
    const char *format; /* its name, for the notes */
    format_kind kind;
    span body;           /* the text that holds the tiles */
    char separator;      /* between tiles; 0 where they are packed */
    bool pads_rows;      /* a short row is filled up, where otherwise it is an error */
    bool blank_is_floor; /* in a matrix, which then has no symbol for floor */
    bool is_spaced_out;  /* a picture with a space between tiles */

    /* What reading found out. */
    bool has_gap;    /* a blank line between rows was left out */
    bool has_labels; /* a row or column seems to be numbers or names, and no tiles */
    bool has_tiles; /* all symbols have their meaning; only the start and the goal can still fail */
    bool has_size_line;
    bool has_given_start; /* by a marker, a header or an option, and not by the border */
    bool warned_of_short_rows;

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

/* A warning is whole sentences: the doubt, and the option that settles it. */
void add_warning(reader *in, const char *format, ...) PRINTF_LIKE(2);
void note_passed_over(reader *in, const char *what, const char *at);

#define BAD_FILE(in, at, ...) BAD_TEXT(&(in)->file, at, (in)->error, __VA_ARGS__)

/* The formats. Each read_ function leaves the maze full of symbols. */
bool is_png(span bytes);
bool is_map(const reader *in);
bool is_hex(const reader *in);
bool is_array(const reader *in);
mb_status read_png(reader *in);
mb_status read_map(reader *in);
mb_status read_hex(reader *in);
mb_status read_array(reader *in);
mb_status read_grid(reader *in);

/* Reads `text` in whichever format it has, up to the start and the goals. */
mb_status read_maze(reader *in);

#endif
