/* The state of reading one maze file.
 *
 * A format is a `scan` function that walks the text and hands over its tiles, row by row. It is run
 * once to measure the grid and once to fill it with symbols; meaning.h then turns symbols into
 * walls, a start and goals. For an error about some tile it is run again, to find where that tile
 * stands. */
#ifndef SRC_FORMATS_READER_H
#define SRC_FORMATS_READER_H

#include "src/formats/moving_ai.h"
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
    bool is_turned;                /* the size line is COLS ROWS, so these may be COL ROW */
    bool counts_cells;             /* the size line counts cells, so these may too */
    header_position fitting[4][2]; /* each start and goal that they may mean */
    size_t fitting_count;
} header_positions;

typedef struct {
    span text;
    uint8_t symbol;
} known_spelling;

typedef enum {
    SHORT_ROWS_UNSAID,
    SHORT_ROWS_WALL,
    SHORT_ROWS_OPEN
} short_row_rule;

typedef struct {
    bool has_skip_lines, has_threshold, crop;
    uint64_t skip_lines;
    uint8_t threshold; /* 128 unless it is given */
    short_row_rule short_rows;
} read_settings;

typedef struct {
    uint32_t top, left, rows, cols;
} box;

typedef struct reader reader;
struct reader {
    text_file file;
    span text; /* the part of the file to read, which narrows as titles are passed over */
    mb_read_options options;
    read_settings settings;
    mb_maze *maze;
    mb_read_notes *notes;
    mb_error *error;
    bool *lacked_memory; /* in a trial; shared by all readers of the file */
    bool keeps_greys;    /* an image's tiles are its grey levels, cut to `frame` under --crop */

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
    bool has_given_start, has_given_goal; /* by a marker, a header or an option */
    bool has_end_on_zero;                 /* by its position */
    bool is_line_art, has_row_labels, is_json, has_greys;
    const char *first_short_row, *first_full_row, *empty_line; /* NULL if there is none */
    size_t full_rows;
    box frame; /* round an image's walls */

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

/* A warning is whole sentences. */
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

/* The two kinds of grid that may stand under a size line. */
bool is_drawing(const reader *in, span body);
mb_status measure_drawing(reader *in, span body);
mb_status measure_rows(reader *in, span body);

/* The bounding box of the walls; it has no rows if there is no wall. */
box find_walls(const mb_maze *maze);
bool has_inner_wall(const mb_maze *maze);

/* Crops an image if the user wishes, and warns of a margin and of many pixels per tile. */
mb_status frame_image(reader *in);

/* These narrow `text`, and note what they passed over: a Markdown fence with the prose outside it
 * and Excel's sep= line; lines of words above and below the grid. */
mb_status pass_over_wrapping(reader *in);
void pass_over_titles(reader *in);

/* Whether a line has two different letters side by side, of which one is no known symbol. */
bool has_word(const reader *in, span line);

/* Whether a line is "---" or "===", as under a title or between mazes. */
bool is_rule(const reader *in, span line);

/* `list` may be NULL. */
mb_status parse_settings(const mb_read_setting *list, read_settings *settings, mb_error *error);

/* A picture's missing tiles are wall unless the user says otherwise. A sheet's are empty cells. */
static inline bool short_rows_are_open(const reader *in) {
    short_row_rule rule = in->settings.short_rows;
    return rule == SHORT_ROWS_UNSAID ? in->separator != 0 : rule == SHORT_ROWS_OPEN;
}

/* --skip-lines 0 says that there is no title, however the first line looks. */
static inline bool forbids_titles(const read_settings *settings) {
    return settings->has_skip_lines && settings->skip_lines == 0;
}

#endif
