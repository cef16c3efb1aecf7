/* The state of reading one maze file.
 *
 * Each format has a `scan` function that walks the text and hands over its tiles, row by row. The
 * scan runs once to measure the grid and once to fill the grid with symbols; meaning.h then turns
 * the symbols into walls, a start and goals. To report an error about a tile, the scan runs a third
 * time and finds that tile's place in the file. */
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

/* The way in which a format shows its walls. */
typedef enum {
    SYMBOLS,
    MOVING_AI_MAP, /* the format's own symbols, none of which is a marker */
    DRAWN_WALLS,   /* lines between cells, so that any symbol is a marker */
    IMAGE
} format_kind;

/* A start or a goal, as an option or else a header line gives it. */
typedef struct {
    enum {
        PLACE_UNSPECIFIED,
        PLACE_POSITION,
        PLACE_SYMBOL,
        PLACE_RULE
    } kind;
    const char *at; /* the header line, if any */
    uint64_t row, col;
    mb_goal_rule rule;
} place;

/* The ways to interpret the start and goal lines under a size line. */
typedef struct {
    bool is_transposed;       /* the size line is COLS ROWS, so positions may be COL ROW */
    bool counts_cells;        /* the size line counts cells, so positions may too */
    mb_tile candidates[4][2]; /* each pair of start and goal that the lines may mean */
    size_t candidate_count;
} header_positions;

typedef struct {
    span text;
    uint8_t symbol;
} known_spelling;

typedef enum {
    SHORT_ROWS_UNSPECIFIED,
    SHORT_ROWS_WALL,
    SHORT_ROWS_OPEN
} short_row_rule;

typedef struct {
    bool has_skip_lines, has_threshold, crop, keeps_margin;
    uint32_t tile_size; /* in pixels; 0 until given, or detected in an enlarged image */
    uint64_t skip_lines;
    uint8_t threshold; /* 128 by default */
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

/* How often each symbol occurs, and what it means. */
typedef struct {
    size_t count[SYMBOL_COUNT];
    uint8_t role[SYMBOL_COUNT];
    bool start_is_goal; /* both options name one symbol */
} legend;

typedef struct reader reader;
struct reader {
    text_file file;
    span text; /* the part of the file to read, which narrows as titles are skipped */
    mb_read_options options;
    read_settings settings;
    mb_maze maze;
    legend key;
    place start, goal;
    mb_read_notes notes;
    mb_error error;
    bool *lacked_memory; /* whether any reader of this file ran out of memory */
    bool keeps_greys;    /* an image's tiles are its grey levels, cut to `frame` under --crop */

    /* These fields describe the text round the grid. */
    char remarks[200];        /* what was skipped or assumed, for the notes */
    char declared_separator;  /* by Excel's sep= line */
    place title_positions[4]; /* two numbers in a row in a title, which may be a position */
    size_t title_position_count;
    header_positions header;

    /* The format's measure function sets these fields. */
    mb_status (*scan)(reader *in);
    const char *format; /* the format's name, for the notes */
    format_kind kind;
    span body;           /* the text that holds the tiles */
    char separator;      /* between tiles; 0 where they are packed */
    bool pads_rows;      /* a short row is padded instead of being an error */
    bool blank_is_floor; /* in a matrix, which then has no symbol for floor */
    bool is_spaced_out;  /* a picture with a space between tiles */

    /* These fields record what was found while reading. */
    bool has_blank_line_between_rows; /* such a line is left out of the maze */
    bool has_labels;                  /* a row or column seems to hold labels, not tiles */
    bool has_tiles; /* all symbols have their meaning; only the start and the goal can still fail */
    bool has_size_line;
    bool has_given_start, has_given_goal; /* by a marker, a header or an option */
    bool is_json, has_greys;
    bool no_option_helps;     /* no option that we could suggest would fix the error */
    bool has_blank_crossings; /* where walls of - and | meet */
    bool has_margin;          /* floor round an image's walls, or blanks round a text's symbols */
    bool opens_on_margin;     /* an image's maze has a way out to its margin */
    const char *header_line;  /* a line that is read as tiles but looks like a header */
    const char *first_short_row, *first_full_row, *empty_line; /* NULL if there is none */
    size_t full_rows;
    box frame; /* the bounding box of an image's walls */

    /* These fields hold the state of the current pass. */
    scan_pass pass;
    size_t row, col, rows, cols;
    size_t wanted_row, wanted_col;
    const char *located;
    symbol_table symbols;
    known_spelling spellings[UINT8_MAX + 1]; /* a cache of symbols, by first byte */
    mb_status status;                        /* the first failure, after which tiles are ignored */
};

void symbols_init(symbol_table *table);

/* Writes a symbol's canonical name: 1.0 becomes 1, and an emoji loses its variation selector.
 * Returns false if the name needs more than SYMBOL_BYTES. */
bool normalise_symbol(span text, char *name);

/* Returns the byte of a symbol, or NO_SYMBOL if the table lacks the symbol. */
int symbol_find(const symbol_table *table, span text);

/* Finds a symbol's byte, and adds the symbol if it is new. Returns NULL, or the reason why the text
 * cannot be a symbol. */
const char *symbol_add(symbol_table *table, span text, uint8_t *symbol);

bool is_number(span text);

/* Returns whether the text is one digit with only zeros after the point: 1.0, 1,00 or 1.000e+00.
 * Large files are full of such numbers, which need no conversion. */
bool is_padded_digit(span text);

/* Scan functions hand over tiles through these calls. `at` is the tile's place in the file. */
void put_tile(reader *in, uint8_t symbol, const char *at);
void put_symbol(reader *in, span text);
void put_characters(reader *in, span text);
/* Hands over `count` printable ASCII symbols, one in every `pitch` bytes. */
void put_spaced(reader *in, const char *first, size_t count, size_t pitch);
void end_row(reader *in, const char *row_start);

mb_status measure_grid(reader *in);
mb_status fill_grid(reader *in);
/* Returns a tile's place in the file, or NULL if it has none. */
const char *locate_tile(reader *in, size_t row, size_t col);

void note_skipped(reader *in, const char *what, const char *at);

#define BAD_FILE(in, at, ...) BAD_TEXT(&(in)->file, at, &(in)->error, __VA_ARGS__)

/* These functions detect and read each format. An image or a table of cells is read in one step;
 * any other text is first measured and then filled. */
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

/* Returns what separates the tiles of a row: a character, ' ' for any run of blanks, or 0 for
 * nothing. */
char find_separator(const reader *in, span body);

/* Takes the next tile's symbol from a row that is not empty. */
span take_symbol(span *rest, char separator);
size_t count_tiles(span line, char separator);

/* Returns the bytes from one tile to the next if the row's tiles are evenly spaced, and so need no
 * parsing. Returns 0 otherwise. */
size_t even_pitch(span row, char separator);

/* Two kinds of grid may follow a size line: drawn walls, and rows of symbols. */
bool is_drawing(const reader *in, span body);
mb_status measure_drawing(reader *in, span body);
mb_status measure_rows(reader *in, span body);

/* Returns the bounding box of the walls, which has 0 rows if there is no wall. */
box find_walls(const mb_maze *maze);
bool has_inner_wall(const mb_maze *maze);

/* Crops an image if the user wishes, and shrinks an enlarged one to one pixel per tile. */
mb_status crop_and_shrink_image(reader *in);

/* These functions narrow `in->text`, and note what they skipped. skip_wrapping skips a Markdown
 * fence, the prose outside the fence, and Excel's sep= line. skip_titles skips lines of words above
 * and below the grid. */
mb_status skip_wrapping(reader *in);
void skip_titles(reader *in);

/* Returns whether a line has two different letters side by side, at least one of which is not a
 * known symbol. */
bool has_word(const reader *in, span line);

/* Returns whether a line is "---" or "===", as under a title or between mazes. */
bool is_horizontal_rule(const reader *in, span line);

/* Checks and parses a list of settings, which may be NULL. */
mb_status parse_settings(const mb_read_setting *list, read_settings *settings, mb_error *error);

/* By default, the tiles that a short row lacks are wall in a picture, and floor in a spreadsheet,
 * where they are empty cells. */
static inline bool short_rows_are_open(const reader *in) {
    short_row_rule rule = in->settings.short_rows;
    return rule == SHORT_ROWS_UNSPECIFIED ? in->separator != 0 : rule == SHORT_ROWS_OPEN;
}

static inline bool wants_no_goal(const reader *in) {
    return in->goal.kind == PLACE_RULE && in->goal.rule == MB_GOALS_NONE;
}

/* Returns whether an option is ROW,COL. A comma alone is a symbol. */
static inline bool is_position(const char *option) {
    return option && strchr(option, ',') && option[1] != '\0';
}

static inline bool gives_position(const mb_read_options *options) {
    return is_position(options->start) || is_position(options->goal);
}

/* --skip-lines 0 says that every line is a row of one maze, however it looks. */
static inline bool says_every_line_is_a_row(const read_settings *settings) {
    return settings->has_skip_lines && settings->skip_lines == 0;
}

#endif
