/* This file puts an animated GIF together. It is the only file that needs libcgif.
 *
 * libcgif can animate by itself, but it compares the frames a pixel at a time, which takes several
 * times as long as compressing them. So it is given only the changed rectangle of each frame, as a
 * still picture, and the pictures are joined here. A GIF is laid out like this:
 *
 *     signature, screen descriptor, palette
 *     for each frame: control block, image descriptor, compressed pixels
 *     trailer */
#include "bench/report/pictures/gif.h"

#ifndef WITHOUT_CGIF

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_COLOURS = 256,
    PALETTE_FLAGS_OFFSET = 10, /* in the file; the low three bits give the palette's size */
    PALETTE_OFFSET = 13,
    EXTENSION = 0x21,
    IMAGE_DESCRIPTOR = 0x2C,
    IMAGE_POSITION_BYTES = 5, /* that first byte, and the image's left and top */
    TRAILER = 0x3B
};

/* The colour after the image's own is transparent, and marks a pixel that has not changed. */
static uint8_t transparent_colour(const raster *image) {
    return (uint8_t)image->colours;
}

/* Narrows the frame, which is the whole picture, to the rectangle in which the pictures differ. A
 * frame cannot be empty, so one pixel remains of two equal pictures. */
static void crop_to_changes(const uint8_t *pixels, const uint8_t *before, gif_frame *frame) {
    const uint32_t width = frame->width;
    uint32_t left = width, right = 0, top = frame->height, bottom = 0;
    for (uint32_t y = 0; y < frame->height; y++, pixels += width, before += width) {
        if (memcmp(pixels, before, width) == 0)
            continue;
        top = y < top ? y : top;
        bottom = y + 1;
        /* memcmp is quick, so the pixels are looked at singly only if the rectangle must grow. */
        if (memcmp(pixels, before, left) != 0)
            for (left = 0; pixels[left] == before[left];)
                left++;
        if (memcmp(pixels + right, before + right, width - right) != 0)
            for (right = width; pixels[right - 1] == before[right - 1];)
                right--;
    }
    if (bottom == 0)
        *frame = (gif_frame){.width = 1, .height = 1};
    else
        *frame =
            (gif_frame){.left = left, .top = top, .width = right - left, .height = bottom - top};
}

static void hide_unchanged(uint8_t *restrict row, const uint8_t *restrict before, size_t width,
                           uint8_t transparent) {
    for (size_t x = 0; x < width; x++)
        row[x] = row[x] == before[x] ? transparent : row[x];
}

static int write_bytes(void *stream, const uint8_t *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count ? 0 : -1;
}

static bool write_still(FILE *stream, const raster *image, const gif_frame *frame,
                        uint8_t *rectangle) {
    uint8_t palette[MOST_COLOURS][3] = {{0}};
    for (size_t i = 0; i < image->colours; i++) {
        palette[i][0] = (uint8_t)(image->palette[i] >> 16);
        palette[i][1] = (uint8_t)(image->palette[i] >> 8);
        palette[i][2] = (uint8_t)image->palette[i];
    }
    CGIF_Config config = {.pGlobalPalette = (uint8_t *)palette,
                          .numGlobalPaletteEntries = transparent_colour(image) + 1,
                          .width = (uint16_t)frame->width,
                          .height = (uint16_t)frame->height,
                          .pWriteFn = write_bytes,
                          .pContext = stream};
    CGIF *gif = cgif_newgif(&config);
    if (!gif)
        return false;
    bool is_added = cgif_addframe(gif, &(CGIF_FrameConfig){.pImageData = rectangle}) == CGIF_OK;
    return cgif_close(gif) == CGIF_OK && is_added;
}

bool compress_frame(const raster *image, const uint8_t *pixels, const uint8_t *before,
                    gif_frame *frame) {
    *frame = (gif_frame){.width = image->width, .height = image->height};
    if (before)
        crop_to_changes(pixels, before, frame);
    uint8_t *rectangle = malloc((size_t)frame->width * frame->height);
    if (!rectangle)
        return false;
    for (size_t y = 0; y < frame->height; y++) {
        size_t source = (frame->top + y) * image->width + frame->left;
        uint8_t *row = memcpy(rectangle + y * frame->width, pixels + source, frame->width);
        if (before)
            hide_unchanged(row, before + source, frame->width, transparent_colour(image));
    }
    FILE *stream = open_memstream(&frame->bytes, &frame->size);
    bool ok = stream && write_still(stream, image, frame, rectangle);
    if (stream && fclose(stream) != 0)
        ok = false;
    free(rectangle);
    return ok;
}

/* Returns the offset of the first byte after a still's palette. */
static size_t end_of_palette(const gif_frame *still) {
    size_t colours = (size_t)2 << (still->bytes[PALETTE_FLAGS_OFFSET] & 7);
    return PALETTE_OFFSET + 3 * colours;
}

/* Returns the offset of a still's image descriptor. Each extension before it has a label, and then
 * blocks that each begin with their length, up to an empty block. */
static size_t start_of_image(const gif_frame *still) {
    const uint8_t *bytes = (const uint8_t *)still->bytes;
    size_t offset = end_of_palette(still);
    while (bytes[offset] == EXTENSION) {
        offset += 2;
        while (bytes[offset] > 0)
            offset += 1 + bytes[offset];
        offset++;
    }
    return offset;
}

static void write_16_bits(FILE *stream, uint32_t number) {
    fputc((uint8_t)number, stream);
    fputc((uint8_t)(number >> 8), stream);
}

static void write_frame(FILE *stream, const gif_frame *frame, uint16_t delay, uint8_t transparent) {
    /* The flags 5 say that the frame stays beneath the next, and that it has a transparent colour.
     */
    static const uint8_t control_block[] = {EXTENSION, 0xF9, 4, 5};
    fwrite(control_block, 1, sizeof control_block, stream);
    write_16_bits(stream, delay);
    fputc(transparent, stream);
    fputc(0, stream); /* the end of the control block */
    fputc(IMAGE_DESCRIPTOR, stream);
    write_16_bits(stream, frame->left);
    write_16_bits(stream, frame->top);
    size_t rest = start_of_image(frame) + IMAGE_POSITION_BYTES;
    size_t trailer = frame->size - 1;
    fwrite(frame->bytes + rest, 1, trailer - rest, stream);
}

void write_gif(FILE *stream, const raster *image, const gif_frame *frames, const uint16_t *delays,
               size_t count) {
    /* The terminator of this string is the empty block that ends the extension. */
    static const char loop_for_ever[] = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00";
    /* The first frame is the whole picture, so its still begins as the animation must. */
    fwrite(frames[0].bytes, 1, end_of_palette(&frames[0]), stream);
    fwrite(loop_for_ever, 1, sizeof loop_for_ever, stream);
    for (size_t i = 0; i < count; i++)
        write_frame(stream, &frames[i], delays[i], transparent_colour(image));
    fputc(TRAILER, stream);
}

#endif
