/* What is said of a file once it is read or refused. Advice is tried before it is given. */
#ifndef SRC_FORMATS_ADVICE_H
#define SRC_FORMATS_ADVICE_H

#include "src/formats/meaning.h"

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
    uint64_t digest; /* of its maze */
} offer;

typedef struct {
    const reader *in;
    size_t rereadings_left;
    offer best[MOST_OFFERS]; /* the likeliest first */
} advice;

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

/* Considers guesses at the walls and the ends, under some settings and on top of their cost. */
void guess_meanings(advice *found, read_settings settings, int cost, bool may_guess_ends);

mb_status refuse_several_mazes(reader *in);

/* Warns where the reading rests on a guess. Returns whether symbols or colours are in doubt. */
bool raise_doubts(reader *in, bool was_read);

/* Takes the status with which the file was read, and returns the one to report. Adds doubts and
 * advice to the warning or the error. */
mb_status review(reader *in, mb_status status);

#endif
