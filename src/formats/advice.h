/* What is said of a file that is refused. Advice is tried before it is given. */
#ifndef SRC_FORMATS_ADVICE_H
#define SRC_FORMATS_ADVICE_H

#include "src/formats/meaning.h"

#include <mazebench/stats.h>

enum {
    MOST_TRIED_TILES = 1 << 26,
    MOST_OFFERS = 3,
    COST_MARGIN = 2, /* a guess that is further than this behind the best is not offered */
    NO_OFFER = 1000  /* a cost */
};

/* A full set of options. */
typedef struct {
    mb_read_options options;
    read_settings settings;
    mb_tile start, goal; /* positions, in place of those options; or MB_NO_TILE */
    int cost;            /* the lower, the likelier */
    bool is_unusual;     /* in the role that it gives some frequent symbol */
} guess;

/* A guess that works. */
typedef struct {
    char options[320];
    int cost;
    uint64_t digest; /* of its outcome; of two offers with one digest, the likelier is kept */
} offer;

typedef struct advice advice;
struct advice {
    const reader *in;
    /* Whether a reading is worth an offer. It sets the offer's digest, and may add to its cost. */
    bool (*judge)(advice *found, const reader *other, const guess *reading, offer *result);
    bool seeks_rivals; /* so an unlikely guess counts too, and the user's options stay as given */
    size_t rereadings_left;
    bool is_cut_short;       /* the file is too large for some guess to be tried */
    offer best[MOST_OFFERS]; /* the likeliest first */
};

/* A search for readings that work, with none found yet. */
advice begin_advice(const reader *in);

/* For a step of a rereading, whose failure is no error unless memory ran out. */
bool succeeds(const reader *in, mb_status status);

/* A rereading is another reader of the same file, or NULL. */
reader *begin_rereading(const reader *in, mb_read_options options, read_settings settings);
void end_rereading(reader *other);

/* A rereading that has read the file, or a part that needs no start; NULL if that is no maze. */
reader *read_again(const reader *in, mb_read_options options, read_settings settings);
reader *read_part(const reader *whole, span text);
bool reads_under(const reader *in, mb_read_options options, read_settings settings);

/* Tries a guess, and keeps it if it is among the best. `grid` is what its positions count in. */
void consider(advice *found, guess next, const mb_maze *grid);

/* Considers guesses at the walls and the ends, on top of a reading and its cost. */
void guess_meanings(advice *found, guess base, bool may_guess_ends);

/* Whether the floor is in specks, as obstacles are. */
bool is_scattered(const mb_stats *floor);

/* Whether the border is the only wall. */
bool is_empty_room(const mb_maze *maze);

/* Writes ROW,COL to `text`, which has room for SYMBOL_BYTES, and returns it. */
const char *spell_position(const mb_maze *grid, mb_tile tile, char *text);

/* Spells the options by which `in` was read, with those that settle its doubts. Returns false if
 * they do not fit on a line. */
bool spell_settled(const reader *in, guess reading, offer *result);

/* Appends a "try:" line, if all of it fits. */
void append_offer(const offer *line, char *text, size_t size);

/* The file's settings, with --skip-lines for the lines that look like its header. */
read_settings skipping_header(const reader *in);

mb_status refuse_several_mazes(reader *in);

/* Adds to the error of a file that was refused whatever may mend it. */
void add_advice(reader *in);

#endif
