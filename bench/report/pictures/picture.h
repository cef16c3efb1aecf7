/* Pictures of searches: the path, the tiles explored, and how often each was entered. */
#ifndef BENCH_REPORT_PICTURES_PICTURE_H
#define BENCH_REPORT_PICTURES_PICTURE_H

#include "bench/results/recording.h"

#include <mazebench/io.h>

enum {
    MAX_PANELS = 8,
    MAX_FILM_SIDE = 1024
};

film_plan plan_film(uint64_t most_steps);

/* False in a build without libcgif. */
bool can_write_films(void);

/* The finished searches side by side, as MB_FORMAT_PNG or MB_FORMAT_SVG. */
mb_status write_picture(FILE *stream, mb_format format, const search_list *searches,
                        mb_error *error);

/* The searches side by side, step for step, as a GIF. */
mb_status write_film(FILE *stream, const search_list *searches, const film_plan *plan,
                     mb_error *error);

/* colours.c: each solver's colour, the same in charts and pictures. */

/* A built-in solver's place in the registry. Any other gets the next place from `others`, the
 * count of such solvers so far. */
size_t style_of(const char *solver, size_t *others);

/* 0xRRGGBB. */
uint32_t colour_of(size_t style);

#endif
