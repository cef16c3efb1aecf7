/* An image of palette colours that is drawn a row at a time, and its PNG and SVG encoders. */
#ifndef SRC_FORMATS_RASTER_H
#define SRC_FORMATS_RASTER_H

#include <mazebench/error.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint32_t width, height;
    const uint32_t *palette; /* 0xRRGGBB */
    unsigned colours;
    void (*draw_row)(const void *context, uint32_t y, uint8_t *pixels);
    const void *context;
} raster;

mb_status write_png(FILE *stream, const raster *image, mb_error *error);

/* Colour 0 is the background. */
mb_status write_svg(FILE *stream, const raster *image, mb_error *error);

/* Flushes, and reports any write that failed. */
mb_status finish_writing(FILE *stream, mb_error *error);

#endif
