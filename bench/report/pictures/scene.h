/* A scene lays out and colours one moment of some searches. */
#ifndef BENCH_REPORT_PICTURES_SCENE_H
#define BENCH_REPORT_PICTURES_SCENE_H

#include "bench/report/pictures/picture.h"
#include "src/formats/raster.h"

/* One search, at the moment shown. */
typedef struct {
    const uint8_t *entries;
    double steps;              /* NaN where the solver does not count them */
    const logged_step *latest; /* NULL once the search has finished */
} moment;

typedef struct {
    const mb_maze *maze;
    const search *searches;
    moment moments[MAX_PANELS];
    size_t count;
    uint32_t zoom;      /* pixels per tile */
    uint32_t text_zoom; /* 0 for a bare picture, with no margin, caption or key */
    uint32_t palette[256];
} scene;

/* Sets up a scene of the finished searches. The raster draws whatever the scene holds at the time
 * of drawing. */
raster compose_scene(scene *view, const search_list *searches);

/* Sets each search to a frame of its film, unless it has finished by that step. */
void show_frame(scene *view, size_t frame, uint64_t step);

/* Returns true only if a row of pixels is sure to equal the row above, and so can be copied. */
bool repeats_row_above(const scene *view, uint32_t y);

/* font.c: a 5x7 pixel font of capitals and digits, for the captions. */

enum {
    GLYPH_WIDTH = 5,
    GLYPH_ADVANCE = GLYPH_WIDTH + 1,
    GLYPH_HEIGHT = 7
};

/* Returns whether a pixel of a character is inked. A character that the font lacks is blank. */
bool glyph_pixel(char character, uint32_t x, uint32_t y);

#endif
