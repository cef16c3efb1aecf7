/* Each solver's colour, the same in charts and pictures. */
#ifndef BENCH_REPORT_PICTURES_COLOURS_H
#define BENCH_REPORT_PICTURES_COLOURS_H

#include <stddef.h>
#include <stdint.h>

/* A built-in solver's place in the registry. Any other gets the next place from `others`, the
 * count of such solvers so far. */
size_t style_of(const char *solver, size_t *others);

/* 0xRRGGBB. */
uint32_t colour_of(size_t style);

#endif
