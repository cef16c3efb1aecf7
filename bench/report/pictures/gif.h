/* An animated GIF whose frames are compressed independently, and so may be compressed in parallel.
 * These functions exist only in a build with libcgif. */
#ifndef BENCH_REPORT_PICTURES_GIF_H
#define BENCH_REPORT_PICTURES_GIF_H

#include "src/formats/raster.h"

#include <stdbool.h>

/* A frame holds only the smallest rectangle in which it differs from the frame before it. */
typedef struct {
    uint32_t left, top, width, height;
    char *bytes; /* that rectangle as a still GIF; the caller frees it */
    size_t size;
} gif_frame;

/* `pixels` and `before` are whole pictures with the size and the palette of `image`. `before` is
 * NULL for the first frame. Returns false if memory ran out. */
bool compress_frame(const raster *image, const uint8_t *pixels, const uint8_t *before,
                    gif_frame *frame);

/* Writes a GIF that loops for ever. Each delay is in hundredths of a second. */
void write_gif(FILE *stream, const raster *image, const gif_frame *frames, const uint16_t *delays,
               size_t count);

#endif
