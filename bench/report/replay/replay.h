/* The page that replays searches: one file, made of those in page/ and the searches' events. */
#ifndef BENCH_REPORT_REPLAY_REPLAY_H
#define BENCH_REPORT_REPLAY_REPLAY_H

#include "bench/results/recording.h"

#include <stdio.h>

enum {
    MAX_REPLAY_SIDE = 2048
};

typedef struct {
    const char *title;
    size_t stack_bytes;
    bool shows_gauge; /* even if no search overflows */
    const search_list *searches;
} replay;

mb_status write_replay(FILE *stream, const replay *shown, mb_error *error);

/* trace.c: the events of a search as lines of text. docs/replay.md gives the format. */
void write_trace(FILE *stream, const recording *events);

/* packing.c: a maze and its searches as short text, which page/unpack.js reads.
 *
 * Both are lists of whole numbers. A number is written five bits to a character, lowest first, in
 * the alphabet of base64url; the sixth bit says that more follow. The caller frees the text. */

/* The page counts tiles row by row, without the padding. */
uint32_t page_tile(const mb_maze *maze, mb_tile tile);

/* Each number is the walls of five tiles, a bit for each. */
char *pack_walls(const mb_maze *maze);

/* For each step:
 * - 5 times the pops after it, plus its move: 0 to 3 for URDL, or 4 for any other;
 * - unless the order is ORDER_ROUTE, the change in `from` since the step before: 2n, or 2n - 1 for
 *   a change of -n;
 * - for move 4, the tile. */
char *pack_steps(const recording *events);

/* For each pop, its tile plus 1, or 0 if that is not known. Empty if an order gives the tiles. */
char *pack_pops(const recording *events);

#endif
