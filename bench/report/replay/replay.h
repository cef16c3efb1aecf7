/* The replay is one HTML file, which is made from the files in page/ and the searches' events. */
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

/* trace.c: writes the events of a search as lines of text. docs/replay.md gives the format. */
void write_trace(FILE *stream, const recording *events);

/* packing.c packs a maze and its searches into short text, which page/unpack.js reads.
 *
 * Each text is a list of whole numbers. A number is written five bits to a character, lowest first,
 * in the alphabet of base64url; the sixth bit says that more follow. The caller frees the text. */

/* Returns a tile's number in the page, which counts tiles row by row, without the padding. */
uint32_t page_tile(const mb_maze *maze, mb_tile tile);

/* Packs the walls. Each number covers five tiles, with a bit for each. */
char *pack_walls(const mb_maze *maze);

/* Packs these numbers for each step:
 * - 5 times the pops after it, plus its move: 0 to 3 for URDL, or 4 for any other;
 * - unless the order is ORDER_ROUTE, the change in `from` since the step before: 2n, or 2n - 1 for
 *   a change of -n;
 * - for move 4, the tile. */
char *pack_steps(const recording *events);

/* Packs each pop's tile plus 1, or 0 if the tile is not known. The text is empty if the search has
 * a known order, from which the tiles follow. */
char *pack_pops(const recording *events);

#endif
