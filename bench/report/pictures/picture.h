/* A picture of a search shows the path, the tiles explored, and how often each tile was entered. */
#ifndef BENCH_REPORT_PICTURES_PICTURE_H
#define BENCH_REPORT_PICTURES_PICTURE_H

#include "bench/results/recording.h"

#include <mazebench/io.h>

enum {
    MAX_PANELS = 8,
    MAX_FILM_SIDE = 1024
};

film_plan plan_film(uint64_t most_steps);

/* Returns false in a build without libcgif. */
bool can_write_films(void);

/* Writes the finished searches side by side, as MB_FORMAT_PNG or MB_FORMAT_SVG. */
mb_status write_picture(FILE *stream, mb_format format, const search_list *searches,
                        mb_error *error);

/* Writes a GIF of the searches side by side, step for step. */
mb_status write_film(FILE *stream, const search_list *searches, const film_plan *plan,
                     mb_error *error);

/* colours.c gives each solver a colour, which is the same in charts and in pictures. */

/* Returns a solver's style number. For a built-in solver, that is its index in the registry. Other
 * solvers are numbered after the built-in solvers, and `others` counts how many have been numbered
 * so far. */
size_t style_of(const char *solver, size_t *others);

/* Returns a style's colour as 0xRRGGBB. */
uint32_t colour_of(size_t style);

#endif
