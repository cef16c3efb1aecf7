/* A PNG of one pixel a tile. libpng lays it over white and makes it grey; dark is wall. */
#include "src/formats/reader.h"
#include "src/grid.h"

#include <png.h>

enum {
    MID_GREY = 128,
    MOST_PIXELS_A_BYTE = 8 * 1032 /* one bit a pixel, at deflate's greatest ratio */
};

static mb_status damaged(reader *in, const png_image *image) {
    return BAD_INPUT(in->error, "the PNG is damaged, cut short or has a side over 1,000,000 (%s)",
                     image->message);
}

static mb_status decode(reader *in, png_image *image) {
    mb_status status = check_size(image->height, image->width, in->error);
    if (status != MB_OK)
        return status;
    if ((size_t)image->height * image->width / MOST_PIXELS_A_BYTE > span_size(in->file.all))
        return BAD_INPUT(in->error,
                         "the PNG claims the size %ux%u, but is far too short to hold it",
                         image->height, image->width);
    status = mb_maze_create(image->height, image->width, in->maze, in->error);
    if (status != MB_OK)
        return status;
    const png_color white = {255, 255, 255};
    image->format = PNG_FORMAT_GRAY;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(image, &white, row_tiles(in->maze, 0), (png_int_32)in->maze->stride,
                               NULL))
        return damaged(in, image);
    for (uint32_t row = 0; row < in->maze->rows; row++) {
        uint8_t *tiles = row_tiles(in->maze, row);
        for (size_t col = 0, cols = in->maze->cols; col < cols; col++)
            tiles[col] = tiles[col] < MID_GREY ? MB_WALL : MB_OPEN;
    }
    return MB_OK;
}

mb_status read_png(reader *in) {
    in->format = "a PNG of one pixel a tile";
    in->draws_walls = true;
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, in->file.all.begin, span_size(in->file.all)))
        return damaged(in, &image);
    mb_status status = decode(in, &image);
    png_image_free(&image);
    return status;
}
