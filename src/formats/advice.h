/* The search for options to suggest when a file is refused.
 *
 * A guess is a set of options. Each guess is tested by reading the file again under it, which is
 * called a rereading. A guess that works becomes a suggestion: a "try:" line in the error message.
 * Guesses are ranked by a cost, which is lower for likelier guesses. The "ends" of a maze are its
 * start and its goal. */
#ifndef SRC_FORMATS_ADVICE_H
#define SRC_FORMATS_ADVICE_H

#include "src/formats/meaning.h"

#include <mazebench/stats.h>

enum {
    MAX_REREAD_TILES = 1 << 26,
    MAX_SUGGESTIONS = 3,
    COST_MARGIN = 2,     /* a guess is dropped if it costs this much more than the best */
    NO_SUGGESTION = 1000 /* the cost of an empty slot */
};

/* A full set of options under which to read the file. */
typedef struct {
    mb_read_options options;
    read_settings settings;
    mb_tile start, goal; /* positions that replace those two options, or MB_NO_TILE */
    int cost;            /* the lower, the likelier */
    bool is_unusual;     /* some frequent symbol is given an unexpected role */
} guess;

/* A guess that works. */
typedef struct {
    char options[320];
    int cost;
    uint64_t outcome_hash; /* of two suggestions with the same hash, the likelier is kept */
} suggestion;

typedef struct advice advice;
struct advice {
    const reader *in;
    /* Decides whether a rereading is worth suggesting. The function sets the suggestion's hash, and
     * may add to its cost. */
    bool (*accepts)(advice *found, const reader *other, const guess *reading, suggestion *result);
    bool seeks_conflicts; /* if so, unlikely guesses count too, and the user's options are kept */
    size_t rereadings_left;
    bool is_cut_short;                /* the file is too large for some guess to be tried */
    suggestion best[MAX_SUGGESTIONS]; /* the likeliest first */
};

/* Starts a search for readings that work. */
advice begin_advice(const reader *in);

/* Returns whether a step of a rereading succeeded. A failure is not an error there, so only a lack
 * of memory is recorded. */
bool succeeds(const reader *in, mb_status status);

/* Returns a new reader of the same file, or NULL if memory ran out. */
reader *begin_rereading(const reader *in, mb_read_options options, read_settings settings);
void end_rereading(reader *other);

/* These functions return a new reader that has read the whole file, or a part that needs no start.
 * They return NULL if the text is not a maze. */
reader *read_again(const reader *in, mb_read_options options, read_settings settings);
reader *read_part(const reader *whole, span text);
bool reads_under(const reader *in, mb_read_options options, read_settings settings);

/* Tries a guess, and keeps it if it is among the best. The guess's positions are tiles of `grid`.
 */
void try_guess(advice *found, guess next, const mb_maze *grid);

/* Tries guesses at the walls and the ends. Each guess adds to the options and the cost of `base`.
 */
void guess_meanings(advice *found, guess base, bool may_guess_ends);

/* Returns whether the floor is in many tiny pieces, which suggests that it is really the obstacles.
 */
bool is_scattered(const mb_stats *floor);

/* Returns whether the border is the only wall. */
bool is_empty_room(const mb_maze *maze);

/* Writes ROW,COL to `text`, which has room for SYMBOL_BYTES, and returns it. */
const char *format_position(const mb_maze *grid, mb_tile tile, char *text);

/* Writes the options under which `in` was read, plus the options that settle its doubts. Returns
 * false if they do not fit on a line. */
bool format_suggestion(const reader *in, guess reading, suggestion *result);

/* Appends a "try:" line, if all of it fits. */
void append_suggestion(const suggestion *line, char *text, size_t size);

/* Returns the file's settings, with --skip-lines for the lines that look like its header. */
read_settings skipping_header(const reader *in);

mb_status refuse_several_mazes(reader *in);

/* Appends to a refused file's error message any advice that may fix the error. */
void add_advice(reader *in);

#endif
