/* A 5x7 pixel font of capitals and digits, for the captions of pictures. */
#ifndef BENCH_REPORT_PICTURES_FONT_H
#define BENCH_REPORT_PICTURES_FONT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    GLYPH_WIDTH = 5,
    GLYPH_ADVANCE = GLYPH_WIDTH + 1,
    GLYPH_HEIGHT = 7
};

/* Whether a pixel of a character is inked. One that the font lacks is blank. */
bool glyph_pixel(char character, uint32_t x, uint32_t y);

#endif
