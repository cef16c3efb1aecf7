/* A doubt is an ambiguity in a file: the reader had to assume something that no option settled. */
#ifndef SRC_FORMATS_DOUBTS_H
#define SRC_FORMATS_DOUBTS_H

#include "src/formats/advice.h"

#include <mazebench/solve.h>

/* A set of doubts is a sum of these. */
enum {
    SEVERAL_WALLS = 1 << 0,
    SEVERAL_FLOORS = 1 << 1, /* and no wall */
    SEVERAL_GOALS = 1 << 2,
    LONE_SYMBOL = 1 << 3, /* a symbol that occurs once is floor under --wall, but may mark an end */
    ZERO_AS_WALL = 1 << 4,
    GREYS = 1 << 5,
    SHORT_ROWS = 1 << 6,
    MARGIN = 1 << 7,
    HEADER_AS_ROW = 1 << 8,
    POSITION_IN_TITLE = 1 << 9,
    START_ON_GOAL = 1 << 10
};

/* Room for the values of the options that settle doubts. */
typedef struct {
    char wall[128], start[SYMBOL_BYTES], goal[SYMBOL_BYTES];
} option_values;

/* Returns whether the maze has a start and wants a goal. A file that is read only for its walls may
 * have neither. */
bool has_start_and_goal(const reader *in);

/* Returns the length of the shortest path, or MB_UNREACHABLE if there is no path or no ends. */
int64_t shortest_length_of(const reader *in);

unsigned find_doubts(const reader *in);

/* Appends the doubts as sentences, of which the first opens with a small letter. */
void describe_doubts(const reader *in, unsigned doubts, char *text, size_t size);

/* Appends the names of the options that settle the doubts. */
void name_settling_options(unsigned doubts, char *text, size_t size);

/* Adds options to `reading`, under which `in` was read, so that it gives the same maze with no
 * doubt. */
void settle_doubts(const reader *in, guess *reading, option_values *values);

/* Refuses a file that was read, if another reading gives a different answer. See ambiguity.c. */
mb_status refuse_if_ambiguous(reader *in);

#endif
