/* The state of reading one maze file.
 *
 * A format is a `scan` function that walks the text and hands over its tiles, row by row. It is run
 * once to measure the grid and once to fill it with symbols; meaning.h then turns symbols into
 * walls, a start and goals. For an error about some tile it is run again, to find where that tile
 * stands. */
#ifndef SRC_FORMATS_READER_H
#define SRC_FORMATS_READER_H

#include "src/formats/foreign.h"
#include "src/formats/moving_ai.h"
#include "src/formats/text.h"

#include <mazebench/io.h>

#define FULL_BLOCK "\xE2\x96\x88" /* U+2588 */

/* A printable ASCII character stands for itself. Anything longer, be it a block character, -1 or a
 * word, gets a byte from 128 up. Formats that draw their walls use MB_WALL and MB_OPEN directly. */
enum {
    FIRST_LONG_SYMBOL = 128,
    SYMBOL_COUNT = 256,
    SYMBOL_BYTES = 24,
    NO_SYMBOL = -1
};

typedef struct {
    char names[SYMBOL_COUNT][SYMBOL_BYTES];
    int count;
} symbol_table;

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

/* A start or a goal, as an option or else a header line gives it. */
typedef struct {
    enum {
        PLACE_UNSAID,
        PLACE_POSITION,
        PLACE_SYMBOL,
        PLACE_RULE
    } kind;
    const char *at; /* the header line, if any */
    uint64_t row, col;
    mb_goal_rule rule;
} place;

typedef struct {
    bool is_turned;        /* the size line is COLS ROWS, so positions may be COL ROW */
    bool counts_cells;     /* the size line counts cells, so positions may too */
    mb_tile fitting[4][2]; /* each start and goal that they may mean */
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
    bool has_skip_lines, has_threshold, crop, keeps_margin;
    uint32_t tile_size; /* pixels a side; 0 until it is given, or found in an enlarged image */
    uint64_t skip_lines;
    uint8_t threshold; /* 128 unless it is given */
    short_row_rule short_rows;
} read_settings;

typedef struct {
    uint32_t top, left, rows, cols;
} box;

typedef enum {
    ROLE_UNKNOWN,
    ROLE_OPEN,
    ROLE_WALL,
    ROLE_START,
    ROLE_GOAL
} symbol_role;

typedef struct {
    size_t count[SYMBOL_COUNT];
    uint8_t role[SYMBOL_COUNT];
    bool start_is_goal; /* both options name one symbol */
} legend;

typedef struct reader reader;
struct reader {
    text_file file;
    span text; /* the part of the file to read, which narrows as titles are passed over */
    mb_read_options options;
    read_settings settings;
    mb_maze maze;
    legend key;
    place start, goal;
    mb_read_notes notes;
    mb_error error;
    bool *lacked_memory; /* in a rereading; shared by all readers of the file */
    bool keeps_greys;    /* an image's tiles are its grey levels, cut to `frame` under --crop */

    /* What stands round the grid. */
    char remarks[200];        /* on what was passed over, for the notes */
    char declared_separator;  /* by Excel's sep= line */
    place title_positions[4]; /* two numbers in a row in a title, which may be a position */
    size_t title_position_count;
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
    bool is_json, has_greys;
    bool is_past_advice;      /* no option that we could offer would mend the error */
    bool has_blank_crossings; /* where walls of - and | meet */
    bool has_margin;          /* floor round an image's walls, or blanks round a text's symbols */
    bool opens_on_margin;     /* an image's maze has a way out to its margin */
    const char *header_line;  /* it is read as a row of tiles, but looks like a header */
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

void symbols_init(symbol_table *table);

/* Writes a symbol's one name: 1.0 is 1, and an emoji loses its variation selector. Returns false if
 * that needs more than SYMBOL_BYTES. */
bool spell_symbol(span text, char *name);

/* The byte of a symbol, or NO_SYMBOL if it is not there. */
int symbol_find(const symbol_table *table, span text);

/* symbol_find, adding the symbol if need be. Returns NULL, or why it cannot be one. */
const char *symbol_add(symbol_table *table, span text, uint8_t *symbol);

bool is_number(span text);

/* Whether this is one digit with nothing but zeros after the point: 1.0, 1,00 or 1.000e+00. Large
 * files are full of these, and they need no conversion. */
bool is_padded_digit(span text);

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

void note_passed_over(reader *in, const char *what, const char *at);

#define BAD_FILE(in, at, ...) BAD_TEXT(&(in)->file, at, &(in)->error, __VA_ARGS__)

/* The formats. An image or a table of cells is read at once; any other text is measured, and then
 * filled. */
bool is_map(const reader *in);
bool is_hex(const reader *in);
bool is_array(const reader *in);
bool is_pyamaze(const reader *in);
mb_status read_png(reader *in);
mb_status read_pyamaze(reader *in);
mb_status measure_map(reader *in);
mb_status measure_hex(reader *in);
mb_status measure_array(reader *in);
mb_status measure_symbols(reader *in);

/* What separates the tiles of a row: a character, ' ' for any run of blanks, or 0 for nothing. */
char find_separator(const reader *in, span body);

/* Takes the next tile's symbol from a row that is not empty. */
span take_symbol(span *rest, char separator);
size_t count_tiles(span line, char separator);

/* The bytes from tile to tile, in a row whose tiles can be picked out without parsing; else 0. */
size_t even_pitch(span row, char separator);

/* The two kinds of grid that may stand under a size line. */
bool is_drawing(const reader *in, span body);
mb_status measure_drawing(reader *in, span body);
mb_status measure_rows(reader *in, span body);

/* The bounding box of the walls; it has no rows if there is no wall. */
box find_walls(const mb_maze *maze);
bool has_inner_wall(const mb_maze *maze);

/* Crops an image if the user wishes, and shrinks an enlarged one to one pixel per tile. */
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

static inline bool wants_no_goal(const reader *in) {
    return in->goal.kind == PLACE_RULE && in->goal.rule == MB_GOALS_NONE;
}

static inline bool is_position(const char *option) {
    return option && strchr(option, ',') && option[1] != '\0';
}

static inline bool gives_position(const mb_read_options *options) {
    return is_position(options->start) || is_position(options->goal);
}

/* --skip-lines 0 says that every line is a row of one maze, however it looks. */
static inline bool forbids_titles(const read_settings *settings) {
    return settings->has_skip_lines && settings->skip_lines == 0;
}

#endif
