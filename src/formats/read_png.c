/* A PNG of one pixel a tile: laid over white, dark is wall.
 *
 * Rows are read one at a time, and not by libpng's simplified interface, which in some releases
 * scrambles an interlaced 16-bit image without a word. */
#include "src/formats/reader.h"
#include "src/grid.h"

#include <png.h>
#include <stdlib.h>

enum {
    OPAQUE = 255,
    MOST_PIXELS_A_BYTE = 8 * 1032 /* one bit a pixel, at deflate's greatest ratio */
};

typedef struct {
    reader *in;
    span unread;
    uint8_t *pixels; /* one row, as grey and alpha */
} decoder;

static void on_error(png_structp png, const char *message) {
    const decoder *state = png_get_error_ptr(png);
    describe_error(state->in->error, "the PNG is damaged or has a side over 1,000,000 (%s)",
                   message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message) {
    (void)png, (void)message; /* about profiles and comments, which do not change a tile */
}

static void supply_bytes(png_structp png, png_bytep bytes, size_t count) {
    decoder *state = png_get_io_ptr(png);
    if (count > span_size(state->unread))
        png_error(png, "it is cut short");
    memcpy(bytes, state->unread.begin, count);
    state->unread.begin += count;
}

/* `pass` is one of the seven of an interlaced image, or -1 for a plain one. */
static void read_pass(png_structp png, const decoder *state, int pass) {
    const mb_maze *maze = state->in->maze;
    uint32_t first_col = pass < 0 ? 0 : PNG_PASS_START_COL(pass),
             col_step = pass < 0 ? 1 : PNG_PASS_COL_OFFSET(pass);
    uint32_t first_row = pass < 0 ? 0 : PNG_PASS_START_ROW(pass),
             row_step = pass < 0 ? 1 : PNG_PASS_ROW_OFFSET(pass);
    for (uint32_t row = first_row; row < maze->rows && first_col < maze->cols; row += row_step) {
        png_read_row(png, state->pixels, NULL);
        const uint8_t *pixel = state->pixels;
        uint8_t *tiles = row_tiles(maze, row);
        for (size_t col = first_col, cols = maze->cols; col < cols; col += col_step, pixel += 2)
            tiles[col] = (OPAQUE - pixel[0]) * pixel[1] > OPAQUE * OPAQUE / 2 ? MB_WALL : MB_OPEN;
    }
}

static mb_status decode(png_structp png, png_infop info, decoder *state) {
    reader *in = state->in;
    png_set_read_fn(png, state, supply_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    uint32_t rows = png_get_image_height(png, info), cols = png_get_image_width(png, info);
    mb_status status = check_size(rows, cols, in->error);
    if (status == MB_OK && (size_t)rows * cols / MOST_PIXELS_A_BYTE > span_size(in->file.all))
        return BAD_INPUT(in->error,
                         "the PNG claims the size %ux%u, but is far too short to hold it", rows,
                         cols);
    if (status == MB_OK)
        status = mb_maze_create(rows, cols, in->maze, in->error);
    if (status != MB_OK)
        return status;
    state->pixels = malloc(2 * (size_t)cols);
    if (!state->pixels)
        return NO_MEMORY(in->error);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_rgb_to_gray_fixed(png, PNG_ERROR_ACTION_NONE, -1, -1);
    png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE)
        read_pass(png, state, -1);
    else
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_pass(png, state, pass);
    png_read_end(png, NULL); /* the last checksum comes after the last row */
    return MB_OK;
}

static mb_status catch_errors(png_structp png, png_infop info, decoder *state) {
    if (setjmp(png_jmpbuf(png)))
        return MB_ERROR_INPUT;
    return decode(png, info, state);
}

mb_status read_png(reader *in) {
    in->format = "a PNG of one pixel a tile";
    in->draws_walls = true;
    decoder state = {in, in->file.all, NULL};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &state, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    mb_status status = info ? catch_errors(png, info, &state) : NO_MEMORY(in->error);
    png_destroy_read_struct(&png, &info, NULL);
    free(state.pixels);
    return status;
}
