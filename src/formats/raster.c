/* Encodes an image of palette colours as PNG or SVG. */
#include "src/formats/raster.h"

#include "src/fail.h"
#include "src/number.h"

#include <png.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    SVG_DISPLAY_SIZE = 800
};

mb_status finish_writing(FILE *stream, mb_error *error) {
    return fflush(stream) != 0 || ferror(stream) ? FAIL(error, MB_ERROR_IO, "cannot write: %m")
                                                 : MB_OK;
}

/* Replaces libpng's own error handler, which prints. */
static void on_png_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void encode_png(png_structp png, png_infop info, const raster *image, uint8_t *pixels) {
    png_color palette[PNG_MAX_PALETTE_LENGTH];
    for (unsigned i = 0; i < image->colours; i++) {
        uint32_t rgb = image->palette[i];
        palette[i] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    int bits_per_pixel = image->colours <= 16 ? 4 : 8;
    if (image->colours <= 2)
        bits_per_pixel = 1;
    png_set_IHDR(png, info, image->width, image->height, bits_per_pixel, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, (int)image->colours);
    png_set_compression_level(png, 3); /* mazes are noise: more effort gains little */
    png_write_info(png, info);
    png_set_packing(png);
    for (uint32_t y = 0; y < image->height; y++) {
        image->draw_row(image->context, y, pixels);
        png_write_row(png, pixels);
    }
    png_write_end(png, NULL);
}

static bool try_encode_png(png_structp png, png_infop info, const raster *image, uint8_t *pixels) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    encode_png(png, info, image, pixels);
    return true;
}

mb_status write_png(FILE *stream, const raster *image, mb_error *error) {
    if (image->width > PNG_USER_WIDTH_MAX || image->height > PNG_USER_HEIGHT_MAX)
        return BAD_INPUT(error, "a PNG has at most 1,000,000 pixels a side; choose another format");
    uint8_t *pixels = malloc(image->width);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_png_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    bool encoded = pixels && info && try_encode_png(png, info, image, pixels);
    png_destroy_write_struct(&png, &info);
    free(pixels);
    return encoded || ferror(stream) ? finish_writing(stream, error) : NO_MEMORY(error);
}

/* Writes an SVG path that moves to the top left corner, and goes round the rectangle from there. */
static void write_rectangle(FILE *stream, uint32_t left, uint32_t top, uint32_t width,
                            uint32_t height) {
    char text[sizeof "M hvh-z" + 5 * (size_t)MOST_DIGITS];
    char *end = put_digits(stpcpy(text, "M"), left);
    end = put_digits(stpcpy(end, " "), top);
    end = put_digits(stpcpy(end, "h"), width);
    end = put_digits(stpcpy(end, "v"), height);
    end = put_digits(stpcpy(end, "h-"), width);
    end = stpcpy(end, "z");
    fwrite(text, 1, (size_t)(end - text), stream);
}

/* Writes a band of identical rows: one path for each colour, with one rectangle for each run of
 * pixels. */
static void write_band(FILE *stream, const raster *image, const uint8_t *pixels, uint32_t top,
                       uint32_t height) {
    for (unsigned colour = 1; colour < image->colours; colour++) {
        if (!memchr(pixels, (int)colour, image->width))
            continue;
        fprintf(stream, "<path fill=\"#%06x\" d=\"", image->palette[colour]);
        for (uint32_t x = 0, run; x < image->width; x += run) {
            for (run = 1; x + run < image->width && pixels[x + run] == pixels[x];)
                run++;
            if (pixels[x] == colour)
                write_rectangle(stream, x, top, run, height);
        }
        fputs("\"/>\n", stream);
    }
}

mb_status write_svg(FILE *stream, const raster *image, mb_error *error) {
    uint32_t width = image->width, height = image->height,
             longest = width > height ? width : height;
    uint8_t *band = malloc(2 * (size_t)width);
    if (!band)
        return NO_MEMORY(error);
    uint32_t zoom = longest < SVG_DISPLAY_SIZE ? SVG_DISPLAY_SIZE / longest : 1;
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u "
            "%u\" shape-rendering=\"crispEdges\">\n"
            "<rect width=\"%u\" height=\"%u\" fill=\"#%06x\"/>\n",
            width * zoom, height * zoom, width, height, width, height, image->palette[0]);
    uint8_t *next = band + width;
    image->draw_row(image->context, 0, band);
    for (uint32_t top = 0, y = 1; y <= height && !ferror(stream); y++) {
        if (y < height)
            image->draw_row(image->context, y, next);
        if (y < height && memcmp(band, next, width) == 0)
            continue;
        write_band(stream, image, band, top, y - top);
        memcpy(band, next, width);
        top = y;
    }
    fputs("</svg>\n", stream);
    free(band);
    return finish_writing(stream, error);
}
